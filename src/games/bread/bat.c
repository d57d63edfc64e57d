#include "games/bread/bat.h"

#include "games/bread/treats.h"
#include "sim/steer.h"

Bat bat_make(int seat, int bat_count)
{
    const int share = (FIELD_RIGHT - FIELD_LEFT) / bat_count;
    const int left = FIELD_LEFT + seat * share;
    const Point home = {left + share / 2, BAT_START_Y};
    return (Bat){.center = home,
                 .previous = home,
                 .width = BAT_WIDTH,
                 .left_limit = left,
                 .right_limit = left + share};
}

Box bat_box(const Bat *bat)
{
    return box_around(point_to_vec2(bat->center), bat->width, BAT_HEIGHT);
}

Vec2 bat_motion(const Bat *bat)
{
    return vec2_subtract(point_to_vec2(bat->center), point_to_vec2(bat->previous));
}

float bat_jam_reach(const Bat *bat)
{
    return (float)bat->width / 2.0f - CHEESE_RADIUS;
}

Box bat_reach(const Bat *bat)
{
    const int half = bat->width / 2;
    return box_from_edges(bat->left_limit + half, BAT_HIGHEST_Y, bat->right_limit - half,
                          BAT_LOWEST_Y);
}

static Point within_reach(const Bat *bat, Point place)
{
    return point_nearest(box_nearest(bat_reach(bat), point_to_vec2(place)));
}

static int wanted_width(const Bread *game)
{
    if (treat_is_held(game, TREAT_BAGUETTE)) {
        return BAGUETTE_WIDTH;
    }
    return treat_is_held(game, TREAT_CROUTON) ? CROUTON_WIDTH : BAT_WIDTH;
}

/* A little each tick, and it waits rather than grow within a pixel of a cheese, which might then
 * have no room to move between it and a wall. */
static void resize(const Bread *game, Bat *bat)
{
    Bat resized = *bat;
    resized.width += clamp_int(wanted_width(game) - bat->width, -BAT_GROWTH, BAT_GROWTH);
    resized.center = within_reach(&resized, bat->center);
    for (int i = 0; i < game->cheese_count && resized.width > bat->width; i++) {
        if (circle_overlaps_box((Circle){game->cheeses[i].center, CHEESE_RADIUS + 1},
                                bat_box(&resized))) {
            return;
        }
    }
    *bat = resized;
}

static void move(Bat *bat, Controls controls)
{
    const Vec2 center = point_to_vec2(bat->center);
    const Vec2 direction = controls_direction(controls);
    /* Keys start slowly, so that a tap is a small step. */
    bat->key_speed = vec2_is_zero(direction) ? 0.0f
                                             : clamp_float(bat->key_speed + BAT_KEY_SPEED_UP,
                                                           BAT_FIRST_KEY_SPEED, BAT_TOP_KEY_SPEED);
    const Vec2 motion =
        controls.pointing
            ? steer_chase(center, point_to_vec2(within_reach(bat, controls.pointer)), BAT_TOP_SPEED)
            : vec2_scale(direction, bat->key_speed);
    bat->previous = bat->center;
    bat->center = within_reach(bat, point_nearest(vec2_add(center, motion)));
    bat->bump_ticks = max_int(bat->bump_ticks - 1, 0);
    bat->hurt_ticks = max_int(bat->hurt_ticks - 1, 0);
}

void bats_move(Bread *game, Input input)
{
    for (int seat = 0; seat < game->bat_count; seat++) {
        resize(game, &game->bats[seat]);
        move(&game->bats[seat],
             treat_is_held(game, TREAT_ICE) ? (Controls){0} : input.players[seat]);
    }
}

int bats_nearest(const Bread *game, Vec2 place)
{
    int nearest = 0;
    for (int seat = 1; seat < game->bat_count; seat++) {
        if (vec2_distance(place, point_to_vec2(game->bats[seat].center)) <
            vec2_distance(place, point_to_vec2(game->bats[nearest].center))) {
            nearest = seat;
        }
    }
    return nearest;
}

int bats_find_touching(const Bread *game, Circle circle)
{
    for (int seat = 0; seat < game->bat_count; seat++) {
        if (circle_overlaps_box(circle, bat_box(&game->bats[seat]))) {
            return seat;
        }
    }
    return -1;
}
