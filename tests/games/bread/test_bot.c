#include "fixture.h"
#include "games/bread/bot.h"
#include "games/bread/bot_aim.h"
#include "games/bread/treats.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_allows_for_a_side_wall),
        cmocka_unit_test(it_fetches_a_good_drop_and_dodges_a_bad_one),
        cmocka_unit_test(it_minds_the_cheese_that_lands_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
