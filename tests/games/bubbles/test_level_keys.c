/* What each key of a level does, and who sits where in a match. */
#include "fixture.h"

/* A shot straight up pops both reds, and clears it. */
#define TWO_REDS "[board]\nrow = ...rr...\n"
#define FULL_ROW "[board]\nrow = roygbpwk\n"

static Playthrough open_level(const char *level)
{
    return open_game(BUBBLES_PUZZLE, level, 1);
}

static int count_bubbles(const Well *well)
{
    return board_bubbles(&well->board).count;
}

/* Of the top `rows`. */
static int count_colors(const Well *well, size_t rows)
{
    int count = 0;
    for (int color = 1; color <= BUBBLE_COLORS; color++) {
        count += memchr(well->board.colors, color, rows * BOARD_COLUMNS) != NULL;
    }
    return count;
}

/* With a colour that comes round too seldom to make three. */
static void miss(Playthrough *run)
{
    Well *const well = well_of(run, 0);
    well->loaded = (BubbleColor)(BUBBLE_COLORS - well->shots % BUBBLE_COLORS);
    shoot_at(run, 480 + 100 * (well->shots % 4), 100, NULL);
}

static void random_rows_go_above_the_board(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nrandom rows = 3\n[board]\nrow = k.......\n");
    assert_int_equal(count_bubbles(well_of(&run, 0)), 7 + 8 + 7 + 1);
    assert_int_equal(board_color(&well_of(&run, 0)->board, (HexCell){3, 0}), 8);
    playthrough_close(&run);
}

static void colours_limits_the_random_rows(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nrandom rows = 10\ncolours = 3\n");
    assert_int_equal(count_colors(well_of(&run, 0), BOARD_ROWS), 3);
    playthrough_close(&run);
}

static void new_colour_every_counts_pushes(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\npush = row\ndrop = 1\ncolours = 1\nnew colour every = 2\n" FULL_ROW);
    miss(&run);
    miss(&run);
    assert_int_equal(count_colors(well_of(&run, 0), 2), 1);
    miss(&run);
    miss(&run);
    assert_int_equal(count_colors(well_of(&run, 0), 2), 2);
    playthrough_close(&run);
}

static void push_brings_a_row_in_place_of_the_ceiling(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\npush = row\ndrop = 1\n" FULL_ROW);
    miss(&run);
    assert_int_equal(count_bubbles(well_of(&run, 0)), 8 + 1 + 7);
    assert_int_equal(well_of(&run, 0)->board.drops, 0);
    playthrough_close(&run);
}

static void speed_up_every_shortens_the_wait_as_far_as_fastest_drop(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\ndrop = 3\nspeed up every = 1\nfastest drop = 2\n" FULL_ROW);
    static const int shots_left[] = {3, 2, 1, 2, 1, 2, 1};
    for (int i = 0; i < COUNT_OF(shots_left); i++) {
        assert_int_equal(well_of(&run, 0)->shots_to_drop, shots_left[i]);
        miss(&run);
    }
    playthrough_close(&run);
}

static void refill_rows_follow_a_clear_and_the_game_goes_on(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nrefill rows = 2\n" TWO_REDS);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_CLEAR), 1);
    run_ticks(&run, ROUND_END_TICKS, (Controls){0}, NULL);
    assert_int_equal(count_bubbles(well_of(&run, 0)), 7 + 8);
    assert_int_equal(playthrough_status(&run).score, 30 + 1000);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_PLAYING);
    playthrough_close(&run);
}

static void hurry_seconds_fires_for_a_player_who_waits(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nhurry seconds = 2\n" FULL_ROW);
    assert_int_equal(run_ticks(&run, 119, (Controls){0}, &BUBBLES_SHOOT), 0);
    assert_int_equal(run_ticks(&run, 1, (Controls){0}, &BUBBLES_SHOOT), 1);
    playthrough_close(&run);
}

static void bonus_seconds_start_again_with_each_round(void **state)
{
    (void)state;
    Playthrough run =
        open_game(BUBBLES_VERSUS, "[level]\nbonus seconds = 10\nrounds to win = 2\n" TWO_REDS, 1);
    run_ticks(&run, 180, (Controls){0}, NULL);
    shoot_at(&run, 320, 100, NULL);
    assert_int_equal(playthrough_status(&run).score, 1030 + 7 * 50);
    run_ticks(&run, ROUND_END_TICKS - 20, (Controls){0}, NULL);
    shoot_at(&run, 320, 100, NULL);
    assert_int_equal(playthrough_status(&run).score, 2 * 1030 + (7 + 10) * 50);
    playthrough_close(&run);
}

static void rounds_to_win_makes_a_match_that_either_seat_can_win(void **state)
{
    (void)state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Playthrough run = open_game(BUBBLES_VERSUS,
                                    "[level]\nbonus seconds = 0\nrounds to win = 3\n" TWO_REDS, 1);
        Input straight_up = {0};
        straight_up.players[seat].pressed = button_bit(BUTTON_ACTION);
        while (run.tick < 3600 && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
            playthrough_step(&run, straight_up);
        }
        const Status status = playthrough_status(&run);
        assert_int_equal(status.winner, seat + 1);
        assert_int_equal(status.stars, 3);
        assert_int_equal(status.seat_scores[seat], 3 * 1030);
        assert_int_equal(status.seat_scores[1 - seat], 0);
        assert_int_equal(status.score, status.seat_scores[0]);
        playthrough_close(&run);
    }
}

static void a_bot_in_the_second_seat_plays_the_second_well(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_VERSUS, "[level]\nrounds to win = 1\n" TWO_REDS, 1);
    Bot bot = bot_in_seat(BOT_SKILLED, 1, 1);
    while (run.tick < 600 && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
        playthrough_step(&run, playthrough_bot_input(&run, &bot));
    }
    assert_int_equal(playthrough_status(&run).winner, 2);
    assert_int_equal(well_of(&run, 0)->shots, 0);
    playthrough_close(&run);
}

static void the_rival_takes_the_seat_that_nobody_has(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nrounds to win = 1\n" TWO_REDS);
    run_ticks(&run, 3600, (Controls){0}, NULL);
    const Status status = playthrough_status(&run);
    assert_int_equal(status.outcome, OUTCOME_LOST);
    assert_int_equal(status.winner, 2);
    assert_string_equal(status.headline, "Your rival wins");
    playthrough_close(&run);
}

static void sent_bubbles_stay_above_the_line_under_a_low_ceiling(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_VERSUS, "[level]\nrounds to win = 1\n" FULL_ROW, 1);
    Well *const well = well_of(&run, 0);
    well->board.drops = BOARD_SAFE_ROWS - 2;
    well->incoming = 30;
    miss(&run);
    assert_int_equal(well->incoming, 30 - MOST_SENT_AT_ONCE);
    assert_false(well_has_overflowed(well));
    playthrough_close(&run);
}

static void check_scene(const char *level, const char *backdrop, const char *music)
{
    Playthrough run = open_level(level);
    DrawList list = {0};
    draw_list_clear(&list);
    BUBBLES_GAME.draw(run.state, run.stage.data, &(Look){0}, &list);
    assert_string_equal(list.items[0].image.picture->name, backdrop);
    assert_string_equal(run.stage.music, music);
    draw_list_free(&list);
    playthrough_close(&run);
}

static void backdrop_and_music_are_chosen_apart(void **state)
{
    (void)state;
    check_scene("[level]\nbackdrop = sea\n" TWO_REDS, "rooms/bubbles_4", "bubbles");
    check_scene("[level]\nmusic = lively\n" TWO_REDS, "rooms/bubbles_1", "bubbles_versus");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rows_go_above_the_board),
        cmocka_unit_test(colours_limits_the_random_rows),
        cmocka_unit_test(new_colour_every_counts_pushes),
        cmocka_unit_test(push_brings_a_row_in_place_of_the_ceiling),
        cmocka_unit_test(speed_up_every_shortens_the_wait_as_far_as_fastest_drop),
        cmocka_unit_test(refill_rows_follow_a_clear_and_the_game_goes_on),
        cmocka_unit_test(hurry_seconds_fires_for_a_player_who_waits),
        cmocka_unit_test(bonus_seconds_start_again_with_each_round),
        cmocka_unit_test(rounds_to_win_makes_a_match_that_either_seat_can_win),
        cmocka_unit_test(a_bot_in_the_second_seat_plays_the_second_well),
        cmocka_unit_test(the_rival_takes_the_seat_that_nobody_has),
        cmocka_unit_test(sent_bubbles_stay_above_the_line_under_a_low_ceiling),
        cmocka_unit_test(backdrop_and_music_are_chosen_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
