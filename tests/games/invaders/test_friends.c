/* Two bears together, their lives, and the stars that they earn. */
#include "fixture.h"
#include "games/invaders/cues.h"
#include "games/invaders/gunners.h"
#include "games/invaders/missiles.h"
#include "games/invaders/stars.h"

static const Controls NOTHING = {0};
static const Controls FIRE = {.pressed = 1U << BUTTON_ACTION};

/* One slow toy, far from the bears' corks. */
static Wave lone_toy(void)
{
    Wave wave = plain_wave();
    wave.toys[0][0] = TOY_ROBOT;
    wave.step = 1;
    return wave;
}

static void hit(Battle *battle, int seat)
{
    missiles_drop(&battle->game, &battle->wave, SHOT_DART,
                  (Vec2){(float)battle->game.bears[seat].x, 630});
    battle_run(battle, 1, NOTHING);
}

static Battle with_second_down(int lives)
{
    Wave wave = lone_toy();
    wave.lives = lives;
    Battle battle = battle_of(wave, 2);
    hit(&battle, 1);
    assert_true(battle.game.bears[1].is_down);
    return battle;
}

static void each_player_steers_and_fires_one_bear(void **state)
{
    (void)state;
    Battle battle = battle_of(lone_toy(), 2);
    battle_run_both(&battle, 10, (Input){{{.move = {-MOVE_FULL, 0}}, NOTHING}});
    assert_int_equal(battle.game.bears[0].x, 444 - 60);
    assert_int_equal(battle.game.bears[1].x, 836);
    battle_run_both(&battle, 1, (Input){{FIRE, FIRE}});
    assert_int_equal(battle_count(&battle, &INVADERS_FIRE), 2);
}

static void a_fallen_bear_does_nothing_while_play_goes_on(void **state)
{
    (void)state;
    Battle battle = with_second_down(3);
    battle_run_both(&battle, 30,
                    (Input){{NOTHING, {.move = {MOVE_FULL, 0}, .held = FIRE.pressed}}});
    assert_int_equal(battle.game.phase, PHASE_BATTLE);
    assert_int_equal(battle.game.bears[1].x, 836);
    assert_int_equal(battle.game.corks_fired, 0);
    assert_ptr_equal(gunners_nearest(&battle.game, 836), &battle.game.bears[0]);
    hit(&battle, 1);
    assert_int_equal(battle.game.falls, 1);
}

static void a_friend_within_reach_helps_it_up_for_nothing(void **state)
{
    (void)state;
    Battle battle = with_second_down(3);
    battle_run(&battle, 20, NOTHING);
    battle.game.bears[0].x = 836 - 64;
    battle_run(&battle, 39, NOTHING);
    battle.game.bears[0].x = 836 - 65;
    battle_run(&battle, 100, NOTHING);
    assert_true(battle.game.bears[1].is_down);
    battle.game.bears[0].x = 836 + 64;
    battle_run(&battle, 1, NOTHING);
    assert_int_equal(battle_count(&battle, &INVADERS_RESCUE), 1);
    assert_false(battle.game.bears[1].is_down);
    assert_int_equal(battle.game.bears[1].safe_ticks, 120);
    assert_int_equal(battle.game.lives, 3);
}

static void left_alone_it_spends_a_life_but_never_the_last(void **state)
{
    (void)state;
    for (int lives = 1; lives <= 2; lives++) {
        Battle battle = with_second_down(lives);
        battle_run(&battle, 599, NOTHING);
        assert_int_equal(battle.game.lives, lives);
        battle_run(&battle, 1, NOTHING);
        assert_int_equal(battle.game.lives, 1);
        assert_int_equal(battle.game.bears[1].is_down, lives == 1);
    }
}

static void losing_both_costs_one_life_and_both_get_up(void **state)
{
    (void)state;
    for (int lives = 1; lives <= 2; lives++) {
        Battle battle = with_second_down(lives);
        hit(&battle, 0);
        battle_run(&battle, HURT_TICKS, NOTHING);
        assert_int_equal(battle.game.lives, lives - 1);
        assert_int_equal(battle.game.outcome, lives == 1 ? OUTCOME_LOST : OUTCOME_PLAYING);
        assert_int_equal(battle.game.bears[1].is_down, lives == 1);
    }
}

static void one_shot_on_both_bears_costs_one_life(void **state)
{
    (void)state;
    Battle battle = battle_of(lone_toy(), 2);
    battle.game.bears[1].x = battle.game.bears[0].x;
    hit(&battle, 0);
    assert_int_equal(battle.game.phase, PHASE_HURT);
    assert_int_equal(battle.game.lives, 2);
}

static void clearing_the_wave_raises_the_fallen(void **state)
{
    (void)state;
    Battle battle = with_second_down(1);
    battle.game.march = (March){0};
    battle_run(&battle, 1, NOTHING);
    assert_false(battle.game.bears[1].is_down);
}

static void a_miss_and_a_hit_each_cost_a_star(void **state)
{
    (void)state;
    Battle battle = battle_of(lone_toy(), 1);
    assert_int_equal(stars_in_reach(&battle.game, &battle.wave), 3);
    battle_run(&battle, 1, FIRE);
    battle_run(&battle, 60, NOTHING);
    assert_int_equal(stars_accuracy(&battle.game), 0);
    assert_int_equal(stars_in_reach(&battle.game, &battle.wave), 2);
    hit(&battle, 0);
    assert_int_equal(stars_in_reach(&battle.game, &battle.wave), 1);
}

static void the_star_for_aim_starts_at_the_waves_accuracy(void **state)
{
    (void)state;
    const Wave wave = {.star_accuracy = 70};
    assert_int_equal(stars_in_reach(&(Invaders){.corks_fired = 10, .misses = 3}, &wave), 3);
    assert_int_equal(stars_in_reach(&(Invaders){.corks_fired = 1000, .misses = 301}, &wave), 2);
}

static void every_shot_of_a_fully_aimed_wave_comes_from_above_the_bear(void **state)
{
    (void)state;
    Wave wave = lone_toy();
    wave.toys[0][5] = wave.toys[0][10] = TOY_ROBOT;
    wave.aimed_percent = 100;
    for (uint32_t seed = 0; seed < 30; seed++) {
        Battle battle = battle_of(wave, 1);
        battle.game.rng = rng_from_seed(seed);
        battle.game.volley_ticks = 1;
        battle_run(&battle, 1, NOTHING);
        assert_int_equal(round_to_int(battle.game.falling[0].previous.x), 640);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_steers_and_fires_one_bear),
        cmocka_unit_test(a_fallen_bear_does_nothing_while_play_goes_on),
        cmocka_unit_test(a_friend_within_reach_helps_it_up_for_nothing),
        cmocka_unit_test(left_alone_it_spends_a_life_but_never_the_last),
        cmocka_unit_test(losing_both_costs_one_life_and_both_get_up),
        cmocka_unit_test(one_shot_on_both_bears_costs_one_life),
        cmocka_unit_test(clearing_the_wave_raises_the_fallen),
        cmocka_unit_test(a_miss_and_a_hit_each_cost_a_star),
        cmocka_unit_test(the_star_for_aim_starts_at_the_waves_accuracy),
        cmocka_unit_test(every_shot_of_a_fully_aimed_wave_comes_from_above_the_bear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
