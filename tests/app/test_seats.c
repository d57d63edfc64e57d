/* People and bots in a game's seats, and what the results say of two sides. */
#include "arcade.h"

static Controls lean_by_seat(const void *state, void *stage, Bot *bot)
{
    (void)state;
    (void)stage;
    return (Controls){.move = {10 + bot->seat, 0}};
}

static Status second_side_wins(const void *state, const void *stage)
{
    Status status = toy_status(state, stage);
    status.seat_scores[0] = 135;
    status.seat_scores[1] = 246;
    status.winner = 2;
    return status;
}

static void each_seat_is_worked_by_its_own_pilot(void **state)
{
    (void)state;
    const Pilot person = {0};
    const Pilot bot = {true, BOT_SKILLED};
    const Pilot idler = {true, BOT_IDLE};
    const struct {
        int players;
        Pilot first, second;
        int moves[MAX_PLAYERS]; /* while the left arrow, which is player 2's, is held */
    } cases[] = {
        {2, person, person, {0, -MOVE_FULL}},
        {2, person, bot, {-MOVE_FULL, 11}},
        {2, bot, person, {10, -MOVE_FULL}},
        {2, bot, bot, {10, 11}},
        {2, idler, bot, {0, 11}},
        {1, bot, bot, {10, 0}},
        {1, person, person, {-MOVE_FULL, 0}},
    };
    Game game = TOY;
    game.bot = lean_by_seat;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        App *const app =
            driver_play((PlayOrder){.game = &game,
                                    .setup = {.mode = &TOY_MODES[1], .players = cases[i].players},
                                    .pilots = {cases[i].first, cases[i].second}});
        driver_key(app, KEY_LEFT, true);
        const Input input = next_input(app);
        assert_int_equal(input.players[0].move.x, cases[i].moves[0]);
        assert_int_equal(input.players[1].move.x, cases[i].moves[1]);
        app_free(app);
    }
}

static void the_results_give_both_scores_and_the_winner(void **state)
{
    (void)state;
    Game game = TOY;
    game.status = second_side_wins;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        App *const app = driver_play(
            (PlayOrder){.game = &game, .setup = {.mode = &TOY_MODES[1], .players = players}});
        driver_wait(app, UNTIL_RESULTS_TICKS);
        assert_true(driver_sees(app, players == 1 ? "The rival wins!" : "Player 2 wins!"));
        assert_true(driver_sees(app, "135") && driver_sees(app, "246"));
        app_free(app);
    }
}

static void friends_who_share_a_score_are_shown_none_of_their_own(void **state)
{
    (void)state;
    App *const app =
        driver_play((PlayOrder){.game = &TOY, .setup = {.mode = &TOY_MODES[1], .players = 2}});
    driver_wait(app, UNTIL_RESULTS_TICKS);
    assert_true(driver_sees(app, "Play again"));
    assert_false(driver_sees(app, "Player 1"));
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_is_worked_by_its_own_pilot),
        cmocka_unit_test(the_results_give_both_scores_and_the_winner),
        cmocka_unit_test(friends_who_share_a_score_are_shown_none_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
