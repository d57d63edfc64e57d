#include "games/bread/cheese.h"

#include "collide/sweep.h"
#include "core/angle.h"
#include "core/array.h"
#include "games/bread/bat.h"
#include "games/bread/cues.h"
#include "games/bread/tomatoes.h"
#include "games/bread/treats.h"

enum {
    WALL_DEPTH = 20,
    WALL_HEIGHT = FIELD_FLOOR - FIELD_TOP + 4 * WALL_DEPTH,
    MAX_BOUNCES = 8,  /* in one tick */
    PINNED_TICKS = 8, /* after which a cheese that cannot move is slid free */
};

static const float SKIN = 0.02f;       /* the gap left after a touch, which rounding cannot close */
static const float PINNED_PLAY = 0.1f; /* a pinned cheese moves less than this in a tick */
static const float SLIDE_SPEED = 6.0f;

static const Vec2 TOAST_CAPTION_RISE = {0.0f, 50.0f}; /* clear of a cheese that sticks in jam */

const Box BREAD_WALLS[WALL_COUNT] = {
    {FIELD_LEFT - WALL_DEPTH, FIELD_TOP - WALL_DEPTH, WALL_DEPTH, WALL_HEIGHT},
    {FIELD_RIGHT, FIELD_TOP - WALL_DEPTH, WALL_DEPTH, WALL_HEIGHT},
    {FIELD_LEFT, FIELD_TOP - WALL_DEPTH, FIELD_RIGHT - FIELD_LEFT, WALL_DEPTH},
};

const Box BREAD_NAPKIN_BOX = {FIELD_LEFT, NAPKIN_TOP, FIELD_RIGHT - FIELD_LEFT, 3 * WALL_DEPTH};

typedef enum {
    MET_NOTHING,
    MET_WALL,
    MET_NAPKIN,
    MET_CELL,
    MET_BAT,
} Met;

typedef struct {
    Met met;
    int index; /* of the cell or the bat */
    Sweep sweep;
} Meeting;

Circle cheese_circle(const Cheese *cheese)
{
    return (Circle){cheese->center, CHEESE_RADIUS};
}

Vec2 cheese_velocity(const Cheese *cheese)
{
    return vec2_scale(cheese->direction, cheese->level_speed + cheese->rally_pace +
                                             cheese->swing_pace + cheese->treat_pace);
}

/* `degrees` from straight up, to the right if positive. It is never sheer, and never flat. */
static Vec2 upwards(float degrees)
{
    const float lean =
        clamp_float(fabsf(degrees), CHEESE_STEEPEST_DEGREES, CHEESE_FLATTEST_DEGREES);
    return angle_direction(copysignf(lean, degrees) - 90.0f);
}

static Vec2 place_on_bat(const Bat *bat, float offset)
{
    return (Vec2){(float)bat->center.x + offset, (float)(bat_box(bat).y - CHEESE_RADIUS) - SKIN};
}

void cheese_sit_on_bat(Cheese *cheese, const Bat *bat)
{
    const float side = bat->center.x <= FIELD_MIDDLE ? 1.0f : -1.0f;
    *cheese = (Cheese){.center = place_on_bat(bat, 0.0f),
                       .previous = cheese->center,
                       .direction = upwards(side * CHEESE_SERVE_DEGREES),
                       .level_speed = cheese->level_speed};
}

static void keep_sooner(Meeting *first, Meeting other)
{
    if (other.sweep.hit && (first->met == MET_NOTHING || other.sweep.time < first->sweep.time)) {
        *first = other;
    }
}

/* The bat's box is already where the tick ends, and a box cannot sit between pixels. Moving
 * the ball on by the bat's remaining motion puts the two the right distance apart. */
static Sweep sweep_bat(Circle ball, Vec2 motion, const Bat *bat, float share)
{
    const Vec2 swing = vec2_scale(bat_motion(bat), share);
    const Circle shifted = {vec2_add(ball.center, swing), ball.radius};
    Sweep sweep = sweep_circle_box(shifted, motion, bat_box(bat), swing);
    sweep.point = vec2_subtract(sweep.point, swing);
    return sweep;
}

/* What the cheese meets first in the `share` of the tick that is left. */
static Meeting find_meeting(const Bread *game, const Cheese *cheese, float share)
{
    const Circle ball = cheese_circle(cheese);
    const Vec2 motion = vec2_scale(cheese_velocity(cheese), share);
    const Box near = box_grown(circle_bounds(ball), (int)vec2_length(motion) + 1);
    const Vec2 still = {0};
    Meeting first = {.met = MET_NOTHING, .sweep.time = 1.0f};
    for (int wall = 0; wall < WALL_COUNT; wall++) {
        keep_sooner(&first,
                    (Meeting){.met = MET_WALL,
                              .sweep = sweep_circle_box(ball, motion, BREAD_WALLS[wall], still)});
    }
    if (treat_is_held(game, TREAT_NAPKIN)) {
        keep_sooner(&first,
                    (Meeting){.met = MET_NAPKIN,
                              .sweep = sweep_circle_box(ball, motion, BREAD_NAPKIN_BOX, still)});
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY &&
            box_overlaps(near, layout_cell_box(&game->layout, cell))) {
            keep_sooner(&first,
                        (Meeting){MET_CELL, cell,
                                  sweep_circle_box(ball, motion,
                                                   layout_cell_box(&game->layout, cell), still)});
        }
    }
    for (int seat = 0; seat < game->bat_count; seat++) {
        keep_sooner(&first,
                    (Meeting){MET_BAT, seat, sweep_bat(ball, motion, &game->bats[seat], share)});
    }
    return first;
}

/* Turns back along one axis, even at a corner. That keeps the slope, so it cannot go flat. */
static Vec2 rebound(Vec2 direction, Vec2 normal)
{
    const float across = direction.x * normal.x;
    const float down = direction.y * normal.y;
    if (across + down >= 0.0f) {
        return direction;
    }
    return across < down ? (Vec2){-direction.x, direction.y} : (Vec2){direction.x, -direction.y};
}

static void vary_slope(Bread *game, Cheese *cheese)
{
    const Vec2 slope =
        upwards(rng_float(&game->rng, CHEESE_STEEPEST_DEGREES, CHEESE_FLATTEST_DEGREES));
    cheese->direction =
        (Vec2){copysignf(slope.x, cheese->direction.x), copysignf(slope.y, cheese->direction.y)};
}

static void bounce(Bread *game, Cheese *cheese, Vec2 normal)
{
    if (cheese->idle_ticks > RESTLESS_TICKS || treat_is_held(game, TREAT_PICKLE)) {
        vary_slope(game, cheese);
    }
    cheese->direction = rebound(cheese->direction, normal);
}

static void meet_cell(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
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
        bounce(game, cheese, contact.normal);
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

/* Soft cheese and fizzy pop change what meeting a cell does. */
static void strike_cell(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    if (treat_is_held(game, TREAT_SOFT) && !cheese->is_toasted &&
        layout_has_tomato(&game->layout, cell)) {
        cheese->was_spared = !cheese->was_spared;
        if (cheese->was_spared) {
            bounce(game, cheese, contact.normal);
            events_add_contact(events, &BREAD_SOFT, contact);
            return;
        }
    }
    const Box place = layout_cell_box(&game->layout, cell);
    meet_cell(game, cheese, cell, contact, events);
    if (treat_is_held(game, TREAT_FIZZ)) {
        fizz_around(game, cheese, cell, place, events);
    }
}

static bool has_earned_toast(const Cheese *cheese)
{
    return cheese->returns > 0 && cheese->returns % RETURNS_TO_TOAST == 0;
}

static void update_toast(const Bread *game, Cheese *cheese)
{
    cheese->is_toasted = has_earned_toast(cheese) || treat_is_held(game, TREAT_TOAST);
}

static void count_return(Bread *game, Cheese *cheese, Contact contact, Events *events)
{
    cheese->returns++;
    cheese->run = 0;
    cheese->rally_pace = min_float(cheese->rally_pace + RALLY_PACE_STEP, RALLY_PACE_LIMIT);
    update_toast(game, cheese);
    events_add_contact(events, &BREAD_RETURN, contact);
    if (has_earned_toast(cheese)) {
        events_add_at(events, &BREAD_TOAST, vec2_subtract(contact.point, TOAST_CAPTION_RISE));
    }
    tomatoes_burst_ripest(game, cheese, events);
}

/* The jam stops short of the crusts, so a stuck cheese never overhangs into a wall. */
static float jam_reach(const Bat *bat)
{
    return (float)bat->width / 2.0f - CHEESE_RADIUS;
}

static void stick_if_jammy(Bread *game, Cheese *cheese, const Bat *bat, Events *events)
{
    const float offset = cheese->center.x - (float)bat->center.x;
    if (treat_is_held(game, TREAT_JAM) && fabsf(offset) <= jam_reach(bat)) {
        cheese->stuck_ticks = JAM_TICKS;
        cheese->stuck_seat = (int)(bat - game->bats);
        cheese->stuck_offset = offset;
        cheese->swing_pace = 0.0f;
        events_add_at(events, &BREAD_STICK, cheese->center);
    }
}

/* Where it lands sets the angle. Even the crusts at the ends send it up. */
static void meet_bat(Bread *game, Cheese *cheese, Bat *bat, Contact contact, Events *events)
{
    const float swing = SWING_PACE_SHARE * vec2_dot(bat_motion(bat), contact.normal);
    const bool is_falling = cheese->direction.y > 0.0f;
    cheese->swing_pace = clamp_float(swing, cheese->swing_pace, SWING_PACE_LIMIT);
    cheese->idle_ticks = 0;
    if (contact.normal.y > 0.0f && treat_is_held(game, TREAT_NAPKIN)) {
        /* As flat as may be, or it would rattle between the two for a long time. */
        const Vec2 out = upwards(copysignf(CHEESE_FLATTEST_DEGREES, cheese->direction.x));
        cheese->direction = rebound((Vec2){out.x, -out.y}, contact.normal);
    } else if (contact.normal.y > 0.0f) {
        cheese->direction = rebound(cheese->direction, contact.normal);
    } else {
        const float offset = (cheese->center.x - (float)bat->center.x) / ((float)bat->width / 2.0f);
        cheese->direction = upwards(offset * CHEESE_FLATTEST_DEGREES);
        if (is_falling && cheese->bump_ticks == 0) {
            count_return(game, cheese, contact, events);
            stick_if_jammy(game, cheese, bat, events);
        }
    }
    bat->bump_ticks = BAT_BUMP_TICKS;
    cheese->bump_ticks = BAT_BUMP_TICKS;
}

static bool has_room(const Bread *game, const Bat *carrier, Vec2 center)
{
    for (int seat = 0; seat < game->bat_count; seat++) {
        const Bat *const bat = &game->bats[seat];
        if (bat != carrier && circle_overlaps_box((Circle){center, CHEESE_RADIUS}, bat_box(bat))) {
            return false;
        }
    }
    const bool is_in_napkin =
        treat_is_held(game, TREAT_NAPKIN) && center.y > NAPKIN_TOP - CHEESE_RADIUS;
    return !is_in_napkin && center.x >= FIELD_LEFT + CHEESE_RADIUS &&
           center.x <= FIELD_RIGHT - CHEESE_RADIUS;
}

/* A cheese that has had its turn may have flown to where a bat was, so it goes back too. */
static void stop_bats(Bread *game, const Cheese *pinched)
{
    for (int seat = 0; seat < game->bat_count; seat++) {
        game->bats[seat].center = game->bats[seat].previous;
    }
    for (Cheese *flown = game->cheeses; flown < pinched; flown++) {
        if (bats_find_touching(game, cheese_circle(flown)) >= 0) {
            flown->center = flown->previous;
        }
    }
}

/* A moving bat may be the faster of the two, so it carries the cheese to the end of the tick.
 * If that would push the cheese into a wall, the napkin or the other bat, the bats stay where they
 * were and its tick starts again. */
static void carry(Bread *game, Cheese *cheese, Bat *bat, Contact contact, float *share,
                  Events *events)
{
    const Vec2 carried = vec2_add(cheese->center, vec2_scale(bat_motion(bat), *share));
    if (has_room(game, bat, carried)) {
        cheese->center = carried;
        meet_bat(game, cheese, bat, contact, events);
        *share = 0.0f;
    } else {
        stop_bats(game, cheese);
        cheese->center = cheese->previous;
        *share = 1.0f;
    }
}

static void follow_treat_pace(const Bread *game, Cheese *cheese)
{
    const float share = treat_is_held(game, TREAT_HONEY)    ? HONEY_PACE_SHARE
                        : treat_is_held(game, TREAT_CHILLI) ? CHILLI_PACE_SHARE
                                                            : 0.0f;
    cheese->treat_pace =
        clamp_float(share * cheese->level_speed, cheese->treat_pace - TREAT_PACE_STEP,
                    cheese->treat_pace + TREAT_PACE_STEP);
}

/* On a fine grid the cheese can lodge in the mouth of a gap that is too narrow for it, where each
 * corner only turns it into the other until the tick's bounces run out. The sum of their normals
 * points the way out. */
static void back_out(Cheese *cheese, Vec2 normal, Vec2 other_normal)
{
    const Vec2 out = vec2_add(normal, other_normal);
    if (fabsf(out.x) > fabsf(out.y)) {
        const Vec2 slope = upwards(CHEESE_FLATTEST_DEGREES);
        cheese->direction = (Vec2){copysignf(slope.x, out.x), copysignf(slope.y, normal.y)};
    } else {
        const Vec2 slope = upwards(CHEESE_STEEPEST_DEGREES);
        const float way = out.y != 0.0f ? out.y : cheese->direction.y;
        cheese->direction = (Vec2){copysignf(slope.x, normal.x), copysignf(slope.y, way)};
    }
}

static void fly(Bread *game, Cheese *cheese, Events *events)
{
    cheese->bump_ticks = max_int(cheese->bump_ticks - 1, 0);
    cheese->idle_ticks++;
    cheese->swing_pace = max_float(cheese->swing_pace - SWING_PACE_FADE, 0.0f);
    float share = 1.0f;
    Vec2 last_normal = {0}; /* of a wall or a piece */
    for (int bounces = 0; bounces < MAX_BOUNCES && share > 0.0f && cheese->stuck_ticks == 0;
         bounces++) {
        const Meeting meeting = find_meeting(game, cheese, share);
        const Contact contact = {
            .hit = true, .point = meeting.sweep.point, .normal = meeting.sweep.normal};
        const Vec2 travelled = vec2_scale(cheese_velocity(cheese), share * meeting.sweep.time);
        cheese->center =
            vec2_add(vec2_add(cheese->center, travelled), vec2_scale(contact.normal, SKIN));
        share *= 1.0f - meeting.sweep.time;
        if (meeting.met == MET_WALL) {
            bounce(game, cheese, contact.normal);
            events_add_contact(events, &BREAD_WALL, contact);
        } else if (meeting.met == MET_NAPKIN) {
            bounce(game, cheese, contact.normal);
            events_add_contact(events, &BREAD_NAPKIN, contact);
        } else if (meeting.met == MET_CELL) {
            strike_cell(game, cheese, meeting.index, contact, events);
        } else if (meeting.met == MET_BAT && vec2_is_zero(bat_motion(&game->bats[meeting.index]))) {
            meet_bat(game, cheese, &game->bats[meeting.index], contact, events);
        } else if (meeting.met == MET_BAT) {
            carry(game, cheese, &game->bats[meeting.index], contact, &share, events);
        }
        const bool is_fixed = meeting.met == MET_WALL || meeting.met == MET_CELL;
        if (bounces == MAX_BOUNCES - 1 && is_fixed && !vec2_is_zero(last_normal)) {
            back_out(cheese, contact.normal, last_normal);
        }
        last_normal = is_fixed ? contact.normal : (Vec2){0};
    }
}

static void ride_in_jam(const Bread *game, Cheese *cheese, Input input, Events *events)
{
    const Bat *const bat = &game->bats[cheese->stuck_seat];
    cheese->center =
        place_on_bat(bat, clamp_float(cheese->stuck_offset, -jam_reach(bat), jam_reach(bat)));
    cheese->stuck_ticks--;
    if (cheese->stuck_ticks == 0 ||
        controls_pressed(input.players[cheese->stuck_seat], BUTTON_ACTION)) {
        cheese->stuck_ticks = 0;
        events_add_at(events, &BREAD_SERVE, cheese->center);
    }
}

/* Touching is allowed, since it must slide along a gap of just its own width. */
static bool can_slide(const Bread *game, Vec2 from, Vec2 center)
{
    const Circle core = {center, CHEESE_RADIUS - SKIN / 4.0f};
    const bool enters_napkin = treat_is_held(game, TREAT_NAPKIN) && center.y > from.y &&
                               circle_overlaps_box(core, BREAD_NAPKIN_BOX);
    return center.y > BAT_HIGHEST_Y - BAT_HEIGHT - SLIDE_SPEED && !enters_napkin &&
           center.x - core.radius >= FIELD_LEFT && center.x + core.radius <= FIELD_RIGHT &&
           bats_find_touching(game, core) < 0;
}

/* A bat that is held just a cheese's width from a wall, the napkin or the other bat leaves it no
 * room to bounce. */
static void slide_if_pinned(const Bread *game, Cheese *cheese)
{
    const bool is_pinned = !vec2_is_zero(cheese_velocity(cheese)) &&
                           vec2_distance(cheese->previous, cheese->center) < PINNED_PLAY;
    cheese->pinned_ticks = is_pinned ? cheese->pinned_ticks + 1 : 0;
    const float ahead = copysignf(1.0f, cheese->direction.x);
    const Vec2 ways[] = {{0.0f, -1.0f}, {0.0f, 1.0f}, {ahead, 0.0f}, {-ahead, 0.0f}};
    for (int i = 0; cheese->pinned_ticks >= PINNED_TICKS && i < COUNT_OF(ways); i++) {
        const Vec2 slid = vec2_add(cheese->center, vec2_scale(ways[i], SLIDE_SPEED));
        if (can_slide(game, cheese->center, slid)) {
            cheese->center = slid;
            cheese->direction = rebound(cheese->direction, ways[i]);
            return;
        }
    }
}

void cheeses_fly(Bread *game, Input input, Events *events)
{
    for (int i = 0; i < game->cheese_count; i++) {
        Cheese *const cheese = &game->cheeses[i];
        cheese->previous = cheese->center;
        follow_treat_pace(game, cheese);
        if (cheese->stuck_ticks == 0) {
            fly(game, cheese, events);
        }
    }
    /* Only now is it certain where the bats end the tick. */
    for (int i = 0; i < game->cheese_count; i++) {
        if (game->cheeses[i].stuck_ticks > 0) {
            ride_in_jam(game, &game->cheeses[i], input, events);
        } else {
            slide_if_pinned(game, &game->cheeses[i]);
        }
    }
}

void cheeses_split(Bread *game, Events *events)
{
    Cheese highest = game->cheeses[0];
    for (int i = 1; i < game->cheese_count; i++) {
        if (game->cheeses[i].center.y < highest.center.y) {
            highest = game->cheeses[i];
        }
    }
    highest.stuck_ticks = 0;
    highest.idle_ticks = 0;
    for (int side = -1; side <= 1 && game->cheese_count < MAX_CHEESES; side += 2) {
        highest.direction = upwards((float)side * SPLIT_DEGREES);
        game->cheeses[game->cheese_count++] = highest;
    }
    events_add_at(events, &BREAD_SPLIT, highest.center);
}

void cheeses_update_toast(Bread *game)
{
    for (int i = 0; i < game->cheese_count; i++) {
        update_toast(game, &game->cheeses[i]);
    }
}

static bool has_fallen(const Cheese *cheese)
{
    return cheese->center.y > FIELD_FLOOR;
}

static bool has_strayed(const Cheese *cheese)
{
    return cheese->idle_ticks > STRAY_TICKS;
}

/* The last cheese always stays: the rules decide what becomes of it. */
static void take_away(Bread *game, bool (*is_gone)(const Cheese *))
{
    for (int i = game->cheese_count - 1; i >= 0 && game->cheese_count > 1; i--) {
        if (is_gone(&game->cheeses[i])) {
            game->cheeses[i] = game->cheeses[--game->cheese_count];
        }
    }
}

bool cheeses_drop_fallen(Bread *game)
{
    take_away(game, has_fallen);
    take_away(game, has_strayed);
    return has_fallen(&game->cheeses[0]);
}

bool cheeses_touch(const Bread *game, Circle circle)
{
    for (int i = 0; i < game->cheese_count; i++) {
        if (circle_overlaps(circle, cheese_circle(&game->cheeses[i]))) {
            return true;
        }
    }
    return false;
}

int cheeses_best_run(const Bread *game)
{
    int best = 0;
    for (int i = 0; i < game->cheese_count; i++) {
        best = max_int(best, game->cheeses[i].run);
    }
    return best;
}
