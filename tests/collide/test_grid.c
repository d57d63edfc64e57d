#include "collide/grid.h"

#include <limits.h>
#include <stdlib.h>

#include "shapes.h"

enum {
    MAX_BOXES = 120,
    MAX_PAIRS = MAX_BOXES * (MAX_BOXES - 1) / 2,
    BILLION = 1000000000,
};

/* 0 meets 1 and 3; 1 meets 3; 2 is far away; 4 only touches 0. */
static const Box scene[] = {
    {0, 0, 10, 10}, {5, 5, 10, 10}, {20, 10, 10, 10}, {6, 6, 2, 2}, {0, 10, 5, 5},
};

static void expect_near(const Grid *grid, const Box *boxes, size_t count, Box area)
{
    uint32_t found[MAX_BOXES];
    const size_t total = grid_find_near(grid, area, found, MAX_BOXES);
    assert_in_range(total, 0, count);
    int times_found[MAX_BOXES] = {0};
    for (size_t i = 0; i < total; i++) {
        assert_true(found[i] < count);
        times_found[found[i]]++;
    }
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(times_found[i], box_overlaps(boxes[i], area));
    }
}

static void expect_portable_agrees(const Grid *grid, const Box *boxes, size_t count,
                                   const Pair *pairs, size_t total)
{
    Grid *const portable = grid_create(count);
    grid_use_portable_sweep(portable);
    Pair *const same = calloc(total + 1, sizeof *same);
    assert_int_equal(grid_find_pairs(portable, boxes, count, same, total), total);
    assert_memory_equal(same, pairs, total * sizeof *same);
    assert_int_equal(grid_tests_made(portable), grid_tests_made(grid));
    assert_int_equal(grid_find_pairs(portable, boxes, count, NULL, 0), total);
    free(same);
    grid_free(portable);
}

/* Compares the grid with testing every box against every other. Returns the number of pairs. */
static size_t expect_all_pairs(Grid *grid, const Box *boxes, size_t count)
{
    Pair pairs[MAX_PAIRS];
    const size_t total = grid_find_pairs(grid, boxes, count, pairs, MAX_PAIRS);
    assert_in_range(total, 0, MAX_PAIRS);
    expect_portable_agrees(grid, boxes, count, pairs, total);
    int times_found[MAX_BOXES][MAX_BOXES] = {0};
    for (size_t i = 0; i < total; i++) {
        assert_true(pairs[i].a < pairs[i].b && pairs[i].b < count);
        times_found[pairs[i].a][pairs[i].b]++;
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            assert_int_equal(times_found[a][b], box_overlaps(boxes[a], boxes[b]));
        }
        expect_near(grid, boxes, count, boxes[a]);
    }
    return total;
}

typedef struct {
    const char *name;
    size_t count;
    Box boxes[4];
    int pair_count;
} PairsCase;

static const PairsCase cases[] = {
    {"no boxes", 0, {{0}}, 0},
    {"one box", 1, {{0, 0, 5, 5}}, 0},
    {"only empty boxes", 3, {{0, 0, 0, 0}, {0, 0, 5, 0}, {3, 3, -5, -5}}, 0},
    {"an empty box among others", 3, {{0, 0, 5, 5}, {2, 2, 0, 0}, {4, 4, 5, 5}}, 1},
    {"touching tiles", 4, {{0, 0, 5, 5}, {5, 0, 5, 5}, {0, 5, 5, 5}, {5, 5, 5, 5}}, 0},
    {"one huge box", 3, {{0, 0, 1, 1}, {-BILLION, -BILLION, INT_MAX, INT_MAX}, {9, 9, 1, 1}}, 2},
    {"a billion pixels apart", 3, {{0, 0, 2, 2}, {BILLION, BILLION, 2, 2}, {1, 1, 2, 2}}, 1},
    {"giants at the end of int",
     2,
     {{0, 0, INT_MAX, INT_MAX}, {9, 9, INT_MAX - 9, INT_MAX - 9}},
     1},
    {"opposite corners of int", 2, {{INT_MIN, INT_MIN, 1, 1}, {INT_MAX - 1, INT_MAX - 1, 1, 1}}, 0},
    {"wide and tall at the corners of int",
     3,
     {{INT_MIN, INT_MIN, INT_MAX, 1}, {INT_MIN, INT_MIN, 1, 1}, {INT_MAX - 1, INT_MAX - 1, 1, 1}},
     1},
};

static void awkward_scenes_fit_a_grid_with_no_room_to_spare(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const PairsCase *const test = &cases[i];
        Grid *const grid = grid_create(test->count);
        const size_t total = expect_all_pairs(grid, test->boxes, test->count);
        expect_int(test->name, (int)total, test->pair_count);
        expect_near(grid, test->boxes, test->count, (Box){INT_MIN, INT_MIN, INT_MAX, INT_MAX});
        expect_near(grid, test->boxes, test->count, (Box){0, 0, INT_MAX, INT_MAX});
        grid_free(grid);
    }
}

static void boxes_on_one_spot_all_meet(void **state)
{
    (void)state;
    Box boxes[MAX_BOXES];
    for (int i = 0; i < MAX_BOXES; i++) {
        boxes[i] = (Box){-7, 7, 30, 30};
    }
    Grid *const grid = grid_create(MAX_BOXES);
    assert_int_equal(expect_all_pairs(grid, boxes, MAX_BOXES), MAX_PAIRS);
    assert_int_equal(grid_tests_made(grid), MAX_PAIRS);
    grid_free(grid);
}

static void counts_everything_but_writes_only_what_fits(void **state)
{
    (void)state;
    Grid *const grid = grid_create(COUNT_OF(scene));
    assert_int_equal(grid_find_pairs(grid, scene, COUNT_OF(scene), NULL, 0), 3);
    Pair pairs[3] = {[2] = {99, 99}};
    assert_int_equal(grid_find_pairs(grid, scene, COUNT_OF(scene), pairs, 2), 3);
    const Pair expected_pairs[] = {{0, 1}, {0, 3}, {99, 99}};
    assert_memory_equal(pairs, expected_pairs, sizeof pairs);

    uint32_t found[3] = {[2] = 99};
    assert_int_equal(grid_find_near(grid, (Box){7, 7, 1, 1}, found, 2), 3);
    const uint32_t expected_found[] = {0, 1, 99};
    assert_memory_equal(found, expected_found, sizeof found);
    grid_free(grid);
}

static void boxes_beyond_the_limit_are_left_out(void **state)
{
    (void)state;
    Grid *const grid = grid_create(2);
    assert_int_equal(grid_find_pairs(grid, scene, COUNT_OF(scene), NULL, 0), 1);
    grid_free(grid);
}

static void too_large_a_grid_is_null(void **state)
{
    (void)state;
    assert_null(grid_create(GRID_MAX_BOXES + 1));
    assert_null(grid_create(SIZE_MAX));
    grid_free(NULL);
}

static void remembers_the_boxes_as_they_were_at_the_last_call(void **state)
{
    (void)state;
    Grid *const grid = grid_create(1);
    const Box area = {0, 0, 10, 10};
    assert_int_equal(grid_find_near(grid, area, NULL, 0), 0);
    Box box = area;
    grid_find_pairs(grid, &box, 1, NULL, 0);
    box.x = 500;
    assert_int_equal(grid_find_near(grid, area, NULL, 0), 1);
    grid_find_pairs(grid, NULL, 0, NULL, 0);
    assert_int_equal(grid_find_near(grid, area, NULL, 0), 0);
    grid_free(grid);
}

static void cells_are_fitted_to_the_typical_box(void **state)
{
    (void)state;
    Grid *const grid = grid_create(2);
    assert_int_equal(grid_cells(grid).columns, 0);
    grid_find_pairs(grid, (const Box[]){{-5, 7, 16, 5}, {20, 45, 16, 5}}, 2, NULL, 0);
    /* 16 wide; 6 times 5 tall, rounded up to 32. The boxes span 41 by 43. */
    const GridCells cells = grid_cells(grid);
    const Box first_cell = {cells.origin.x, cells.origin.y, cells.cell_width, cells.cell_height};
    expect_box("first cell", first_cell, (Box){-5, 7, 16, 32});
    assert_int_equal(cells.columns, 3);
    assert_int_equal(cells.rows, 2);
    grid_free(grid);
}

static void counts_the_pairs_it_compares(void **state)
{
    (void)state;
    /* In one strip: a hit, a box below both that is compared with both, and one far right. */
    const Box boxes[] = {{0, 0, 8, 8}, {1, 1, 8, 8}, {2, 20, 8, 8}, {40, 0, 8, 8}};
    Grid *const grid = grid_create(COUNT_OF(boxes));
    assert_int_equal(grid_tests_made(grid), 0);
    assert_int_equal(grid_find_pairs(grid, boxes, COUNT_OF(boxes), NULL, 0), 1);
    assert_int_equal(grid_tests_made(grid), 3);
    grid_find_pairs(grid, boxes, 1, NULL, 0);
    assert_int_equal(grid_tests_made(grid), 0);
    grid_free(grid);
}

static void one_odd_box_does_not_slow_a_crowd(void **state)
{
    (void)state;
    enum {
        SIDE = 320,
        CROWD = SIDE * SIDE
    };
    const struct {
        const char *name;
        Box box;
        int pair_count;
    } odd[] = {
        {"a giant", {-BILLION, -BILLION, INT_MAX, INT_MAX}, CROWD - 1},
        {"a stray below", {BILLION, BILLION, 32, 32}, 0},
        {"a stray above", {-BILLION, -BILLION, 32, 32}, 0},
    };
    Box *const boxes = calloc(CROWD, sizeof *boxes);
    for (int i = 0; i < CROWD; i++) {
        boxes[i] = (Box){i % SIDE * 100, i / SIDE * 100, 32, 32};
    }
    Grid *const grid = grid_create(CROWD);
    for (int i = 0; i < COUNT_OF(odd); i++) {
        boxes[0] = odd[i].box;
        const size_t total = grid_find_pairs(grid, boxes, CROWD, NULL, 0);
        expect_int(odd[i].name, (int)total, odd[i].pair_count);
        assert_in_range(grid_tests_made(grid), total, 4 * CROWD);
    }
    grid_free(grid);
    free(boxes);
}

static void many_tall_boxes_make_the_strips_taller(void **state)
{
    (void)state;
    Box boxes[MAX_BOXES];
    for (int i = 0; i < MAX_BOXES; i++) {
        boxes[i] = i < 20 ? (Box){4 * i, 0, 4, BILLION} : (Box){0, 20 * i, 4, 4};
    }
    Grid *const grid = grid_create(MAX_BOXES);
    assert_int_equal(expect_all_pairs(grid, boxes, MAX_BOXES), MAX_BOXES - 20);
    /* Each tall box is in every strip, and there is room for 2 * 120 + 16 entries. */
    assert_in_range(grid_cells(grid).rows, 1, 7);
    grid_free(grid);
}

static void the_order_depends_only_on_the_boxes(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(11);
    Box boxes[MAX_BOXES];
    for (int i = 0; i < MAX_BOXES; i++) {
        boxes[i] = random_box(&rng, 200, 1, 20);
    }
    Grid *const fresh = grid_create(MAX_BOXES);
    Grid *const used = grid_create(10 * MAX_BOXES);
    grid_find_pairs(used, scene, COUNT_OF(scene), NULL, 0);
    Pair first[MAX_PAIRS] = {0};
    Pair second[MAX_PAIRS] = {0};
    const size_t total = grid_find_pairs(fresh, boxes, MAX_BOXES, first, MAX_PAIRS);
    assert_true(total > 1);
    assert_int_equal(grid_find_pairs(used, boxes, MAX_BOXES, second, MAX_PAIRS), total);
    assert_memory_equal(first, second, total * sizeof first[0]);
    grid_free(fresh);
    grid_free(used);
}

static void agrees_with_all_pairs_on_random_scenes(void **state)
{
    (void)state;
    const int reaches[] = {3, 40, 300, 5000};
    Rng rng = rng_from_seed(12);
    Grid *const grid = grid_create(MAX_BOXES);
    for (int trial = 0; trial < 300; trial++) {
        const int reach = reaches[trial % COUNT_OF(reaches)];
        const int max_size = rng_int(&rng, 1, 80);
        const size_t count = (size_t)rng_int(&rng, 2, MAX_BOXES);
        Box boxes[MAX_BOXES];
        for (size_t i = 0; i < count; i++) {
            boxes[i] = random_box(&rng, reach, -1, max_size);
        }
        if (trial % 5 == 0) {
            boxes[0] = random_box(&rng, BILLION, 1, 10);
        }
        if (trial % 7 == 0) {
            boxes[1] = random_box(&rng, reach, 1, BILLION);
        }
        expect_all_pairs(grid, boxes, count);
        for (int query = 0; query < 10; query++) {
            expect_near(grid, boxes, count, random_box(&rng, 2 * reach, -1, 2 * reach));
        }
    }
    grid_free(grid);
}

static void crowds_far_apart_cost_little_more_than_one(void **state)
{
    (void)state;
    enum {
        SIDE = 100,
        CROWD = SIDE * SIDE
    };
    const struct {
        Point shift;
        int one_in;
    } splits[] = {
        {{BILLION, 0}, 2}, {{0, -BILLION}, 2}, {{BILLION, BILLION}, 2}, {{-BILLION, BILLION}, 11}};
    Box *const boxes = calloc(CROWD, sizeof *boxes);
    Grid *const grid = grid_create(CROWD);
    for (int split = 0; split < COUNT_OF(splits); split++) {
        for (int i = 0; i < CROWD; i++) {
            const Point shift = i % splits[split].one_in == 0 ? splits[split].shift : (Point){0};
            boxes[i] = (Box){i % SIDE * 100 + shift.x, i / SIDE * 100 + shift.y, 32, 32};
        }
        assert_int_equal(grid_find_pairs(grid, boxes, CROWD, NULL, 0), 0);
        assert_in_range(grid_tests_made(grid), 0, 8 * CROWD);
    }
    grid_free(grid);
    free(boxes);
}

/* Crowds anywhere, the ends of int included, with a few strays, floors and walls among them. */
static void scatter_crowds(Rng *rng, Box *boxes, int count, int crowd_count, int reach)
{
    for (int crowd = 0; crowd < crowd_count; crowd++) {
        const Box place = random_box(rng, BILLION, 0, 0);
        const double scale = crowd % 3 == 0 ? 0 : 2.4;
        const double x = fmin(fmax(place.x * scale, INT_MIN), INT_MAX);
        const double y = fmin(fmax(place.y * scale, INT_MIN), INT_MAX);
        for (int i = crowd; i < count; i += crowd_count) {
            const Box box = random_box(rng, reach, 0, 30);
            boxes[i] = box_from_edges(floor(x) + box.x, floor(y) + box.y, floor(x) + box_right(box),
                                      floor(y) + box_bottom(box));
        }
    }
    for (int i = 0; i + 2 < count; i += count / 3) {
        const Box box = boxes[i];
        boxes[i] = box_from_edges(box.x, box.y, (double)box.x + BILLION, box.y + 20.0);
        boxes[i + 1] = box_from_edges(box.x, box.y, box.x + 20.0, (double)box.y + BILLION);
        boxes[i + 2] = random_box(rng, BILLION, 1, 30);
    }
    boxes[count - 1] = (Box){INT_MIN, INT_MIN, 5, 5};
}

static void agrees_with_all_pairs_on_crowds_far_apart(void **state)
{
    (void)state;
    enum {
        COUNT = 700
    };
    Rng rng = rng_from_seed(13);
    Grid *const grid = grid_create(COUNT);
    for (int trial = 0; trial < 24; trial++) {
        Box boxes[COUNT];
        scatter_crowds(&rng, boxes, COUNT, 1 + trial % 6, trial < 22 ? 200 : BILLION);
        const size_t total = grid_find_pairs(grid, boxes, COUNT, NULL, 0);
        size_t meetings = 0;
        for (int a = 0; a < COUNT; a++) {
            size_t near = 0;
            for (int b = 0; b < COUNT; b++) {
                near += box_overlaps(boxes[a], boxes[b]);
            }
            assert_int_equal(grid_find_near(grid, boxes[a], NULL, 0), near);
            meetings += near - !box_is_empty(boxes[a]);
        }
        assert_int_equal(2 * total, meetings);
    }
    grid_free(grid);
}

static void a_crowd_may_end_just_where_a_strip_begins(void **state)
{
    (void)state;
    enum {
        TWINS = 400
    };
    /* Strips are 256 pixels tall, so the second begins on the first crowd's last row. */
    const int tops[] = {0, 256, BILLION, BILLION + 255};
    Box boxes[2 * TWINS];
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        const int twin = i / 2;
        boxes[i] = (Box){twin * 40, tops[twin % COUNT_OF(tops)], 32, 32};
    }
    Grid *const grid = grid_create(COUNT_OF(boxes));
    assert_int_equal(grid_find_pairs(grid, boxes, COUNT_OF(boxes), NULL, 0), TWINS);
    assert_int_equal(grid_cells(grid).cell_height, 256);
    grid_free(grid);
}

static void floors_are_found_in_their_order_from_the_left(void **state)
{
    (void)state;
    Box boxes[MAX_BOXES];
    for (int i = 0; i < MAX_BOXES; i++) {
        boxes[i] = (Box){10 * i, 0, 8, 8};
    }
    boxes[0].w = 1000;
    boxes[20].w = 200;
    boxes[30].w = 1000;
    boxes[90].w = 1000;
    Grid *const grid = grid_create(MAX_BOXES);
    expect_all_pairs(grid, boxes, MAX_BOXES);
    uint32_t found[3];
    assert_int_equal(grid_find_near(grid, boxes[60], found, COUNT_OF(found)), 3);
    const uint32_t expected[] = {0, 30, 60};
    assert_memory_equal(found, expected, sizeof found);
    grid_free(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_scenes_fit_a_grid_with_no_room_to_spare),
        cmocka_unit_test(boxes_on_one_spot_all_meet),
        cmocka_unit_test(counts_everything_but_writes_only_what_fits),
        cmocka_unit_test(boxes_beyond_the_limit_are_left_out),
        cmocka_unit_test(too_large_a_grid_is_null),
        cmocka_unit_test(remembers_the_boxes_as_they_were_at_the_last_call),
        cmocka_unit_test(cells_are_fitted_to_the_typical_box),
        cmocka_unit_test(counts_the_pairs_it_compares),
        cmocka_unit_test(one_odd_box_does_not_slow_a_crowd),
        cmocka_unit_test(many_tall_boxes_make_the_strips_taller),
        cmocka_unit_test(the_order_depends_only_on_the_boxes),
        cmocka_unit_test(agrees_with_all_pairs_on_random_scenes),
        cmocka_unit_test(crowds_far_apart_cost_little_more_than_one),
        cmocka_unit_test(agrees_with_all_pairs_on_crowds_far_apart),
        cmocka_unit_test(a_crowd_may_end_just_where_a_strip_begins),
        cmocka_unit_test(floors_are_found_in_their_order_from_the_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
