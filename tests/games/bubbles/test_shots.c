/* BUBBLES_SHOTS sets how many random shots are made. */
#include <stdlib.h>

#include "fixture.h"
#include "games/bubbles/deal.h"

static const float HIT_DISTANCE = 0.82f * 48.0f;
static const float PEG_DISTANCE = 0.82f * 24.0f + 11.0f;
static const int SHOTS_PER_BOARD = 10;

/* Boards take these in turn: no specials, each alone, and all together. */
static const char *const MIXES[] = {"",  "12", "*", "?",         "s",
                                    "@", "^",  "+", "12*?s@^++", "12*?s@^++"};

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

static BubbleColor random_bubble(Rng *rng, int colors, const char *mix)
{
    if (mix[0] != '\0' && rng_int(rng, 1, 4) == 1) {
        return bubbles_color_of(mix[rng_int(rng, 0, (int)strlen(mix) - 1)]);
    }
    return (BubbleColor)rng_int(rng, 1, colors);
}

static Board random_board(Rng *rng, const char *mix)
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
                board_set(&board, (HexCell){row, column}, random_bubble(rng, colors, mix));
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

static void check_misses(const Board *board, const Cluster *cells, const Shot *shot, float distance)
{
    for (int i = 0; i < cells->count; i++) {
        const Vec2 center = board_center(board, cells->cells[i]);
        for (int leg = 1; leg < shot->point_count; leg++) {
            assert_true(distance_to_leg(center, shot->points[leg - 1], shot->points[leg]) >
                        distance - 0.05f);
        }
    }
}

/* Off a peg, a shot keeps its speed along the peg's edge, and reverses the rest. */
static void check_peg_bounce(const Board *board, const Cluster *pegs, const Vec2 *at)
{
    const Vec2 in = vec2_normalize(vec2_subtract(at[0], at[-1]));
    const Vec2 out = vec2_normalize(vec2_subtract(at[1], at[0]));
    const bool is_measurable =
        vec2_distance(at[-1], at[0]) > 1.0f && vec2_distance(at[0], at[1]) > 1.0f;
    for (int i = 0; i < pegs->count; i++) {
        const Vec2 away = vec2_subtract(*at, board_center(board, pegs->cells[i]));
        if (fabsf(vec2_length(away) - PEG_DISTANCE) < 0.05f) {
            const Vec2 normal = vec2_normalize(away);
            const Vec2 mirrored =
                vec2_subtract(in, vec2_scale(normal, 2.0f * vec2_dot(in, normal)));
            assert_true(!is_measurable || vec2_distance(out, mirrored) < 0.01f);
            return;
        }
    }
    fail_msg("the shot bounced where there is no peg");
}

static void check_path(const Board *board, const Shot *shot)
{
    const Cluster bubbles = board_bubbles(board);
    const Cluster pegs = board_pegs(board);
    check_misses(board, &bubbles, shot, HIT_DISTANCE);
    check_misses(board, &pegs, shot, PEG_DISTANCE);
    for (int leg = 1; leg < shot->point_count; leg++) {
        const Vec2 end = shot->points[leg];
        assert_true(end.x > 471.9f && end.x < 808.1f && end.y < 658.1f &&
                    end.y > 107.9f + 42.0f * (float)board->drops);
        if (shot->bounces[leg].is_off_peg && leg + 1 < shot->point_count) {
            check_peg_bounce(board, &pegs, &shot->points[leg]);
        }
    }
    assert_true(hex_is_valid(board_grid(board), shot->cell));
    assert_int_equal(board_color(board, shot->cell), 0);
    if (shot->point_count == MAX_SHOT_POINTS) {
        assert_true(pegs.count > 0);
        return;
    }
    assert_true(board_can_hold(board, shot->cell));
    /* Nearer than this, settling cannot hop over a bubble. */
    assert_true(vec2_distance(shot->points[shot->point_count - 1],
                              board_center(board, shot->cell)) < HIT_DISTANCE);
}

/* By distance alone, so that it shares nothing with the flood fill. */
static void check_all_hang(const Board *board)
{
    Cluster all = board_bubbles(board);
    int held = 0;
    for (int i = 0; i < all.count; i++) {
        const HexCell cell = all.cells[i];
        if (cell.row == 0 || board_color(board, cell) == BUBBLE_BALLOON) {
            all.cells[i] = all.cells[held];
            all.cells[held++] = cell;
        }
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

/* False if pegs wore the shot out. */
static bool check_one_shot(Well *well, const BubblesLevel *level, float aim_degrees)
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
    const int stuck = board_can_hold(&before.board, guide.cell);
    const int gone = board_bubbles(&before.board).count + stuck - board_bubbles(&well->board).count;
    int popped = 0;
    bool has_burst = false; /* a bomb or a balloon needs no match */
    for (int i = 0; i < gone; i++) {
        const Leaver *const leaver = &well->leavers[(before.cleared + i) % BOARD_CELLS];
        popped += !leaver->falls;
        has_burst |=
            !leaver->falls && (leaver->color == BUBBLE_BOMB || leaver->color == BUBBLE_BALLOON);
        assert_true(leaver->color != BUBBLE_PEG &&
                    (leaver->falls || leaver->color != BUBBLE_STONE));
    }
    const int fallen = gone - popped;
    assert_int_equal(well->cleared - before.cleared, gone);
    assert_int_equal(well->score - before.score,
                     10 * popped + (fallen == 0 ? 0 : 10 << min_int(fallen, 10)));
    if (gone == 0) {
        assert_int_equal(board_color(&well->board, guide.cell), stuck ? before.loaded : NO_BUBBLE);
    } else if (!has_burst) {
        assert_true(popped >= 3);
        check_vec2_near("first pop", well->leavers[before.cleared % BOARD_CELLS].position,
                        board_center(&before.board, guide.cell), 0.0f);
    }
    check_all_hang(&well->board);
    return guide.point_count < MAX_SHOT_POINTS;
}

static void random_shots_land_where_the_guide_says_and_score_once(void **state)
{
    (void)state;
    const char *const wanted = getenv("BUBBLES_SHOTS");
    const long total = wanted == NULL ? 100000 : strtol(wanted, NULL, 10);
    Rng rng = rng_from_seed(3);
    long shots = 0;
    long worn_out = 0;
    for (int round = 0; shots < total; round++) {
        const char *const mix = MIXES[round % COUNT_OF(MIXES)];
        BubblesLevel level = {.drop_shots = 7,
                              .fastest_drop_shots = 7,
                              .shot_limit = round % 3 == 0 ? SHOTS_PER_BOARD - 1 : 0};
        const Board board = random_board(&rng, mix);
        Well well = {0};
        well_start(&well, &level, 448, rng_next(&rng));
        well.board = board;
        well.board.left = 448;
        for (int i = 0; i < SHOTS_PER_BOARD; i++) {
            const BubbleColor dealt = random_bubble(&rng, BUBBLE_COLORS, mix);
            level.deal[i] = BUBBLE_LETTERS[bubble_traits(dealt)->can_be_dealt ? dealt : 1];
        }
        deal_refresh(&well, &level);
        while (well.shots < SHOTS_PER_BOARD && !well_is_clear(&well) && !well_has_lost(&well)) {
            worn_out += !check_one_shot(&well, &level, rng_float(&rng, -80.0f, 80.0f));
            shots++;
        }
    }
    assert_true(worn_out <= 1 + shots / 200);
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
