#include "games/invaders/march.h"

#include <assert.h>

#include "core/tick_clock.h"
#include "games/invaders/cues.h"
#include "games/invaders/motions.h"

static const float GLIDE_PER_STEP = 0.15f; /* pixels a tick, for each of the wave's `step` */
static const float GLIDE_HURRY = 0.75f;    /* how much faster it is by the last toy */
static const float NEIGHBOR_DISTANCE = 84.0f;

static int row_of(int index)
{
    return TOY_ROWS - 1 - index / TOY_COLUMNS;
}

int march_index(int row, int column)
{
    return (TOY_ROWS - 1 - row) * TOY_COLUMNS + column;
}

static void glide_toy(Toy *toy, Vec2 place, int glide_ticks)
{
    const bool was_waiting = toy->arrival == ARRIVAL_WAITING;
    toy->place = point_nearest(place);
    if (flight_is_over(toy->flight, glide_ticks)) {
        toy->arrival = ARRIVAL_DONE;
    } else {
        toy->arrival =
            flight_ticks(toy->flight, glide_ticks) > 0 ? ARRIVAL_FLYING : ARRIVAL_WAITING;
    }
    const Point center = point_nearest(flight_position(toy->flight, glide_ticks, place));
    if (toy->kind != TOY_NONE && !toy->is_away) {
        toy->previous = was_waiting ? center : toy->center;
        toy->center = center;
    }
}

static void glide_toys(March *march, const Wave *wave, int tick)
{
    Vec2 places[TOY_ROWS][TOY_COLUMNS];
    motion_places(wave, march->travel, places);
    const float sink = wave->motion == MOTION_MARCH ? 0.0f : wave->sink;
    const Vec2 sunk = {0.0f, sink * (float)march->glide_ticks / TICKS_PER_SECOND};
    march->is_entering = false;
    for (int i = 0; i < TOY_COUNT; i++) {
        Toy *const toy = &march->toys[i];
        glide_toy(toy, vec2_add(places[row_of(i)][i % TOY_COLUMNS], sunk), march->glide_ticks);
        toy->stepped_tick = tick;
        if (toy->kind != TOY_NONE && toy->arrival != ARRIVAL_DONE) {
            march->is_entering = true;
        }
    }
}

March march_line_up(const Wave *wave)
{
    March march = {.direction = 1, .next = TOY_COUNT, .motion = wave->motion};
    int turn = 0;
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            assert(wave->toys[row][column] < TOY_KIND_COUNT && "check a wave before playing it");
            Toy *const toy = &march.toys[march_index(row, column)];
            *toy = (Toy){.kind = (ToyKind)wave->toys[row][column],
                         .center = wave_place(wave, row, column),
                         .arrival = ARRIVAL_WAITING};
            if (toy->kind != TOY_NONE) {
                toy->flight = (Flight){wave->entrance, row, column, turn++};
            }
        }
    }
    glide_toys(&march, wave, 0);
    return march;
}

static bool is_in_sight(const Toy *toy)
{
    return toy->kind != TOY_NONE && toy->arrival != ARRIVAL_WAITING;
}

Box toy_box(const Toy *toy)
{
    return is_in_sight(toy) ? act_box(toy->antics.act, toy->center) : (Box){0};
}

static bool is_gliding(const March *march)
{
    return march->is_entering || march->motion != MOTION_MARCH;
}

int march_step_ticks(const March *march)
{
    return is_gliding(march) ? 1 : MIN_STRIDE_TICKS;
}

static bool are_near(Point a, Point b)
{
    return vec2_distance(point_to_vec2(a), point_to_vec2(b)) <= NEIGHBOR_DISTANCE;
}

/* By rank and file while the toys keep them, so that a ripple cannot part two neighbours. */
bool march_are_neighbors(const March *march, int a, int b)
{
    const Toy *const one = &march->toys[a];
    const Toy *const other = &march->toys[b];
    if (march->is_entering) {
        return one->arrival != ARRIVAL_WAITING && other->arrival != ARRIVAL_WAITING &&
               are_near(one->center, other->center);
    }
    if (!motion_keeps_ranks(march->motion)) {
        return are_near(one->place, other->place);
    }
    const int rows = row_of(a) - row_of(b);
    const int columns = a % TOY_COLUMNS - b % TOY_COLUMNS;
    return rows * rows <= 1 && columns * columns <= 1;
}

int march_count(const March *march)
{
    int count = 0;
    for (int i = 0; i < TOY_COUNT; i++) {
        count += march->toys[i].kind != TOY_NONE;
    }
    return count;
}

bool march_has_landed(const March *march)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        if (box_bottom(toy_box(&march->toys[i])) >= FLOOR_Y) {
            return true;
        }
    }
    return false;
}

int march_front(const March *march, int column)
{
    assert(column >= 0 && column < TOY_COLUMNS && "there is no such column");
    for (int i = column; i < TOY_COUNT; i += TOY_COLUMNS) {
        if (is_in_sight(&march->toys[i])) {
            return i;
        }
    }
    return -1;
}

static bool would_leave_field(const March *march, int across)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        const int x = march->toys[i].place.x + across;
        if (march->toys[i].kind != TOY_NONE &&
            (x - TOY_WIDTH / 2 < FIELD_LEFT || x + TOY_WIDTH / 2 > FIELD_RIGHT)) {
            return true;
        }
    }
    return false;
}

static void count_stride(March *march, Events *events)
{
    march->strides++;
    if (march->beat_ticks == 0) {
        events_add_at(events, &INVADERS_BEATS[march->beats % BEAT_NOTES],
                      (Vec2){FIELD_MIDDLE, FIELD_TOP});
        march->beats++;
        march->beat_ticks = MIN_BEAT_TICKS;
    }
}

/* Looking before the stride, and not after it, keeps every toy inside the field. */
static void begin_stride(March *march, int step, Events *events)
{
    march->is_dropping = would_leave_field(march, march->direction * step);
    if (march->is_dropping) {
        march->direction = -march->direction;
    }
    march->next = 0;
    march->stride_ticks = 0;
    count_stride(march, events);
}

static Point after_step(const March *march, Point from, int step)
{
    return march->is_dropping ? (Point){from.x, from.y + MARCH_DROP}
                              : (Point){from.x + march->direction * step, from.y};
}

/* An empty place keeps up, and takes no time to. */
static void skip_gaps(March *march, int step)
{
    while (march->next < TOY_COUNT && march->toys[march->next].kind == TOY_NONE) {
        Toy *const gap = &march->toys[march->next++];
        gap->place = after_step(march, gap->place, step);
    }
}

static void step_next_toy(March *march, int step, int tick, Events *events)
{
    march->stride_ticks++;
    skip_gaps(march, step);
    if (march->next == TOY_COUNT && march->stride_ticks >= MIN_STRIDE_TICKS) {
        begin_stride(march, step, events);
        skip_gaps(march, step);
    }
    if (march->next == TOY_COUNT) {
        return;
    }
    Toy *const toy = &march->toys[march->next++];
    toy->place = after_step(march, toy->place, step);
    if (!toy->is_away) {
        toy->previous = toy->center;
        toy->center = after_step(march, toy->center, step);
        toy->stepped_tick = tick;
    }
}

/* Like the march, it quickens as toys go. */
static void glide(March *march, const Wave *wave, int tick, Events *events)
{
    const float left = (float)march_count(march) / (float)max_int(wave_toy_count(wave), 1);
    const float hurry = 1.0f + GLIDE_HURRY * (1.0f - min_float(left, 1.0f));
    march->glide_ticks++;
    march->travel += GLIDE_PER_STEP * (float)wave->step * hurry;
    if (march->travel > (float)(march->strides * GLIDE_STRIDE)) {
        count_stride(march, events);
    }
    glide_toys(march, wave, tick);
}

void march_advance(March *march, const Wave *wave, int tick, Events *events)
{
    march->beat_ticks = max_int(march->beat_ticks - 1, 0);
    if (is_gliding(march)) {
        glide(march, wave, tick, events);
    } else {
        step_next_toy(march, wave->step, tick, events);
    }
}
