#include "sim/routine.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/array.h"
#include "core/rng.h"
#include "core/scalar.h"

enum {
    EDGE_MARGIN = 50,
    LONGEST_START_TICKS = 240,
    TURN_DEGREES_PER_TICK = 7,
    SMALLEST_CIRCLE = 30,
    LARGEST_CIRCLE = 160,
};

typedef struct {
    int hold_ticks[2], rest_ticks[2]; /* least and most */
} Rhythm;

/* A prime number of rows, so that every rhythm meets every kind of round. */
static const Rhythm RHYTHMS[] = {
    {{110, 125}, {1, 6}},     /* long holds, back to back */
    {{100, 125}, {10, 60}},   /* the next press comes while the last one is taking effect */
    {{100, 125}, {100, 260}}, /* it waits for things to die down */
    {{50, 100}, {1, 40}},     /* brisk */
    {{40, 110}, {40, 180}},   /* easy-going */
    {{1, 25}, {1, 25}},       /* hammering */
    {{1, 240}, {1, 300}},     /* anything */
};

typedef enum {
    ROUND_MIDDLE,
    ROUND_ONE_SPOT,
    ROUND_EDGES, /* corners, and the middles of the sides */
    ROUND_ANYWHERE,
    ROUND_COUNT,
} Round;

static Vec2 choose_spot(Rng *rng, Round round, Box area)
{
    if (round == ROUND_MIDDLE) {
        return box_center(area);
    }
    const int steps = round == ROUND_EDGES ? 2 : area.w;
    const int x = area.x + area.w * rng_int(rng, 0, steps) / steps;
    const int y = area.y + area.h * rng_int(rng, 0, steps) / steps;
    return point_to_vec2((Point){x, y});
}

Routine routine_make(uint32_t seed, Box area)
{
    Rng rng = rng_from_seed(seed);
    const Rhythm rhythm = RHYTHMS[seed % (uint32_t)COUNT_OF(RHYTHMS)];
    const Round round = (Round)(seed % ROUND_COUNT);
    Routine routine = {.area = box_grown(area, -EDGE_MARGIN)};
    routine.spot_count = round == ROUND_ONE_SPOT ? 1 : rng_int(&rng, 1, MAX_ROUTINE_SPOTS);
    for (int i = 0; i < routine.spot_count; i++) {
        routine.spots[i] = choose_spot(&rng, round, routine.area);
    }
    routine.start_ticks = rng_int(&rng, 0, 1) == 0 ? 0 : rng_int(&rng, 0, LONGEST_START_TICKS);
    routine.hold_ticks = rng_int(&rng, rhythm.hold_ticks[0], rhythm.hold_ticks[1]);
    routine.rest_ticks = rng_int(&rng, rhythm.rest_ticks[0], rhythm.rest_ticks[1]);
    /* Keeping still is the likeliest to pay, so more than half do. */
    routine.stroke = (Stroke)max_int(STROKE_STILL, rng_int(&rng, -STROKE_COUNT, STROKE_COUNT - 1));
    routine.circle_radius = rng_float(&rng, SMALLEST_CIRCLE, LARGEST_CIRCLE);
    routine.beats_per_second_action = max_int(0, rng_int(&rng, -4, 3));
    return routine;
}

static int pick(Rng *rng, Between range)
{
    return rng_int(rng, range.least, range.most);
}

Routine routine_of_habit(const Habit *habit, int turn, uint32_t seed)
{
    if (habit->is_wild) {
        return routine_make(seed, habit->area);
    }
    Rng rng = rng_from_seed(seed);
    Routine routine = {.area = habit->area, .spots = {box_center(habit->area)}, .spot_count = 1};
    if (habit->spot_count > 1) {
        const int across = habit->area.w * (turn % habit->spot_count) / (habit->spot_count - 1);
        routine.spots[0].x = (float)(habit->area.x + across);
    }
    routine.hold_ticks = pick(&rng, habit->hold_ticks);
    routine.rest_ticks = pick(&rng, habit->rest_ticks);
    routine.sway_width = pick(&rng, habit->sway_width);
    routine.sway_ticks = pick(&rng, habit->sway_ticks);
    return routine;
}

/* At an even pace: from the spot to the right, over to the left, and back. */
static float sway(const Routine *routine, int tick)
{
    if (routine->sway_ticks == 0) {
        return 0.0f;
    }
    const int lap = 4 * routine->sway_ticks;
    const int from_left = abs((4 * tick + 3 * routine->sway_ticks) % lap - lap / 2);
    return (float)routine->sway_width * (2.0f * (float)from_left / (float)lap - 0.5f);
}

static Vec2 stroke_position(const Routine *routine, int beat, int held_ticks)
{
    const Vec2 spot = routine->spots[beat % routine->spot_count];
    const Vec2 next = routine->spots[(beat + 1) % routine->spot_count];
    const Vec2 way = angle_direction((float)(held_ticks * TURN_DEGREES_PER_TICK));
    switch (held_ticks == 0 ? STROKE_STILL : routine->stroke) {
    case STROKE_DRAG:
        return vec2_lerp(spot, next, (float)held_ticks / (float)routine->hold_ticks);
    case STROKE_CIRCLE:
        return vec2_add(spot, vec2_scale(way, routine->circle_radius));
    case STROKE_SWEEP:
        return (Vec2){spot.x + way.y * (float)routine->area.w / 2.0f, spot.y};
    default:
        return spot;
    }
}

Controls routine_controls(const Routine *routine, int tick)
{
    if (tick < routine->start_ticks) {
        return (Controls){0};
    }
    const int beat_ticks = routine->hold_ticks + routine->rest_ticks;
    const int beat = (tick - routine->start_ticks) / beat_ticks;
    const int into_beat = (tick - routine->start_ticks) % beat_ticks;
    Vec2 position = stroke_position(routine, beat, min_int(into_beat, routine->hold_ticks));
    position.x += sway(routine, tick);
    Controls controls = {.pointing = true,
                         .pointer = point_nearest(box_nearest(routine->area, position)),
                         .held = into_beat < routine->hold_ticks ? button_bit(BUTTON_ACTION) : 0,
                         .pressed = into_beat == 0 ? button_bit(BUTTON_ACTION) : 0};
    const int every = routine->beats_per_second_action;
    if (every > 0 && beat % every == 0 && into_beat == beat_ticks - 1) {
        controls.pressed |= button_bit(BUTTON_SECOND);
    }
    return controls;
}
