#include "games/invaders/gunners.h"

#include <stdlib.h>

#include "games/invaders/cues.h"

void gunners_line_up(Invaders *game, int count)
{
    game->bear_count = count;
    for (int seat = 0; seat < count; seat++) {
        const int x = FIELD_MIDDLE + (2 * seat + 1 - count) * SHIELD_PITCH;
        game->bears[seat] = (Gunner){.x = x, .previous_x = x};
    }
}

/* The mouse says where to go, but gets there no faster than the keys. */
static void steer_bear(Gunner *bear, Controls controls)
{
    const int wish = controls.pointing
                         ? clamp_int(controls.pointer.x, FIELD_LEFT, FIELD_RIGHT) - bear->x
                         : controls.move.x * BEAR_SPEED / MOVE_FULL;
    bear->x = clamp_int(bear->x + clamp_int(wish, -BEAR_SPEED, BEAR_SPEED), BEAR_LEFTMOST,
                        BEAR_RIGHTMOST);
}

void gunners_steer(Invaders *game, Input input)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        if (!game->bears[seat].is_down) {
            steer_bear(&game->bears[seat], input.players[seat]);
        }
    }
}

void gunners_pass_time(Invaders *game)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        Gunner *const bear = &game->bears[seat];
        bear->previous_x = bear->x;
        bear->is_hit = false;
        bear->reload_ticks = max_int(bear->reload_ticks - 1, 0);
        bear->trigger_ticks = max_int(bear->trigger_ticks - 1, 0);
        bear->safe_ticks = max_int(bear->safe_ticks - 1, 0);
    }
}

Box gunner_box(const Gunner *bear)
{
    return bear->is_down ? (Box){0}
                         : (Box){bear->x - BEAR_BODY_WIDTH / 2, FLOOR_Y - BEAR_BODY_HEIGHT,
                                 BEAR_BODY_WIDTH, BEAR_BODY_HEIGHT};
}

const Gunner *gunners_nearest(const Invaders *game, int x)
{
    const Gunner *nearest = &game->bears[0];
    for (int seat = 1; seat < game->bear_count; seat++) {
        const Gunner *const bear = &game->bears[seat];
        if (!bear->is_down && (nearest->is_down || abs(bear->x - x) < abs(nearest->x - x))) {
            nearest = bear;
        }
    }
    return nearest;
}

bool gunners_strike(Invaders *game, Box danger)
{
    bool has_struck = false;
    for (int seat = 0; seat < game->bear_count; seat++) {
        Gunner *const bear = &game->bears[seat];
        if (bear->safe_ticks == 0 && box_overlaps(danger, gunner_box(bear))) {
            bear->is_hit = true;
            has_struck = true;
        }
    }
    return has_struck;
}

static void get_up(Gunner *bear)
{
    bear->is_down = false;
    bear->down_ticks = 0;
    bear->rescue_ticks = 0;
    bear->safe_ticks = SAFE_TICKS;
}

bool gunners_have_spare_life(const Invaders *game)
{
    return game->lives > 1;
}

/* A friend who steps away to dodge loses none of what it has done. */
static void wait_for_help(Invaders *game, Gunner *bear, Events *events)
{
    const Vec2 above = {(float)bear->x, MUZZLE_Y};
    if (abs(gunners_nearest(game, bear->x)->x - bear->x) <= RESCUE_REACH) {
        bear->rescue_ticks++;
    } else if (gunners_have_spare_life(game)) {
        bear->down_ticks++;
    }
    if (bear->rescue_ticks >= RESCUE_TICKS) {
        get_up(bear);
        events_add_at(events, &INVADERS_RESCUE, above);
    } else if (bear->down_ticks >= DOWN_TICKS) {
        game->lives--;
        get_up(bear);
        events_add_at(events, &INVADERS_GET_UP, above);
    }
}

bool gunners_take_hits(Invaders *game, Events *events)
{
    int standing = 0;
    for (int seat = 0; seat < game->bear_count; seat++) {
        const Gunner *const bear = &game->bears[seat];
        standing += !bear->is_hit && !bear->is_down;
        if (bear->is_hit) {
            game->falls++;
            events_add_at(events, &INVADERS_HURT, box_center(gunner_box(bear)));
        }
    }
    for (int seat = 0; standing > 0 && seat < game->bear_count; seat++) {
        Gunner *const bear = &game->bears[seat];
        if (bear->is_hit) {
            bear->is_down = true;
        } else if (bear->is_down) {
            wait_for_help(game, bear, events);
        }
    }
    return standing > 0;
}

void gunners_recover(Invaders *game)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        get_up(&game->bears[seat]);
    }
}

void gunners_get_up(Invaders *game)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        if (game->bears[seat].is_down) {
            get_up(&game->bears[seat]);
        }
    }
}
