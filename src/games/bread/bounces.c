#include "games/bread/bounces.h"

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "games/bread/tomatoes.h"
#include "games/bread/treats.h"

static const Vec2 TOAST_CAPTION_RISE = {0.0f, 50.0f}; /* clear of a cheese that sticks in jam */

static void vary_slope(Bread *game, Cheese *cheese)
{
    const Vec2 slope =
        cheese_upwards(rng_float(&game->rng, CHEESE_STEEPEST_DEGREES, CHEESE_FLATTEST_DEGREES));
    cheese->direction =
        (Vec2){copysignf(slope.x, cheese->direction.x), copysignf(slope.y, cheese->direction.y)};
}

void cheese_bounce(Bread *game, Cheese *cheese, Vec2 normal)
{
    if (cheese->idle_ticks > RESTLESS_TICKS || treat_is_held(game, TREAT_PICKLE)) {
        vary_slope(game, cheese);
    }
    cheese->direction = cheese_rebound(cheese->direction, normal);
}

static void hit_piece(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    const Piece *const piece = layout_piece(&game->layout, cell);
    const bool withstands = tomatoes_withstand(piece, cheese);
    tomatoes_hit(game, cheese, cell, contact, events);
    if (!withstands) {
        cheese->idle_ticks = 0;
    } else if (piece->wobbles) {
        vary_slope(game, cheese);
    }
    if (withstands || !cheese->is_toasted) {
        cheese_bounce(game, cheese, contact.normal);
    }
}

static void fizz_around(Bread *game, Cheese *cheese, int struck, Box place, Events *events)
{
    events_add(
        events,
        (Event){.kind = &BREAD_FIZZ, .position = box_center(place), .radius = (float)place.w});
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const Box box = layout_cell_box(&game->layout, cell);
        if (cell != struck && layout_has_tomato(&game->layout, cell) &&
            box_overlaps(box_grown(place, 1), box)) {
            tomatoes_hit(game, cheese, cell, (Contact){.point = box_center(box)}, events);
        }
    }
}

void cheese_meet_cell(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    if (treat_is_held(game, TREAT_SOFT) && !cheese->is_toasted &&
        layout_has_tomato(&game->layout, cell)) {
        cheese->was_spared = !cheese->was_spared;
        if (cheese->was_spared) {
            cheese_bounce(game, cheese, contact.normal);
            events_add_contact(events, &BREAD_SOFT, contact);
            return;
        }
    }
    const Box place = layout_cell_box(&game->layout, cell);
    hit_piece(game, cheese, cell, contact, events);
    if (treat_is_held(game, TREAT_FIZZ)) {
        fizz_around(game, cheese, cell, place, events);
    }
}

static void count_return(Bread *game, Cheese *cheese, Contact contact, Events *events)
{
    cheese->returns++;
    cheese->run = 0;
    cheese->rally_pace = min_float(cheese->rally_pace + RALLY_PACE_STEP, RALLY_PACE_LIMIT);
    cheese_update_toast(game, cheese);
    events_add_contact(events, &BREAD_RETURN, contact);
    if (cheese_has_earned_toast(cheese)) {
        events_add_at(events, &BREAD_TOAST, vec2_subtract(contact.point, TOAST_CAPTION_RISE));
    }
    tomatoes_burst_ripest(game, cheese, events);
}

static void stick_if_jammy(Bread *game, Cheese *cheese, const Bat *bat, Events *events)
{
    const float offset = cheese->center.x - (float)bat->center.x;
    if (treat_is_held(game, TREAT_JAM) && fabsf(offset) <= bat_jam_reach(bat)) {
        cheese->stuck_ticks = JAM_TICKS;
        cheese->stuck_seat = (int)(bat - game->bats);
        cheese->stuck_offset = offset;
        cheese->swing_pace = 0.0f;
        events_add_at(events, &BREAD_STICK, cheese->center);
    }
}

void cheese_meet_bat(Bread *game, Cheese *cheese, Bat *bat, Contact contact, Events *events)
{
    const float swing = SWING_PACE_SHARE * vec2_dot(bat_motion(bat), contact.normal);
    const bool is_falling = cheese->direction.y > 0.0f;
    cheese->swing_pace = clamp_float(swing, cheese->swing_pace, SWING_PACE_LIMIT);
    cheese->idle_ticks = 0;
    if (contact.normal.y > 0.0f && treat_is_held(game, TREAT_NAPKIN)) {
        /* As flat as may be, or it would rattle between the two for a long time. */
        const Vec2 out = cheese_upwards(copysignf(CHEESE_FLATTEST_DEGREES, cheese->direction.x));
        cheese->direction = cheese_rebound((Vec2){out.x, -out.y}, contact.normal);
    } else if (contact.normal.y > 0.0f) {
        cheese->direction = cheese_rebound(cheese->direction, contact.normal);
    } else {
        const float offset = (cheese->center.x - (float)bat->center.x) / ((float)bat->width / 2.0f);
        cheese->direction = cheese_upwards(offset * CHEESE_FLATTEST_DEGREES);
        if (is_falling && cheese->bump_ticks == 0) {
            count_return(game, cheese, contact, events);
            stick_if_jammy(game, cheese, bat, events);
        }
    }
    bat->bump_ticks = BAT_BUMP_TICKS;
    cheese->bump_ticks = BAT_BUMP_TICKS;
}
