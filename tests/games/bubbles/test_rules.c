#include <stdlib.h>

#include "fixture.h"
#include "formats/load.h"
#include "games/bubbles/style.h"

static void a_match_pops_and_what_hung_from_it_falls(void **state)
{
    (void)state;
    Playthrough run =
        open_game(BUBBLES_PUZZLE, "[level]\ndeal = r\n[board]\nrow = b..rr...\nrow = ..g.g..\n", 1);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_POP), 3);
    assert_int_equal(well_of(&run, 0)->score, 30 + 40);
    assert_int_equal(board_bubbles(&well_of(&run, 0)->board).count, 1);
    assert_int_equal(well_of(&run, 0)->loaded, 5); /* only blue is left to deal */
    assert_int_equal(well_of(&run, 0)->next, 5);
    playthrough_close(&run);
}

static void falls_double_up_to_ten(void **state)
{
    (void)state;
    static const int cases[][2] = {{0, 0}, {1, 20}, {3, 80}, {10, 10240}, {40, 10240}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(scoring_doubled_points(cases[i][0]), cases[i][1]);
    }
}

static void a_clear_earns_a_bonus_and_stars_by_par(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_PUZZLE, "[level]\npar = 1 2\n[board]\nrow = ...r....\n", 1);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_POP), 0);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_CLEAR), 1);
    run_ticks(&run, ROUND_END_TICKS, (Controls){0}, NULL);
    const Status status = playthrough_status(&run);
    assert_int_equal(status.outcome, OUTCOME_WON);
    assert_int_equal(status.stars, 2);
    assert_int_equal(status.score, 30 + 1000 + 89 * 50);
    playthrough_close(&run);
}

static void swapping_exchanges_the_two_bubbles(void **state)
{
    (void)state;
    Playthrough run =
        open_game(BUBBLES_PUZZLE, "[level]\ndeal = r b\n[board]\nrow = r......b\n", 1);
    assert_int_equal(
        run_ticks(&run, 1, (Controls){.pressed = button_bit(BUTTON_SECOND)}, &BUBBLES_SWAP), 1);
    assert_int_equal(well_of(&run, 0)->loaded, 5);
    assert_int_equal(well_of(&run, 0)->next, 1);
    playthrough_close(&run);
}

static void the_aim_stops_short_of_flat(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_ENDLESS, NULL, 1);
    run_ticks(&run, 90, (Controls){.move = {-MOVE_FULL, 0}}, NULL);
    check_near("keys", well_of(&run, 0)->aim_degrees, -80.0f, 0.0f);
    run_ticks(&run, 1, (Controls){.pointing = true, .pointer = {700, 719}}, NULL);
    check_near("pointer below", well_of(&run, 0)->aim_degrees, 80.0f, 0.0f);
    playthrough_close(&run);
}

static void the_ceiling_warns_then_drops_and_can_end_the_game(void **state)
{
    (void)state;
    Playthrough run =
        open_game(BUBBLES_PUZZLE, "[level]\ndrop = 3\ndeal = r g b\n[board]\nrow = r..gb..y\n", 1);
    Well *const well = well_of(&run, 0);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_WARNING), 1);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_WARNING), 1);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_DROP), 1);
    check_near("ceiling", board_grid(&well->board).origin.y, 126.0f, 0.0f);
    well->board.drops += board_rows_to_spare(&well->board);
    assert_int_equal(run_ticks(&run, 1, (Controls){0}, &BUBBLES_OVERFLOW), 0);
    well->board.drops++;
    assert_int_equal(run_ticks(&run, ROUND_END_TICKS + 1, (Controls){0}, &BUBBLES_OVERFLOW), 1);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_LOST);
    playthrough_close(&run);
}

static void fallen_bubbles_reach_the_opponent_after_their_next_shot(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_VERSUS, NULL, 1);
    Well *const first = well_of(&run, 0);
    Well *const second = well_of(&run, 1);
    assert_memory_equal(first->board.colors, second->board.colors, BOARD_CELLS);
    first->board = (Board){.left = 128, .colors = {5, 0, 0, 1, 1, 0, 0, 0, 0, 0, 4, 0, 4}};
    first->loaded = 1;
    second->loaded = 8; /* matches nothing */
    shoot_at(&run, 320, 100, NULL);
    assert_int_equal(second->incoming, 2);
    assert_int_equal(run_ticks(&run, 8 * TICKS_PER_SECOND, (Controls){0}, &BUBBLES_SENT), 1);
    assert_int_equal(board_bubbles(&second->board).count, 37 + 1 + 2);
    playthrough_close(&run);
}

static Status play_out(BubblesMode mode, BotKind kind, uint32_t seed, int most_ticks)
{
    Playthrough run = open_game(mode, NULL, seed);
    Bot bot = bot_make(kind, seed);
    while (playthrough_status(&run).outcome == OUTCOME_PLAYING && run.tick < most_ticks) {
        playthrough_step(&run, playthrough_bot_input(&run, &bot));
    }
    const Status status = playthrough_status(&run);
    playthrough_close(&run);
    return status;
}

static void the_idle_bot_never_wins(void **state)
{
    (void)state;
    for (BubblesMode mode = 0; mode < BUBBLES_MODE_COUNT; mode++) {
        assert_int_not_equal(play_out(mode, BOT_IDLE, 1, 36000).outcome, OUTCOME_WON);
    }
}

static void the_bots_finish_every_mode(void **state)
{
    (void)state;
    for (BubblesMode mode = 0; mode < BUBBLES_MODE_COUNT; mode++) {
        assert_int_not_equal(play_out(mode, BOT_RANDOM, 2, 36000).outcome, OUTCOME_PLAYING);
        assert_int_not_equal(play_out(mode, BOT_SKILLED, 2, 36000).outcome, OUTCOME_PLAYING);
    }
}

static int median_score(BotKind kind)
{
    int scores[3];
    for (int i = 0; i < COUNT_OF(scores); i++) {
        scores[i] = play_out(BUBBLES_ENDLESS, kind, (uint32_t)i + 1, 36000).score;
    }
    return clamp_int(scores[0], min_int(scores[1], scores[2]), max_int(scores[1], scores[2]));
}

static void skill_scores_three_times_as_much_as_luck(void **state)
{
    (void)state;
    assert_true(median_score(BOT_SKILLED) >= 3 * max_int(median_score(BOT_RANDOM), 1));
}

static int compare_scores(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

static int median_puzzle_score(BotKind kind)
{
    int scores[50];
    for (int i = 0; i < COUNT_OF(scores); i++) {
        const Setup setup = {.mode = &BUBBLES_GAME.modes[BUBBLES_PUZZLE], .level = i + 1};
        Playthrough run;
        Problem problem;
        assert_true(playthrough_load(&run, &BUBBLES_GAME, setup, &problem));
        const Bubbles *const game = run.state;
        Bot bot = bot_make(kind, (uint32_t)i + 1);
        while (game->outcome == OUTCOME_PLAYING && game->tick < 36000) {
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
        }
        scores[i] = game->wells[0].score;
        playthrough_close(&run);
    }
    qsort(scores, COUNT_OF(scores), sizeof scores[0], compare_scores);
    return (scores[24] + scores[25]) / 2;
}

static void skill_scores_three_times_as_much_as_luck_in_the_puzzles(void **state)
{
    (void)state;
    const int skilled = median_puzzle_score(BOT_SKILLED);
    const int lucky = median_puzzle_score(BOT_RANDOM);
    print_message("median puzzle scores: skilled %d, random %d\n", skilled, lucky);
    assert_true(skilled >= 3 * max_int(lucky, 1));
}

/* Aims sensibly but loosely, about once in two seconds. The panda is tuned against it. */
static const Style BEGINNER = {&PLAIN_TASTE, .whim = 30.0f, .wobble_degrees = 3.0f,
                               .turn_degrees = 2.5f, .pause_ticks = 45};

static void a_beginner_usually_wins_the_duel(void **state)
{
    (void)state;
    const int duels = 20;
    int wins = 0;
    int ticks = 0;
    int shots = 0;
    for (int i = 0; i < duels; i++) {
        Playthrough run = open_game(BUBBLES_DUEL, NULL, (uint32_t)i + 1);
        const Bubbles *const game = run.state;
        Bot bot = bot_make(BOT_SKILLED, (uint32_t)i + 100);
        while (game->outcome == OUTCOME_PLAYING && game->tick < 72000) {
            const int before = game->wells[0].shots;
            playthrough_step(&run, (Input){{style_play(&BEGINNER, &game->wells[0], &bot)}});
            shots += game->wells[0].shots > before;
        }
        wins += game->outcome == OUTCOME_WON;
        ticks += game->tick;
        playthrough_close(&run);
    }
    print_message("won %d of %d duels, with %d shots in %d ticks\n", wins, duels, shots, ticks);
    assert_true(3 * wins >= 2 * duels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_pops_and_what_hung_from_it_falls),
        cmocka_unit_test(falls_double_up_to_ten),
        cmocka_unit_test(a_clear_earns_a_bonus_and_stars_by_par),
        cmocka_unit_test(swapping_exchanges_the_two_bubbles),
        cmocka_unit_test(the_aim_stops_short_of_flat),
        cmocka_unit_test(the_ceiling_warns_then_drops_and_can_end_the_game),
        cmocka_unit_test(fallen_bubbles_reach_the_opponent_after_their_next_shot),
        cmocka_unit_test(skill_scores_three_times_as_much_as_luck_in_the_puzzles),
        cmocka_unit_test(a_beginner_usually_wins_the_duel),
        cmocka_unit_test(the_idle_bot_never_wins),
        cmocka_unit_test(the_bots_finish_every_mode),
        cmocka_unit_test(skill_scores_three_times_as_much_as_luck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
