#include "games/invaders/march.h"

#include <assert.h>

#include "games/invaders/cues.h"

March march_line_up(const Wave *wave)
{
    March march = {.direction = 1, .next = TOY_COUNT};
    for (int i = 0; i < TOY_COUNT; i++) {
        const int row = TOY_ROWS - 1 - i / TOY_COLUMNS;
        const int column = i % TOY_COLUMNS;
        const Point center = wave_place(wave, row, column);
        assert(wave->toys[row][column] < TOY_KIND_COUNT && "check a wave before playing it");
        march.toys[i] =
            (Toy){.kind = (ToyKind)wave->toys[row][column], .center = center, .previous = center};
    }
    return march;
}

Box toy_box(const Toy *toy)
{
    return toy->kind == TOY_NONE ? (Box){0}
                                 : box_around(point_to_vec2(toy->center), TOY_WIDTH, TOY_HEIGHT);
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
        if (march->toys[i].kind != TOY_NONE) {
            return i;
        }
    }
    return -1;
}

static bool would_leave_field(const March *march, int across)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        const Box box = toy_box(&march->toys[i]);
        if (!box_is_empty(box) &&
            (box.x + across < FIELD_LEFT || box_right(box) + across > FIELD_RIGHT)) {
            return true;
        }
    }
    return false;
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
    march->strides++;
    if (march->beat_ticks == 0) {
        events_add_at(events, &INVADERS_BEATS[march->beats % BEAT_NOTES],
                      (Vec2){FIELD_MIDDLE, FIELD_TOP});
        march->beats++;
        march->beat_ticks = MIN_BEAT_TICKS;
    }
}

static void skip_gaps(March *march)
{
    while (march->next < TOY_COUNT && march->toys[march->next].kind == TOY_NONE) {
        march->next++;
    }
}

void march_advance(March *march, int step, int tick, Events *events)
{
    march->stride_ticks++;
    march->beat_ticks = max_int(march->beat_ticks - 1, 0);
    skip_gaps(march);
    if (march->next == TOY_COUNT && march->stride_ticks >= MIN_STRIDE_TICKS) {
        begin_stride(march, step, events);
        skip_gaps(march);
    }
    if (march->next == TOY_COUNT) {
        return;
    }
    Toy *const toy = &march->toys[march->next++];
    toy->previous = toy->center;
    toy->stepped_tick = tick;
    if (march->is_dropping) {
        toy->center.y += MARCH_DROP;
    } else {
        toy->center.x += march->direction * step;
    }
}
