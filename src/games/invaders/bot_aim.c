#include "games/invaders/bot_aim.h"

#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/pickups.h"
#include "games/invaders/strikes.h"

enum {
    FLYER_ID = TOY_COUNT,
    SPOT_ID,
    FLYER_APPEAL_TICKS = -20,
    MANY_CORKS = 99,
};

/* A glide is worked out afresh each tick, so all but the last of its ticks can be skipped. */
static void picture_march_later(March *march, const Wave *wave)
{
    Events unheard = {0};
    const float travel_before = march->travel;
    march_advance(march, wave, 0, &unheard);
    const float pace = march->travel - travel_before;
    const int skipped = pace > 0.0f ? TRACK_STEP_TICKS - 2 : 0;
    march->travel += pace * (float)skipped;
    march->glide_ticks += skipped;
    for (int tick = 1 + skipped; tick < TRACK_STEP_TICKS; tick++) {
        march_advance(march, wave, 0, &unheard);
    }
}

static Target *add_target(Targets *targets, int id, Box box, Prospect prospect)
{
    Target *const target = &targets->items[targets->count++];
    *target = (Target){
        id, {box_center(box)}, {(float)(box.w + SHOT_WIDTH) / 2.0f, (float)box.h / 2.0f}, prospect};
    return target;
}

static void keep_going(Target *target, Vec2 velocity)
{
    for (int point = 1; point < TRACK_POINTS; point++) {
        target->track[point] =
            vec2_add(target->track[point - 1], vec2_scale(velocity, TRACK_STEP_TICKS));
    }
}

static Vec2 moved(Point from, Point to)
{
    return vec2_subtract(point_to_vec2(to), point_to_vec2(from));
}

static void find_toys(Targets *targets, const Invaders *game, const Wave *wave)
{
    const bool is_stopped = pickups_stop_toys(game);
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &game->march.toys[i];
        if (!box_is_empty(toy_box(toy))) {
            keep_going(add_target(targets, i, toy_box(toy), prospect_of_toy(toy)),
                       toy_is_met_at_home(toy) ? (Vec2){0} : moved(toy->previous, toy->center));
        }
    }
    March march = game->march;
    for (int point = 1; point < TRACK_POINTS && targets->count > 0 && !is_stopped; point++) {
        picture_march_later(&march, wave);
        for (int i = 0; i < targets->count; i++) {
            Target *const target = &targets->items[i];
            const Toy *const toy = &game->march.toys[target->id];
            const Toy *const later = &march.toys[target->id];
            if (toy_is_met_at_home(toy)) {
                const Point home = toy->is_away ? later->place : later->center;
                target->track[point] = vec2_add(target->track[0], moved(toy->center, home));
            }
        }
    }
}

static void find_weak_spot(Targets *targets, const Giant *giant)
{
    const Box box = box_around((Vec2){0}, GIANT_SPOT_RADIUS, GIANT_SPOT_RADIUS);
    Target *const target = add_target(targets, SPOT_ID, box,
                                      (Prospect){0, NEVER_TICKS, MANY_CORKS, .appeal_ticks = 0});
    for (int point = 0; point < TRACK_POINTS; point++) {
        target->track[point] = giant_weak_spot_in(giant, point * TRACK_STEP_TICKS).center;
    }
}

void targets_find(Targets *targets, const Invaders *game, const Wave *wave)
{
    targets->shields = game->shields;
    targets->count = 0;
    find_toys(targets, game, wave);
    if (game->flyer.direction != 0) {
        keep_going(add_target(targets, FLYER_ID, flyer_box(&game->flyer),
                              (Prospect){0, NEVER_TICKS, 1, FLYER_APPEAL_TICKS}),
                   (Vec2){(float)(game->flyer.direction * FLYER_SPEED), 0.0f});
    }
    if (giant_stands(&game->giant)) {
        find_weak_spot(targets, &game->giant);
    }
}

static Vec2 place_in(const Target *target, int ticks)
{
    const int point = min_int(ticks / TRACK_STEP_TICKS, TRACK_POINTS - 2);
    const float along = (float)(ticks - point * TRACK_STEP_TICKS) / TRACK_STEP_TICKS;
    return vec2_lerp(target->track[point], target->track[point + 1], min_float(along, 1.0f));
}

static int flight_ticks_between(float from_y, float to_y)
{
    return max_int((int)((from_y - to_y) / SHOT_KINDS[SHOT_CORK].speed), 0);
}

/* A guess at the height gives the time, which gives a better height. */
Meeting target_meeting(const Target *target, float y, int ticks)
{
    Meeting meeting = {place_in(target, ticks), ticks};
    for (int guess = 0; guess < 2; guess++) {
        meeting.ticks = ticks + flight_ticks_between(y, meeting.place.y + target->reach.y);
        meeting.place = place_in(target, meeting.ticks);
    }
    return meeting;
}

Landing targets_landing(const Targets *targets, Vec2 tip, int ticks)
{
    Landing landing = {NO_TARGET, ticks + flight_ticks_between(tip.y, FIELD_TOP)};
    Vec2 end = {tip.x, FIELD_TOP};
    for (int i = 0; i < targets->count; i++) {
        const Target *const target = &targets->items[i];
        if (target->prospect.corks <= 0) {
            continue;
        }
        const Meeting meeting = target_meeting(target, tip.y, ticks);
        if (fabsf(meeting.place.x - tip.x) < target->reach.x && meeting.place.y > end.y &&
            meeting.place.y - target->reach.y < tip.y) {
            landing = (Landing){i, meeting.ticks};
            end.y = meeting.place.y;
        }
    }
    const ShieldHit hit = shields_first_hit(targets->shields, tip, end);
    return hit.found ? (Landing){BEHIND_BRICKS, ticks + flight_ticks_between(tip.y, hit.position.y)}
                     : landing;
}

bool target_is_open(const Target *target, int ticks)
{
    const Prospect *const prospect = &target->prospect;
    return prospect->corks > 0 && ticks >= prospect->opens_in && ticks < prospect->shuts_in;
}
