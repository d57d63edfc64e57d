/* BUBBLES_SHOTS sets how many random shots are made. */
#include <stdlib.h>

#include "fixture.h"
#include "games/bubbles/deal.h"

static const float HIT_DISTANCE = 0.82f * 48.0f;
static const int SHOTS_PER_BOARD = 10;

static void a_bank_shot_mirrors_in_the_wall(void **state)
{
    (void)state;
    const Board board = {.left = 448};
    const Shot shot = shot_trace(&board, (Vec2){640, 640}, 45.0f);
    assert_int_equal(shot.point_count, 4);
    check_vec2_near("right wall", shot.points[1], (Vec2){808, 472}, 0.05f);
    check_vec2_near("left wall", shot.points[2], (Vec2){472, 136}, 0.05f);
    check_vec2_near("ceiling", shot.points[3], (Vec2){500, 108}, 0.05f);
    assert_int_equal(shot.cell.row, 0);
    assert_int_equal(shot.cell.column, 1);
}

static void a_shot_slips_past_at_40_pixels_but_not_at_39(void **state)
{
    (void)state;
    Board board = {0};
    board_set(&board, (HexCell){0, 0}, 1);
    board_set(&board, (HexCell){1, 0}, 1); /* its centre is at x = 48 */
    assert_int_equal(shot_trace(&board, (Vec2){88, 640}, 0.0f).cell.row, 0);
    assert_int_equal(shot_trace(&board, (Vec2){87, 640}, 0.0f).cell.row, 1);
}

static Board random_board(Rng *rng)
{
    Board board = {.left = 448};
    board.drops = rng_int(rng, 0, 4);
    board.starts_short = rng_int(rng, 0, 1) == 1;
    const int rows = rng_int(rng, 1, BOARD_SAFE_ROWS - board.drops);
    const int percent_full = rng_int(rng, 40, 95);
    const int colors = rng_int(rng, 2, BUBBLE_COLORS);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < hex_row_length(board_grid(&board), row); column++) {
            if (row + column == 0 || rng_int(rng, 1, 100) <= percent_full) {
                board_set(&board, (HexCell){row, column}, (BubbleColor)rng_int(rng, 1, colors));
            }
        }
    }
    const Cluster loose = board_loose(&board);
    for (int i = 0; i < loose.count; i++) {
        board_set(&board, loose.cells[i], 0);
    }
    return board;
}

static float distance_to_leg(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 leg = vec2_subtract(to, from);
    const float along =
        vec2_dot(vec2_subtract(point, from), leg) / max_float(vec2_dot(leg, leg), 1e-6f);
    return vec2_distance(point, vec2_lerp(from, to, clamp_float(along, 0.0f, 1.0f)));
}

static void check_path(const Board *board, const Shot *shot)
{
    const Cluster bubbles = board_bubbles(board);
    for (int leg = 1; leg < shot->point_count; leg++) {
        const Vec2 end = shot->points[leg];
        assert_true(end.x > 471.9f && end.x < 808.1f &&
                    end.y > 107.9f + 42.0f * (float)board->drops);
        for (int i = 0; i < bubbles.count; i++) {
            assert_true(distance_to_leg(board_center(board, bubbles.cells[i]),
                                        shot->points[leg - 1], end) > HIT_DISTANCE - 0.05f);
        }
    }
    assert_true(hex_is_valid(board_grid(board), shot->cell));
    assert_int_equal(board_color(board, shot->cell), 0);
    /* Nearer than this, settling cannot hop over a bubble. */
    assert_true(vec2_distance(shot->points[shot->point_count - 1],
                              board_center(board, shot->cell)) < HIT_DISTANCE);
}

/* By distance alone, so that it shares nothing with the flood fill. */
static void check_all_hang(const Board *board)
{
    Cluster all = board_bubbles(board);
    int held = 0;
    while (held < all.count && all.cells[held].row == 0) {
        held++;
    }
    for (int holder = 0; holder < held; holder++) {
        const Vec2 center = board_center(board, all.cells[holder]);
        for (int i = held; i < all.count; i++) {
            const HexCell cell = all.cells[i];
            if (vec2_distance(center, board_center(board, cell)) < 49.0f) {
                all.cells[i] = all.cells[held];
                all.cells[held++] = cell;
            }
        }
    }
    assert_int_equal(held, all.count);
}

static void check_one_shot(Well *well, const BubblesLevel *level, float aim_degrees)
{
    Events ignored = {0};
    well->aim_degrees = aim_degrees;
    well->since[SINCE_LANDED] = RELOAD_TICKS;
    const Well before = *well;
    const Shot guide = well_aimed_shot(well);
    check_path(&well->board, &guide);
    well_step(well, level, (Controls){.pressed = button_bit(BUTTON_ACTION)}, &ignored);
    while (well->flying != 0) {
        well_step(well, level, (Controls){0}, &ignored);
    }
    const int gone = board_bubbles(&before.board).count + 1 - board_bubbles(&well->board).count;
    int popped = 0;
    for (int i = 0; i < gone; i++) {
        popped += !well->leavers[(before.cleared + i) % BOARD_CELLS].falls;
    }
    const int fallen = gone - popped;
    assert_int_equal(well->cleared - before.cleared, gone);
    assert_int_equal(well->score - before.score,
                     10 * popped + (fallen == 0 ? 0 : 10 << min_int(fallen, 10)));
    if (gone == 0) {
        assert_int_equal(board_color(&well->board, guide.cell), before.loaded);
    } else {
        assert_true(popped >= 3);
        check_vec2_near("first pop", well->leavers[before.cleared % BOARD_CELLS].position,
                        board_center(&before.board, guide.cell), 0.0f);
    }
    check_all_hang(&well->board);
}

static void random_shots_land_where_the_guide_says_and_score_once(void **state)
{
    (void)state;
    const char *const wanted = getenv("BUBBLES_SHOTS");
    const long total = wanted == NULL ? 100000 : strtol(wanted, NULL, 10);
    Rng rng = rng_from_seed(3);
    long shots = 0;
    while (shots < total) {
        const BubblesLevel level = {.drop_shots = 7, .fastest_drop_shots = 7};
        const Board board = random_board(&rng);
        Well well = {0};
        well_start(&well, &level, 448, rng_next(&rng));
        well.board = board;
        well.board.left = 448;
        deal_refresh(&well, &level);
        while (well.shots < SHOTS_PER_BOARD && !well_is_clear(&well) &&
               !well_has_overflowed(&well)) {
            check_one_shot(&well, &level, rng_float(&rng, -80.0f, 80.0f));
            shots++;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bank_shot_mirrors_in_the_wall),
        cmocka_unit_test(a_shot_slips_past_at_40_pixels_but_not_at_39),
        cmocka_unit_test(random_shots_land_where_the_guide_says_and_score_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
