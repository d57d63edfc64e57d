#include "collide/tracker.h"

#include <limits.h>

#include "collide/grid.h"
#include "core/scalar.h"
#include "shapes.h"

enum {
    MAX_BOXES = 64,
    MAX_PAIRS = MAX_BOXES * (MAX_BOXES - 1) / 2,
    TICKS = 120,
};

/* Boxes that drift. Each "one in" is a chance for each box on each tick, or 0 for never. */
typedef struct {
    const char *name;
    Point center;
    int reach, max_size, max_speed;
    int one_in_turns, one_in_jumps, one_in_resizes, one_in_goes_wild;
    bool count_changes;
} Scene;

static const Scene scenes[] = {
    {"standing still", .reach = 100, .max_size = 30},
    {"drifting", .reach = 150, .max_size = 30, .max_speed = 3},
    {"creeping on single pixels", .reach = 10, .max_size = 2, .max_speed = 1},
    {"racing", .reach = 400, .max_size = 60, .max_speed = 30},
    {"turning", .reach = 100, .max_size = 30, .max_speed = 3, .one_in_turns = 30},
    {"a few jumping", .reach = 80, .max_size = 40, .max_speed = 1, .one_in_jumps = 100},
    {"all jumping", .reach = 200, .max_size = 40, .one_in_jumps = 1},
    {"growing and vanishing", .reach = 80, .max_size = 30, .max_speed = 1, .one_in_resizes = 40},
    {"coming and going", .reach = 80, .max_size = 30, .max_speed = 1, .count_changes = true},
    {"all in a heap", .reach = 5, .max_size = 90, .max_speed = 1},
    {"among giants", .reach = 90, .max_size = 30, .max_speed = 2, .one_in_goes_wild = 300},
    {"at the top of int", {INT_MAX, INT_MAX}, 150, 30, .max_speed = 2, .one_in_jumps = 200},
    {"at the bottom of int", {INT_MIN, INT_MIN}, 150, 30, .max_speed = 2, .one_in_jumps = 200},
};

typedef struct {
    Box boxes[MAX_BOXES];
    Point steps[MAX_BOXES];
    int count;
} Drifters;

static bool happens(Rng *rng, int one_in)
{
    return one_in > 0 && rng_int(rng, 1, one_in) == 1;
}

static Point random_point(Rng *rng, int reach)
{
    const Box box = random_box(rng, reach, 0, 0);
    return (Point){box.x, box.y};
}

static Box moved(Box box, Point step)
{
    const double x = (double)box.x + step.x;
    const double y = (double)box.y + step.y;
    return box_from_edges(x, y, x + box.w, y + box.h);
}

static Box placed_box(Rng *rng, const Scene *scene)
{
    return moved(random_box(rng, scene->reach, 1, scene->max_size), scene->center);
}

static Box wild_box(Rng *rng)
{
    const double edges[] = {INT_MIN, INT_MIN + 1.0, INT_MIN / 2.0, -1, 0, 50, INT_MAX - 1, INT_MAX};
    double picks[4];
    for (int i = 0; i < COUNT_OF(picks); i++) {
        picks[i] = edges[rng_int(rng, 0, COUNT_OF(edges) - 1)];
    }
    return box_from_edges(fmin(picks[0], picks[1]), fmin(picks[2], picks[3]),
                          fmax(picks[0], picks[1]), fmax(picks[2], picks[3]));
}

static Drifters start_scene(Rng *rng, const Scene *scene)
{
    Drifters drifters = {.count = MAX_BOXES};
    for (int i = 0; i < MAX_BOXES; i++) {
        drifters.boxes[i] = placed_box(rng, scene);
        drifters.steps[i] = random_point(rng, scene->max_speed);
    }
    return drifters;
}

static void play_tick(Rng *rng, const Scene *scene, Drifters *drifters)
{
    for (int i = 0; i < MAX_BOXES; i++) {
        Box *const box = &drifters->boxes[i];
        *box = moved(*box, drifters->steps[i]);
        if (happens(rng, scene->one_in_turns)) {
            drifters->steps[i] = random_point(rng, scene->max_speed);
        }
        if (happens(rng, scene->one_in_jumps)) {
            *box = placed_box(rng, scene);
        }
        if (happens(rng, scene->one_in_resizes)) {
            const Box size = random_box(rng, 0, -10, scene->max_size);
            *box = moved(size, (Point){box->x, box->y});
        }
        if (happens(rng, scene->one_in_goes_wild)) {
            *box = wild_box(rng);
        }
    }
    if (scene->count_changes) {
        const int change = happens(rng, 30) ? MAX_BOXES : 3;
        drifters->count = clamp_int(drifters->count + rng_int(rng, -change, change), 0, MAX_BOXES);
    }
}

/* Compares the tracker with testing every box against every other. Returns the number of pairs. */
static size_t expect_all_pairs(const char *name, Tracker *tracker, const Drifters *drifters,
                               size_t capacity)
{
    const size_t count = (size_t)drifters->count;
    bool is_missing[MAX_BOXES][MAX_BOXES] = {0};
    int expected = 0;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            is_missing[a][b] = box_overlaps(drifters->boxes[a], drifters->boxes[b]);
            expected += is_missing[a][b];
        }
    }
    Pair pairs[MAX_PAIRS + 1];
    const Pair fence = {99, 99};
    pairs[capacity] = fence;
    const size_t total =
        tracker_find_pairs(tracker, drifters->boxes, count, capacity > 0 ? pairs : NULL, capacity);
    expect_int(name, (int)total, expected);
    assert_memory_equal(&pairs[capacity], &fence, sizeof fence);
    for (size_t i = 0; i < total && i < capacity; i++) {
        assert_true(pairs[i].a < count && pairs[i].b < count);
        expect_int(name, is_missing[pairs[i].a][pairs[i].b], true);
        is_missing[pairs[i].a][pairs[i].b] = false;
    }
    return total;
}

static void play_scene(Rng *rng, const Scene *scene, Tracker *tracker)
{
    Drifters drifters = start_scene(rng, scene);
    size_t pairs_seen = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        play_tick(rng, scene, &drifters);
        const int capacity = happens(rng, 4) ? rng_int(rng, 0, 12) : MAX_PAIRS;
        pairs_seen += expect_all_pairs(scene->name, tracker, &drifters, (size_t)capacity);
    }
    expect_int(scene->name, pairs_seen > 0, true);
}

static void agrees_with_all_pairs_on_every_tick(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(21);
    for (int trial = 0; trial < 4 * COUNT_OF(scenes); trial++) {
        Tracker *const tracker = tracker_create(MAX_BOXES);
        play_scene(&rng, &scenes[trial % COUNT_OF(scenes)], tracker);
        tracker_free(tracker);
    }
}

static void one_tracker_can_go_from_scene_to_scene(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(22);
    Tracker *const tracker = tracker_create(MAX_BOXES);
    for (int trial = 0; trial < 40; trial++) {
        play_scene(&rng, &scenes[rng_int(&rng, 0, COUNT_OF(scenes) - 1)], tracker);
    }
    tracker_free(tracker);
}

static void two_strays_find_each_other_whatever_the_room_for_pairs(void **state)
{
    (void)state;
    for (size_t capacity = 0; capacity <= 4; capacity++) {
        Drifters row = {.count = MAX_BOXES};
        for (int i = 0; i < MAX_BOXES; i++) {
            row.boxes[i] = (Box){100 * i, 0, 10, 10};
        }
        Tracker *const tracker = tracker_create(MAX_BOXES);
        for (int tick = 0; tick < 10; tick++) {
            assert_int_equal(expect_all_pairs("apart", tracker, &row, capacity), 0);
        }
        row.boxes[40] = (Box){705, 5, 10, 10};
        row.boxes[3] = (Box){709, 9, 10, 10};
        assert_int_equal(expect_all_pairs("both on box 7", tracker, &row, capacity), 3);
        tracker_free(tracker);
    }
}

static void boxes_beyond_the_limit_are_left_out(void **state)
{
    (void)state;
    const Box boxes[] = {{0, 0, 5, 5}, {1, 1, 5, 5}, {2, 2, 5, 5}};
    const size_t pairs_among_first[] = {0, 0, 1, 3};
    for (size_t limit = 0; limit <= COUNT_OF(boxes); limit++) {
        Tracker *const tracker = tracker_create(limit);
        for (int tick = 0; tick < TICKS; tick++) {
            assert_int_equal(tracker_find_pairs(tracker, boxes, COUNT_OF(boxes), NULL, 0),
                             pairs_among_first[limit]);
        }
        assert_int_equal(tracker_find_pairs(tracker, NULL, 0, NULL, 0), 0);
        tracker_free(tracker);
    }
}

static void too_large_a_tracker_is_null(void **state)
{
    (void)state;
    assert_null(tracker_create(GRID_MAX_BOXES + 1));
    assert_null(tracker_create(SIZE_MAX));
    tracker_free(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_all_pairs_on_every_tick),
        cmocka_unit_test(one_tracker_can_go_from_scene_to_scene),
        cmocka_unit_test(two_strays_find_each_other_whatever_the_room_for_pairs),
        cmocka_unit_test(boxes_beyond_the_limit_are_left_out),
        cmocka_unit_test(too_large_a_tracker_is_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
