/* Each special bubble, the pegs, and the limit of shots. */
#include "fixture.h"

/* Rows from the top, with a space between one and the next. */
static Board board_of(const char *rows)
{
    Board board = {0};
    HexCell cell = {0};
    for (const char *at = rows; *at != '\0'; at++) {
        if (*at == ' ') {
            cell = (HexCell){cell.row + 1, 0};
        } else {
            board_set(&board, cell, bubbles_color_of(*at));
            cell.column++;
        }
    }
    return board;
}

typedef struct {
    const char *name;
    const char *before;
    char shot;
    HexCell cell;
    const char *after;
    int popped, fallen;
} Landing;

static const Landing LANDINGS[] = {
    {"a bomb blasts what it touches", "yrgby .*b", 'p', {2, 1}, "y..by", 5, 0},
    {"a bomb sets off the next", "y.gbk .**", 'p', {2, 1}, "y...k", 5, 0},
    {"a pop sets off a bomb", "rr*gk", 'r', {1, 0}, "....k", 5, 0},
    {"a bomb ignores a shot further off", "rg*", 'b', {1, 0}, "rg* b", 0, 0},
    {"a dealt bomb spares stone", "gsb", '*', {1, 0}, ".sb", 2, 0},
    {"a bomb takes ice and spares a peg", "1+b", '*', {1, 0}, ".+b", 2, 0},
    {"a rainbow joins a match", "r?g", 'r', {1, 0}, "..g", 3, 0},
    {"a dealt rainbow pops two colours", "rrggk", '?', {1, 1}, "....k", 5, 0},
    {"a rainbow cannot mix two colours", ".rg", '?', {1, 1}, ".rg .?", 0, 0},
    {"three rainbows match", "??.k", '?', {1, 0}, "...k", 3, 0},
    {"a rainbow does not match stones", "ss", '?', {1, 0}, "ss ?", 0, 0},
    {"a stone falls when cut loose", "rr.k s", 'r', {1, 1}, "...k", 3, 1},
    {"ice cracks instead of matching", "111", 'r', {1, 0}, "rr1 r", 0, 0},
    {"a pop cracks the ice beside it", "rr44", 'r', {1, 0}, "..g4", 3, 0},
    {"a paint pot paints only plain bubbles", "ygbk .@s", 'r', {2, 1}, "y..k ..s", 4, 0},
    {"paint that makes no match stays", "@", 'g', {1, 0}, "g g", 0, 0},
    {"a rainbow spills no paint", "@g", '?', {1, 0}, "@g ?", 0, 0},
    {"a balloon holds bubbles up", "k . ..^ ..g ..rr", 'r', {5, 2}, "k . ..^ ..g", 3, 0},
    {"a pop leaves a balloon whole", "k . ..^ ..r ..r", 'r', {5, 2}, "k . ..^", 3, 0},
    {"a hit balloon drops its load", "k . ..^ ..g ..rr", 'b', {3, 1}, "k", 1, 4},
    {"nothing hangs from a peg", "rr+k .g", 'r', {1, 0}, "..+k", 3, 1},
    {"nothing sticks to a peg", "k . ..+", 'r', {3, 2}, "k . ..+", 0, 0},
};

static void each_special_does_what_its_rule_says(void **state)
{
    (void)state;
    for (const Landing *test = LANDINGS; test < LANDINGS + COUNT_OF(LANDINGS); test++) {
        Board board = board_of(test->before);
        const Board after = board_of(test->after);
        const Harvest harvest = board_land(&board, test->cell, bubbles_color_of(test->shot));
        if (memcmp(board.colors, after.colors, BOARD_CELLS) != 0 ||
            harvest.popped.count != test->popped || harvest.fallen.count != test->fallen) {
            fail_msg("%s: %d popped and %d fell", test->name, harvest.popped.count,
                     harvest.fallen.count);
        }
    }
}

/* The peg is at (168, 274.28), and is touched from 30.68 away, here 60 degrees off its bottom. */
static void a_shot_mirrors_in_a_peg(void **state)
{
    (void)state;
    const Board board = board_of(". . . . ...+");
    const Shot shot = shot_trace(&board, (Vec2){194.57f, 640}, 0.0f);
    assert_int_equal(shot.point_count, 4);
    check_vec2_near("peg", shot.points[1], (Vec2){194.57f, 289.62f}, 0.05f);
    check_vec2_near("wall", shot.points[2], (Vec2){360, 194.11f}, 0.05f);
    check_vec2_near("ceiling", shot.points[3], (Vec2){210.86f, 108}, 0.1f);
    assert_int_equal(shot.cell.column, 4);
    assert_int_equal(shot_trace(&board, (Vec2){199, 640}, 0.0f).point_count, 2);
}

static void a_shot_straight_at_a_peg_gets_away_in_the_end(void **state)
{
    (void)state;
    const Board board = board_of(". . . . ...+");
    const Shot shot = shot_trace(&board, (Vec2){168, 640}, 0.0f);
    check_vec2_near("floor", shot.points[2], (Vec2){168, 658}, 0.05f);
    assert_int_equal(shot.cell.row, 0);
}

static void a_shot_that_pegs_shut_out_falls_and_scores_nothing(void **state)
{
    (void)state;
    Playthrough run =
        open_game(BUBBLES_PUZZLE, "[board]\nrow = rr......\nrow = .......\nrow = ++++++++\n", 1);
    const Well *const well = well_of(&run, 0);
    const Board before = well->board;
    shoot_at(&run, 660, 300, NULL);
    assert_int_equal(run_ticks(&run, 800, (Controls){0}, &BUBBLES_STICK), 1);
    assert_memory_equal(well->board.colors, before.colors, BOARD_CELLS);
    assert_int_equal(well->score + well->cleared, 0);
    playthrough_close(&run);
}

static void a_peg_falls_off_at_the_line_and_loses_nothing(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_PUZZLE, "[level]\ndrop = 1\n[board]\nrow = rg......\n", 1);
    Well *const well = well_of(&run, 0);
    board_set(&well->board, (HexCell){9, 0}, BUBBLE_PEG);
    shoot_at(&run, 640, 300, NULL);
    assert_int_equal(board_pegs(&well->board).count, 1);
    shoot_at(&run, 720, 300, NULL);
    assert_int_equal(board_pegs(&well->board).count, 0);
    assert_false(well_has_lost(well));
    playthrough_close(&run);
}

static Status status_after_shots(const char *level, int x, int shots)
{
    Playthrough run = open_game(BUBBLES_PUZZLE, level, 1);
    for (int i = 0; i < shots; i++) {
        shoot_at(&run, x, 108, NULL);
    }
    run_ticks(&run, ROUND_END_TICKS, (Controls){0}, NULL);
    const Status status = playthrough_status(&run);
    playthrough_close(&run);
    return status;
}

static void stones_on_the_ceiling_need_not_be_cleared(void **state)
{
    (void)state;
    assert_int_equal(status_after_shots("[board]\nrow = s..rr..+\nrow = s......\n", 640, 1).outcome,
                     OUTCOME_WON);
}

static void running_out_of_shots_loses_but_the_last_may_win(void **state)
{
    (void)state;
    const char *const level = "[level]\nshots = 2\n[board]\nrow = ...r....\n";
    assert_int_equal(status_after_shots(level, 800, 1).outcome, OUTCOME_PLAYING);
    assert_int_equal(status_after_shots(level, 800, 2).outcome, OUTCOME_LOST);
    assert_string_equal(status_after_shots(level, 800, 2).headline, "Out of bubbles!");
    assert_int_equal(status_after_shots(level, 640, 2).outcome, OUTCOME_WON);
}

static void the_last_bubble_cannot_be_swapped_away(void **state)
{
    (void)state;
    Playthrough run =
        open_game(BUBBLES_PUZZLE, "[level]\nshots = 2\ndeal = r * g\n[board]\nrow = rg......\n", 1);
    shoot_at(&run, 800, 108, NULL);
    run_ticks(&run, 1, (Controls){.pressed = button_bit(BUTTON_SECOND)}, NULL);
    assert_int_equal(well_of(&run, 0)->loaded, BUBBLE_BOMB);
    assert_int_equal(well_of(&run, 0)->next, NO_BUBBLE);
    playthrough_close(&run);
}

static void the_launcher_has_a_use_for_what_it_deals(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_PUZZLE, "[board]\nrow = s.5.+...\n", 1);
    assert_int_equal(well_of(&run, 0)->loaded, bubbles_color_of('b'));
    playthrough_close(&run);
    assert_int_equal(status_after_shots("[board]\nrow = ...??...\n", 640, 1).outcome, OUTCOME_WON);
}

static void each_special_has_an_event_of_its_own(void **state)
{
    (void)state;
    static const struct {
        const char *level;
        const EventKind *kind;
    } cases[] = {
        {"[board]\nrow = r..*....\n", &BUBBLES_BLAST},
        {"[board]\nrow = ...?r...\n", &BUBBLES_SHIMMER},
        {"[board]\nrow = ...1....\n", &BUBBLES_CRACK},
        {"[board]\nrow = r..@....\n", &BUBBLES_SPLASH},
        {"[board]\nrow = r..^....\n", &BUBBLES_BANG},
        {"[board]\nrow = r.......\nrow = ...+...\n", &BUBBLES_PING},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playthrough run = open_game(BUBBLES_PUZZLE, cases[i].level, 1);
        assert_int_equal(shoot_at(&run, 640, 108, cases[i].kind), 1);
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_special_does_what_its_rule_says),
        cmocka_unit_test(a_shot_mirrors_in_a_peg),
        cmocka_unit_test(a_shot_straight_at_a_peg_gets_away_in_the_end),
        cmocka_unit_test(a_shot_that_pegs_shut_out_falls_and_scores_nothing),
        cmocka_unit_test(a_peg_falls_off_at_the_line_and_loses_nothing),
        cmocka_unit_test(stones_on_the_ceiling_need_not_be_cleared),
        cmocka_unit_test(running_out_of_shots_loses_but_the_last_may_win),
        cmocka_unit_test(the_last_bubble_cannot_be_swapped_away),
        cmocka_unit_test(the_launcher_has_a_use_for_what_it_deals),
        cmocka_unit_test(each_special_has_an_event_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
