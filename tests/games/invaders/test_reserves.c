/* A wave's second formation. */
#include <stdio.h>

#include "fixture.h"
#include "games/invaders/cues.h"
#include "games/invaders/march.h"
#include "support/level_checks.h"

enum {
    OVERHEAD = TOY_COLUMNS / 2, /* the column over a bear that has not moved */
    TOP_ROW = (TOY_ROWS - 1) * TOY_COLUMNS,
};

/* One robot, and then a duck with a heart and a mouse. */
static Wave wave_in_two_parts(void)
{
    Wave wave = plain_wave();
    wave.step = 1;
    wave.castles = 0;
    wave.toys[0][OVERHEAD] = TOY_ROBOT;
    wave.reserves = (Reserves){ENTRANCE_STAND,
                               MOTION_PULSE,
                               .row_count = 1,
                               .drop_row_count = 1,
                               .toys = {{TOY_DUCK, TOY_MOUSE}},
                               .drops = {{PICKUP_HEART}}};
    return wave;
}

static void sweep_field(Battle *battle)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        battle->game.march.toys[i].kind = TOY_NONE;
    }
    battle_run(battle, 1, (Controls){0});
}

static void reserves_wait_for_the_last_toy(void **state)
{
    (void)state;
    Battle battle = battle_of(wave_in_two_parts(), 1);
    battle_run(&battle, 60, (Controls){0});
    assert_int_equal(march_count(&battle.game.march), 1);
    sweep_field(&battle);
    assert_int_equal(battle_count(&battle, &INVADERS_RESERVES), 1);
    assert_int_equal(battle.game.phase, PHASE_BATTLE);
    assert_int_equal(march_count(&battle.game.march), 2);
    assert_int_equal(battle.game.march.toys[TOP_ROW].kind, TOY_DUCK);
    assert_int_equal(battle.game.arms.carried[TOP_ROW], PICKUP_HEART);
    assert_int_equal(battle.game.march.motion, MOTION_PULSE);
}

static void reserves_come_once_and_then_the_wave_is_cleared(void **state)
{
    (void)state;
    Battle battle = battle_of(wave_in_two_parts(), 1);
    sweep_field(&battle);
    sweep_field(&battle);
    assert_int_equal(battle_count(&battle, &INVADERS_RESERVES), 0);
    assert_int_equal(battle.game.phase, PHASE_CHEER);
}

static void a_wave_that_comes_again_starts_from_its_first_toys(void **state)
{
    (void)state;
    Wave wave = wave_in_two_parts();
    wave.comes_again = true;
    Battle battle = battle_of(wave, 1);
    sweep_field(&battle);
    sweep_field(&battle);
    battle_run(&battle, CHEER_TICKS + BANNER_TICKS, (Controls){0});
    assert_int_equal(march_count(&battle.game.march), 1);
    sweep_field(&battle);
    assert_int_equal(march_count(&battle.game.march), 2);
}

static void castles_and_falling_pickups_carry_on(void **state)
{
    (void)state;
    Wave wave = wave_in_two_parts();
    wave.castles = 1;
    Battle battle = battle_of(wave, 1);
    const Box castle = shield_bounds(&battle.game.shields[0]);
    assert_true(shields_trample(battle.game.shields, castle) > 0);
    drops_add(&battle.game.arms.drops, PICKUP_HEART, (Vec2){FIELD_MIDDLE, 400.0f}, DROP_SPEED);
    sweep_field(&battle);
    battle.game.volley_ticks = INT32_MAX;
    battle_run(&battle, 100, (Controls){0});
    assert_int_equal(shields_trample(battle.game.shields, castle), 0);
    assert_int_equal(battle.game.lives, FIRST_LIVES + 1);
}

static void reserves_are_written_and_read_back(void **state)
{
    (void)state;
    Wave wave = wave_in_two_parts();
    snprintf(wave.head.name, sizeof wave.head.name, "Two Parts");
    check_level_comes_back(&INVADERS_LEVEL_FORMAT, &wave);
}

static void reserves_are_checked_like_the_first_toys(void **state)
{
    (void)state;
    Flaw flaw;
    Wave wave = wave_in_two_parts();
    wave.reserves.toys[0][0] = TOY_NONE; /* who carried the heart */
    assert_false(INVADERS_LEVEL_FORMAT.check(&wave, &flaw));
    assert_string_equal(flaw.part.section, "reserve drops");
    wave.reserves.toys[0][1] = TOY_NONE;
    assert_false(INVADERS_LEVEL_FORMAT.check(&wave, &flaw));
    assert_string_equal(flaw.part.section, "reserves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reserves_wait_for_the_last_toy),
        cmocka_unit_test(reserves_come_once_and_then_the_wave_is_cleared),
        cmocka_unit_test(a_wave_that_comes_again_starts_from_its_first_toys),
        cmocka_unit_test(castles_and_falling_pickups_carry_on),
        cmocka_unit_test(reserves_are_written_and_read_back),
        cmocka_unit_test(reserves_are_checked_like_the_first_toys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
