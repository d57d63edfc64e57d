#include "games/bread/bot_danger.h"

#include "games/bread/strikes.h"
#include "sim/steer.h"

enum {
    FORESIGHT_TICKS = 40,
    STEP_TICKS = 4,
    MARGIN = 14, /* that it leaves round the bat */
};

static bool will_touch(Circle circle, Vec2 velocity, int ticks, Box box)
{
    circle.center = vec2_add(circle.center, vec2_scale(velocity, (float)ticks));
    return circle_overlaps_box(circle, box);
}

static bool is_deadly(const Bread *game, Box box, int ticks)
{
    const Visitor *const pepper = &game->pepper;
    const Raider *const raider = &game->raider;
    bool is_hit = pepper->mood != MOOD_ASLEEP &&
                  will_touch((Circle){pepper->center, PEPPER_RADIUS}, pepper->velocity, ticks, box);
    for (int i = 0; raider->fight.step == FIGHT_ATTACKING && i < raider->strike_count; i++) {
        is_hit |= will_touch(raider->strikes[i].circle, raider->strikes[i].velocity, ticks, box);
    }
    return is_hit;
}

static bool meets_bad_drop(const Drops *drops, Box box, int ticks)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        const Drop *const drop = &drops->items[i];
        if (drop->sprite.active && TREAT_KINDS.rows[drop->kind].is_bad &&
            will_touch((Circle){drop->sprite.body.center, DROP_SIZE / 2.0f},
                       drop->sprite.body.velocity, ticks, box)) {
            return true;
        }
    }
    return false;
}

static bool is_in_marked_lane(const Raider *raider, Box box)
{
    for (int i = 0; i < raider->strike_count; i++) {
        if (box_overlaps(strike_lane(&raider->strikes[i]), box)) {
            return true;
        }
    }
    return false;
}

static Box wary_box(const Bat *bat, Vec2 center)
{
    return box_grown(box_around(center, bat->width, BAT_HEIGHT), MARGIN);
}

float bot_danger(const Bread *game, const Bat *bat, Vec2 goal)
{
    const Vec2 start = point_to_vec2(bat->center);
    float cost = is_in_marked_lane(&game->raider, wary_box(bat, goal)) ? COST_OF_MARKED_LANE : 0;
    bool is_spoilt = false;
    for (int ticks = STEP_TICKS; ticks <= FORESIGHT_TICKS; ticks += STEP_TICKS) {
        const Vec2 trip = steer_chase(start, goal, BOT_HAND_SPEED * (float)ticks);
        const Box box = wary_box(bat, vec2_add(start, trip));
        /* Each step counts, so from inside a danger the quickest way out is the cheapest. */
        cost += is_deadly(game, box, ticks) ? COST_OF_LIFE : 0;
        is_spoilt = is_spoilt || meets_bad_drop(&game->treats.drops, box, ticks);
    }
    return cost + (is_spoilt ? COST_OF_BAD_DROP : 0);
}
