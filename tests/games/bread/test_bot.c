#include "fixture.h"
#include "formats/load.h"
#include "games/bread/bot.h"
#include "games/bread/bot_aim.h"
#include "games/bread/bread.h"
#include "games/bread/treats.h"
#include "sim/playthrough.h"

static void let_bot_play(Picnic *picnic, int ticks)
{
    Bot bot = bot_make(BOT_SKILLED, 1);
    for (int tick = 0; tick < ticks; tick++) {
        picnic_step(picnic, bread_bot(&picnic->game, &bot));
    }
}

static void open_with_hanging_cheese(Picnic *picnic)
{
    picnic_open(picnic);
    picnic->game.cheeses[0] = (Cheese){.center = {640, 220}, .direction = {0, -1}};
}

static void it_allows_for_a_side_wall(void **state)
{
    (void)state;
    /* 400 down to y = 610 at 8 a tick, and 300 across: 106 to the wall, and 194 back. */
    const Cheese cheese = {.center = {1000, 210}, .direction = {0.6f, 0.8f}, .level_speed = 10};
    check_near("x", bot_landing(&cheese, 640).x, 912, 0.01f);
    check_near("ticks", bot_landing(&cheese, 640).ticks, 50, 0.01f);
}

static void it_fetches_a_good_drop_and_dodges_a_bad_one(void **state)
{
    (void)state;
    Picnic picnic;
    open_with_hanging_cheese(&picnic);
    treat_drop(&picnic.game, TREAT_NAPKIN, (Vec2){300, 400});
    let_bot_play(&picnic, 130);
    assert_true(treat_is_held(&picnic.game, TREAT_NAPKIN));
    open_with_hanging_cheese(&picnic);
    treat_drop(&picnic.game, TREAT_CROUTON, (Vec2){640, 400});
    let_bot_play(&picnic, 130);
    assert_false(treat_is_held(&picnic.game, TREAT_CROUTON));
}

static void it_minds_the_cheese_that_lands_first(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.cheese_count = 2;
    picnic.game.cheeses[0] = (Cheese){.center = {1000, 200}, .direction = {0, 1}, .level_speed = 4};
    picnic.game.cheeses[1] = (Cheese){.center = {300, 430}, .direction = {0, 1}, .level_speed = 4};
    let_bot_play(&picnic, 140);
    assert_int_equal(picnic.game.cheese_count, 2);
    assert_int_equal(picnic.game.cheeses[0].returns + picnic.game.cheeses[1].returns, 2);
}

/* The highest, which are the hardest to reach. */
static void leave_only_the_last_tomatoes(Bread *game, int count)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout_has_tomato(&game->layout, cell) && --count < 0) {
            game->layout.cells[cell] = CELL_EMPTY;
        }
    }
}

static void the_last_five_tomatoes_of_any_layout_take_under_twenty_seconds(void **state)
{
    (void)state;
    for (int level = 1; level <= 44; level++) {
        Playthrough run;
        Problem problem = {0};
        const Setup setup = {.mode = game_find_mode(&BREAD_GAME, "layouts"), .level = level};
        assert_true(playthrough_load(&run, &BREAD_GAME, setup, &problem));
        Bread *const game = run.state;
        leave_only_the_last_tomatoes(game, 5);
        Bot bot = bot_make(BOT_SKILLED, (uint32_t)level);
        while (game->phase != PICNIC_CLEARED) {
            if (run.tick == 20 * 60 || game->lives == 0) {
                fail_msg("Layout %d is not cleared by tick %d", level, run.tick);
            }
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
        }
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_allows_for_a_side_wall),
        cmocka_unit_test(it_fetches_a_good_drop_and_dodges_a_bad_one),
        cmocka_unit_test(it_minds_the_cheese_that_lands_first),
        cmocka_unit_test(the_last_five_tomatoes_of_any_layout_take_under_twenty_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
