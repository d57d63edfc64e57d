#include "games/bread/flight.h"

#include "core/array.h"
#include "games/bread/bat.h"
#include "games/bread/bounces.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "games/bread/meeting.h"
#include "games/bread/treats.h"

enum {
    MAX_BOUNCES = 8,  /* in one tick */
    PINNED_TICKS = 8, /* after which a cheese that cannot move is slid free */
};

static const float PINNED_PLAY = 0.1f; /* a pinned cheese moves less than this in a tick */
static const float SLIDE_SPEED = 6.0f;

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
        cheese_meet_bat(game, cheese, bat, contact, events);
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
        const Vec2 slope = cheese_upwards(CHEESE_FLATTEST_DEGREES);
        cheese->direction = (Vec2){copysignf(slope.x, out.x), copysignf(slope.y, normal.y)};
    } else {
        const Vec2 slope = cheese_upwards(CHEESE_STEEPEST_DEGREES);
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
        const Meeting meeting = meeting_find(game, cheese, share);
        const Contact contact = {
            .hit = true, .point = meeting.sweep.point, .normal = meeting.sweep.normal};
        const Vec2 travelled = vec2_scale(cheese_velocity(cheese), share * meeting.sweep.time);
        cheese->center =
            vec2_add(vec2_add(cheese->center, travelled), vec2_scale(contact.normal, CHEESE_SKIN));
        share *= 1.0f - meeting.sweep.time;
        if (meeting.met == MET_WALL) {
            cheese_bounce(game, cheese, contact.normal);
            events_add_contact(events, &BREAD_WALL, contact);
        } else if (meeting.met == MET_NAPKIN) {
            cheese_bounce(game, cheese, contact.normal);
            events_add_contact(events, &BREAD_NAPKIN, contact);
        } else if (meeting.met == MET_CELL) {
            cheese_meet_cell(game, cheese, meeting.index, contact, events);
        } else if (meeting.met == MET_BAT && vec2_is_zero(bat_motion(&game->bats[meeting.index]))) {
            cheese_meet_bat(game, cheese, &game->bats[meeting.index], contact, events);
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
    cheese->center = cheese_place_on_bat(
        bat, clamp_float(cheese->stuck_offset, -bat_jam_reach(bat), bat_jam_reach(bat)));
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
    const Circle core = {center, CHEESE_RADIUS - CHEESE_SKIN / 4.0f};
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
            cheese->direction = cheese_rebound(cheese->direction, ways[i]);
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
