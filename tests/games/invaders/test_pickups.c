#include <string.h>

#include "games/invaders/accuracy.h"
#include "games/invaders/cues.h"
#include "games/invaders/fixture.h"
#include "games/invaders/pickups.h"

static const Controls IDLE = {0};
static const Controls FIRING = {.held = 1U << BUTTON_ACTION};

/* Rows of robots that all but stand still. Column 5 is over the bear, between two castles. */
static Wave robots(int rows)
{
    Wave wave = plain_wave();
    wave.step = 1;
    wave.multiplier = 3;
    memset(wave.toys, TOY_ROBOT, (size_t)rows * TOY_COLUMNS);
    return wave;
}

/* One robot, far from any cork, so that the wave goes on. */
static Wave empty_sky(void)
{
    Wave wave = robots(0);
    wave.step = 0;
    wave.toys[0][0] = TOY_ROBOT;
    return wave;
}

static void give(Battle *battle, int seat, PickupKind kind)
{
    pickups_drop(&battle->game, kind, (Vec2){(float)battle->game.bears[seat].x, FLOOR_Y - 20});
    battle_run(battle, 1, IDLE);
}

static Battle holding(Wave wave, PickupKind kind)
{
    Battle battle = battle_of(wave, 1);
    give(&battle, 0, kind);
    return battle;
}

static void shoot(Battle *battle, int ticks)
{
    battle_run(battle, 1, FIRING);
    battle_run(battle, ticks, IDLE);
}

static int corks_in_air(const Battle *battle)
{
    int count = 0;
    for (int i = 0; i < MAX_CORKS; i++) {
        count += battle->game.corks[i].in_play;
    }
    return count;
}

static void drop_dart_on_bear(Battle *battle)
{
    const Vec2 above = {(float)battle->game.bears[0].x, 610};
    battle->game.falling[0] = (Missile){true, SHOT_DART, above, above, .velocity = {0, 5}};
    battle_run(battle, 4, IDLE);
}

static void a_toy_drops_what_it_carries_once(void **state)
{
    (void)state;
    Wave wave = robots(1);
    wave.drops[0][5] = PICKUP_HEART;
    wave.drop_row_count = 1;
    Battle battle = battle_of(wave, 1);
    shoot(&battle, 60);
    assert_int_equal(battle.game.lives, 3);
    battle_run(&battle, 200, IDLE);
    assert_int_equal(battle_count(&battle, &INVADERS_PICKUPS[PICKUP_HEART]), 1);
}

static void a_pickup_that_is_not_caught_does_nothing(void **state)
{
    (void)state;
    Battle battle = battle_of(empty_sky(), 1);
    pickups_drop(&battle.game, PICKUP_HEART, (Vec2){FIELD_MIDDLE + 39, 600});
    battle_run(&battle, 60, IDLE);
    assert_int_equal(battle.game.lives, 3);
    assert_false(battle.game.arms.drops.items[0].sprite.active);
}

static void spread_fires_three_corks_in_a_fan(void **state)
{
    (void)state;
    Battle battle = holding(robots(1), PICKUP_SPREAD);
    shoot(&battle, 40);
    assert_int_equal(battle.game.toys_popped, 3);
    assert_int_equal(battle.game.corks_fired, 1);
}

static void piercing_pops_three_toys_of_a_column(void **state)
{
    (void)state;
    Battle battle = holding(robots(5), PICKUP_PIERCING);
    shoot(&battle, 60);
    for (int rank = 0; rank < TOY_ROWS; rank++) {
        assert_int_equal(battle.game.march.toys[rank * TOY_COLUMNS + 5].kind,
                         rank < 3 ? TOY_NONE : TOY_ROBOT);
    }
    assert_int_equal(battle.game.score, 30);
}

static void piercing_stops_at_a_castle(void **state)
{
    (void)state;
    Battle battle = holding(robots(5), PICKUP_PIERCING);
    battle.game.bears[0].x = battle.game.shields[1].position.x + 20;
    shoot(&battle, 60);
    assert_int_equal(battle_count(&battle, &INVADERS_CHIP), 1);
    assert_int_equal(battle.game.toys_popped, 0);
}

static void bouncing_glances_off_a_toy_to_the_side_that_it_struck(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Battle battle = holding(robots(1), PICKUP_BOUNCING);
        battle.game.bears[0].x += 12 * side;
        shoot(&battle, 40);
        assert_int_equal(battle.game.march.toys[44 + 5].kind, TOY_NONE);
        assert_int_equal(battle.game.march.toys[44 + 5 + side].kind, TOY_NONE);
        assert_int_equal(battle.game.march.toys[44 + 5 - 2 * side].kind, TOY_ROBOT);
    }
}

static void bouncing_comes_back_from_the_ceiling_onto_a_toy(void **state)
{
    (void)state;
    Wave wave = empty_sky();
    wave.toys[0][7] = TOY_DUCK; /* 112 to the right of the bear, and 76 below the ceiling */
    Battle battle = holding(wave, PICKUP_BOUNCING);
    shoot(&battle, 45);
    assert_int_equal(battle.game.score, 30);
}

static void quick_fire_has_three_corks_in_the_air(void **state)
{
    (void)state;
    Battle battle = holding(empty_sky(), PICKUP_QUICK);
    battle_run(&battle, 15, FIRING);
    assert_int_equal(corks_in_air(&battle), 3);
    battle_run(&battle, 15, FIRING);
    assert_int_equal(battle.game.corks_fired, 3);
}

static void a_wave_may_allow_more_corks(void **state)
{
    (void)state;
    Wave wave = empty_sky();
    wave.corks = 2;
    Battle battle = battle_of(wave, 1);
    battle_run(&battle, 32, FIRING);
    assert_int_equal(corks_in_air(&battle), 2);
}

static void bricks_mend_the_castles_that_the_wave_has(void **state)
{
    (void)state;
    Wave wave = empty_sky();
    wave.castles = 2;
    Battle battle = battle_of(wave, 1);
    const Invaders whole = battle.game;
    assert_true(shields_trample(battle.game.shields, (Box){0, 540, 1280, 20}) > 0);
    give(&battle, 0, PICKUP_BRICKS);
    assert_memory_equal(battle.game.shields, whole.shields, sizeof whole.shields);
}

static void an_umbrella_takes_one_hit(void **state)
{
    (void)state;
    Battle battle = holding(empty_sky(), PICKUP_UMBRELLA);
    battle_run(&battle, 600, IDLE);
    drop_dart_on_bear(&battle);
    assert_int_equal(battle.game.lives, 3);
    assert_false(battle.game.falling[0].in_play);
    battle_run(&battle, SAFE_TICKS, IDLE);
    drop_dart_on_bear(&battle);
    assert_int_equal(battle.game.lives, 2);
}

static void a_key_stops_the_toys_for_four_seconds(void **state)
{
    (void)state;
    Battle battle = holding(robots(1), PICKUP_KEY);
    battle.game.volley_ticks = 1;
    const March stopped = battle.game.march;
    battle_run(&battle, 240, IDLE);
    assert_memory_equal(battle.game.march.toys, stopped.toys, sizeof stopped.toys);
    assert_false(battle.game.falling[0].in_play);
    battle_run(&battle, 1, IDLE);
    assert_true(battle.game.falling[0].in_play);
    battle_run(&battle, MIN_STRIDE_TICKS, IDLE);
    assert_memory_not_equal(battle.game.march.toys, stopped.toys, sizeof stopped.toys);
}

static void a_heart_is_a_life(void **state)
{
    (void)state;
    assert_int_equal(holding(empty_sky(), PICKUP_HEART).game.lives, 4);
}

static void a_weapon_lasts_eight_seconds(void **state)
{
    (void)state;
    for (int wait = 479; wait <= 480; wait++) {
        Battle battle = holding(empty_sky(), PICKUP_SPREAD);
        battle_run(&battle, wait, IDLE);
        shoot(&battle, 0);
        assert_int_equal(corks_in_air(&battle), wait < 480 ? 3 : 1);
    }
}

static void only_the_friend_who_catches_a_weapon_has_it(void **state)
{
    (void)state;
    Battle battle = battle_of(empty_sky(), 2);
    give(&battle, 1, PICKUP_SPREAD);
    battle_run_both(&battle, 1, (Input){{FIRING, IDLE}});
    assert_int_equal(corks_in_air(&battle), 1);
    battle_run_both(&battle, 1, (Input){{IDLE, FIRING}});
    assert_int_equal(corks_in_air(&battle), 4);
}

static void four_hits_raise_the_multiplier_and_a_miss_lowers_it(void **state)
{
    (void)state;
    Battle battle = battle_of(robots(5), 1);
    for (int i = 0; i < 5; i++) {
        shoot(&battle, 40);
    }
    assert_int_equal(battle.game.score, 4 * 10 + 20);
    assert_int_equal(accuracy_multiplier(&battle.game), 2);
    shoot(&battle, 40);
    assert_int_equal(accuracy_multiplier(&battle.game), 1);
    assert_int_equal(battle.game.arms.run, 0);
}

static void the_multiplier_stops_at_the_waves_most_and_falls_one_at_a_time(void **state)
{
    (void)state;
    Battle battle = battle_of(robots(5), 1);
    battle.game.arms.run = 8;
    for (int i = 0; i < 5; i++) {
        shoot(&battle, 40);
    }
    assert_int_equal(battle.game.score, 5 * 30);
    shoot(&battle, 40);
    assert_int_equal(accuracy_multiplier(&battle.game), 2);
}

static void the_outer_corks_of_a_spread_cannot_miss(void **state)
{
    (void)state;
    Wave wave = empty_sky();
    wave.toys[0][5] = TOY_ROBOT;
    Battle battle = holding(wave, PICKUP_SPREAD);
    shoot(&battle, 50);
    assert_int_equal(battle.game.arms.run, 1);
}

static void drops_are_written_as_they_were_read_and_need_a_toy(void **state)
{
    (void)state;
    static const char GOOD[] = "[level]\ncorks = 2\nmultiplier = 5\n[toys]\nrow = "
                               "rrrrrrrr...\n[drops]\nrow = SPBQcukh...\n";
    static const char BAD[] = "[toys]\nrow = r..........\n[drops]\nrow = .s.........\n";
    Wave wave;
    Wave again;
    Problem problem = {0};
    TextBuffer file = {0};
    assert_true(level_read(&INVADERS_LEVEL_FORMAT, text_of(GOOD), &wave, &problem));
    assert_int_equal(wave.drops[0][7], PICKUP_HEART);
    level_write(&INVADERS_LEVEL_FORMAT, &wave, &file);
    assert_true(level_read(&INVADERS_LEVEL_FORMAT, text_in(&file), &again, &problem));
    assert_memory_equal(&wave, &again, sizeof wave);
    text_free(&file);
    assert_false(level_read(&INVADERS_LEVEL_FORMAT, text_of(BAD), &wave, &problem));
    assert_int_equal(problem.line, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toy_drops_what_it_carries_once),
        cmocka_unit_test(a_pickup_that_is_not_caught_does_nothing),
        cmocka_unit_test(spread_fires_three_corks_in_a_fan),
        cmocka_unit_test(piercing_pops_three_toys_of_a_column),
        cmocka_unit_test(piercing_stops_at_a_castle),
        cmocka_unit_test(bouncing_glances_off_a_toy_to_the_side_that_it_struck),
        cmocka_unit_test(bouncing_comes_back_from_the_ceiling_onto_a_toy),
        cmocka_unit_test(quick_fire_has_three_corks_in_the_air),
        cmocka_unit_test(a_wave_may_allow_more_corks),
        cmocka_unit_test(bricks_mend_the_castles_that_the_wave_has),
        cmocka_unit_test(an_umbrella_takes_one_hit),
        cmocka_unit_test(a_key_stops_the_toys_for_four_seconds),
        cmocka_unit_test(a_heart_is_a_life),
        cmocka_unit_test(a_weapon_lasts_eight_seconds),
        cmocka_unit_test(only_the_friend_who_catches_a_weapon_has_it),
        cmocka_unit_test(four_hits_raise_the_multiplier_and_a_miss_lowers_it),
        cmocka_unit_test(the_multiplier_stops_at_the_waves_most_and_falls_one_at_a_time),
        cmocka_unit_test(the_outer_corks_of_a_spread_cannot_miss),
        cmocka_unit_test(drops_are_written_as_they_were_read_and_need_a_toy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
