#include "games/bread/strikes.h"

enum {
    STRIKE_RADIUS = 18,
    LANE_HEAD_Y = 340,
    DODGING_ROOM = 110, /* that a gap has to spare, beyond the width of the bat */
    ROW_LENGTH = 3,
    ROW_SPACING = 52,
};

static const float FALL_SPEED = 10.0f;
static const float DIVE_SPEED = 11.0f;
static const float ROW_SPEED = 14.0f;

static void add(Raider *raider, Circle circle, Vec2 velocity)
{
    if (raider->strike_count < MAX_STRIKES) {
        raider->strikes[raider->strike_count++] = (Strike){circle, velocity};
    }
}

static void add_falling(Raider *raider, int x)
{
    add(raider, (Circle){{(float)x, LANE_HEAD_Y}, STRIKE_RADIUS}, (Vec2){0.0f, FALL_SPEED});
}

/* Over the bat, unless its share of the field would then have no room on either side. */
static int lane_over(const Bat *bat, int radius)
{
    const int room = bat->width + radius + DODGING_ROOM / 2;
    const bool has_room =
        bat->center.x - room >= bat->left_limit || bat->center.x + room <= bat->right_limit;
    return has_room ? bat->center.x : bat->left_limit + room;
}

static void aim_fence(Raider *raider, const Bat *bat)
{
    const int spacing = bat->width + 2 * STRIKE_RADIUS + DODGING_ROOM;
    const int left = bat->left_limit + STRIKE_RADIUS;
    const int first = left + (lane_over(bat, STRIKE_RADIUS) - left) % spacing;
    for (int x = first; x <= bat->right_limit - STRIKE_RADIUS; x += spacing) {
        add_falling(raider, x);
    }
}

/* It comes from the wall that is further from the bat. */
static void aim_row(Raider *raider, const Bat *bat)
{
    const int way = bat->center.x > FIELD_MIDDLE ? 1 : -1;
    const int wall = way > 0 ? FIELD_LEFT : FIELD_RIGHT;
    for (int i = 0; i < ROW_LENGTH; i++) {
        const Point post = {wall - way * (STRIKE_RADIUS + i * ROW_SPACING), bat->center.y};
        add(raider, (Circle){point_to_vec2(post), STRIKE_RADIUS},
            (Vec2){(float)way * ROW_SPEED, 0.0f});
    }
}

void strikes_aim(Bread *game, unsigned attack, Circle diver)
{
    Raider *const raider = &game->raider;
    const Bat *const victim = &game->bats[rng_int(&game->rng, 0, game->bat_count - 1)];
    raider->is_diving = (attack & ATTACK_DIVE) != 0;
    if (raider->is_diving) {
        diver.center.x = (float)lane_over(victim, (int)diver.radius);
        add(raider, diver, (Vec2){0.0f, DIVE_SPEED});
    }
    if (attack & ATTACK_ROW) {
        aim_row(raider, victim);
    }
    for (int seat = 0; seat < game->bat_count; seat++) {
        if (attack & ATTACK_FENCE) {
            aim_fence(raider, &game->bats[seat]);
        } else if (attack & ATTACK_AIMED) {
            add_falling(raider, lane_over(&game->bats[seat], STRIKE_RADIUS));
        }
    }
}

Box strike_lane(const Strike *strike)
{
    const Box now = circle_bounds(strike->circle);
    const int left = strike->velocity.x < 0.0f ? FIELD_LEFT : max_int(now.x, FIELD_LEFT);
    const int right =
        strike->velocity.x > 0.0f ? FIELD_RIGHT : min_int(box_right(now), FIELD_RIGHT);
    const int bottom = strike->velocity.y > 0.0f ? FIELD_FLOOR : box_bottom(now);
    return (Box){left, now.y, max_int(right - left, 0), max_int(bottom - now.y, 0)};
}
