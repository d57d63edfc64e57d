#include "collide/hex.h"

#include "core/rng.h"
#include "support/check.h"

enum {
    MAX_SIDE = 7,
    MAX_CELLS = MAX_SIDE * MAX_SIDE
};

static const HexGrid LONG_FIRST = {{100, 50}, 40, .columns = 3, .rows = 3};
static const HexGrid SHORT_FIRST = {{-10, 0}, 10, .columns = 3, .rows = 3, .starts_short = true};

static void cells_are_where_the_rows_put_them(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        const HexGrid *grid;
        HexCell cell;
        Vec2 center;
        bool valid;
    } cases[] = {
        {"the corner", &LONG_FIRST, {0, 0}, {120, 70}, true},
        {"a short row is set in", &LONG_FIRST, {1, 1}, {180, 104.641f}, true},
        {"past a short row", &LONG_FIRST, {1, 2}, {220, 104.641f}, false},
        {"the last cell", &LONG_FIRST, {2, 2}, {200, 139.282f}, true},
        {"below the last row", &LONG_FIRST, {3, 0}, {140, 173.923f}, false},
        {"above the ceiling", &LONG_FIRST, {-1, 0}, {140, 35.359f}, false},
        {"left of the wall", &LONG_FIRST, {0, -1}, {80, 70}, false},
        {"a short first row", &SHORT_FIRST, {0, 0}, {0, 5}, true},
        {"a long second row", &SHORT_FIRST, {1, 2}, {15, 13.660f}, true},
    };
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        check_vec2_near(cases[i].name, hex_center(*cases[i].grid, cases[i].cell), cases[i].center,
                        0.001f);
        assert_int_equal(hex_is_valid(*cases[i].grid, cases[i].cell), cases[i].valid);
    }
}

static void a_ball_rests_in_the_nearest_cell_that_holds_it(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        uint8_t contents[9];
        Vec2 position;
        HexSearch expected;
    } cases[] = {
        {"only the ceiling holds on an empty board", {0}, {200, 140}, {true, {0, 2}}},
        {"a tie goes to the first", {0}, {140, 70}, {true, {0, 0}}},
        {"a full cell is passed over", {5}, {120, 80}, {true, {1, 0}}},
        {"a loose cell is passed over", {5}, {120, 140}, {true, {1, 0}}},
        {"an unused byte is no neighbour", {0, 0, 0, 0, 0, 1}, {200, 140}, {true, {0, 2}}},
        {"a full board", {1, 1, 1, 1, 1, 0, 1, 1, 1}, {220, 105}, {false, {0, 0}}},
    };
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        const HexSearch got = hex_nearest_free(LONG_FIRST, cases[i].contents, cases[i].position);
        const HexSearch want = cases[i].expected;
        if (got.found != want.found || got.cell.row != want.cell.row ||
            got.cell.column != want.cell.column) {
            fail_msg("%s: row %d, column %d", cases[i].name, got.cell.row, got.cell.column);
        }
    }
}

static HexCell cell_at(HexGrid grid, int index)
{
    return (HexCell){index / grid.columns, index % grid.columns};
}

/* The reference: it finds neighbours with a ruler, and checks the library's list on the way. */
static bool holds_by_measuring(HexGrid grid, const uint8_t *contents, int index)
{
    const HexCell cell = cell_at(grid, index);
    const HexNeighbors neighbors = hex_neighbors(grid, cell);
    bool held = cell.row == 0;
    int count = 0;
    for (int i = 0; i < grid.rows * grid.columns; i++) {
        const float gap = vec2_distance(hex_center(grid, cell), hex_center(grid, cell_at(grid, i)));
        if (i != index && hex_is_valid(grid, cell_at(grid, i)) && gap < 1.5f * grid.diameter) {
            check_near("neighbours touch", gap, grid.diameter, 0.001f);
            assert_int_equal(hex_index(grid, neighbors.cells[count++]), i);
            held = held || contents[i] != 0;
        }
    }
    assert_int_equal(neighbors.count, count);
    return held && contents[index] == 0;
}

static void random_boards_agree_with_a_ruler(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(3);
    for (int trial = 0; trial < 2000; trial++) {
        HexGrid grid = {.starts_short = trial % 2 == 0};
        grid.origin.x = rng_float(&rng, -200, 200);
        grid.origin.y = rng_float(&rng, -200, 200);
        grid.diameter = rng_float(&rng, 5, 60);
        grid.columns = rng_int(&rng, 2, MAX_SIDE);
        grid.rows = rng_int(&rng, 1, MAX_SIDE);
        Vec2 position = grid.origin;
        position.x += grid.diameter * rng_float(&rng, -1, MAX_SIDE + 1);
        position.y += grid.diameter * rng_float(&rng, -1, MAX_SIDE + 1);
        uint8_t contents[MAX_CELLS];
        for (int i = 0; i < MAX_CELLS; i++) {
            contents[i] = rng_int(&rng, 0, 9) < trial % 11;
        }
        float least = INFINITY;
        for (int i = 0; i < grid.rows * grid.columns; i++) {
            if (hex_is_valid(grid, cell_at(grid, i)) && holds_by_measuring(grid, contents, i)) {
                least = fminf(least, vec2_distance(position, hex_center(grid, cell_at(grid, i))));
            }
        }
        const HexSearch search = hex_nearest_free(grid, contents, position);
        assert_int_equal(search.found, least < INFINITY);
        if (search.found) {
            assert_true(hex_is_valid(grid, search.cell));
            assert_true(holds_by_measuring(grid, contents, hex_index(grid, search.cell)));
            check_near("nearest", vec2_distance(position, hex_center(grid, search.cell)), least, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_where_the_rows_put_them),
        cmocka_unit_test(a_ball_rests_in_the_nearest_cell_that_holds_it),
        cmocka_unit_test(random_boards_agree_with_a_ruler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
