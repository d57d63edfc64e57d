#include <string.h>

#include "games/invaders/antics.h"
#include "games/invaders/cues.h"
#include "games/invaders/fixture.h"
#include "games/invaders/gunners.h"
#include "games/invaders/march.h"
#include "games/invaders/toy_cues.h"

enum {
    MIDDLE = 5,                             /* the column above the bear */
    TOP_ROW = (TOY_ROWS - 1) * TOY_COLUMNS, /* the index of its first toy */
    REACTION_TICKS = 24,                    /* slower than most people's */
    PATIENCE_TICKS = 600
};

static const Controls IDLE = {0};

/* A row of toys about the middle of the top row, with no castles, that marks time. */
static Wave row_of(const char *letters)
{
    Wave wave = plain_wave();
    wave.castles = 0;
    wave.step = 0;
    const int count = (int)strlen(letters);
    for (int i = 0; i < count; i++) {
        wave.toys[0][MIDDLE - count / 2 + i] =
            (uint8_t)(strchr(TOY_LETTERS, letters[i]) - TOY_LETTERS);
    }
    return wave;
}

static Toy *middle_toy(Battle *battle)
{
    return &battle->game.march.toys[TOP_ROW + MIDDLE];
}

static void wait_for(Battle *battle, const Toy *toy, Act act)
{
    for (int tick = 0; tick < PATIENCE_TICKS && toy->antics.act != act; tick++) {
        battle_run(battle, 1, IDLE);
    }
    assert_int_equal(toy->antics.act, act);
}

/* A cork that will reach the toy in the next tick. */
static Missile *aim_cork(Battle *battle, const Toy *toy, int aside)
{
    const Vec2 tip = {(float)(toy->center.x + aside), (float)toy->center.y + 25.0f};
    battle->game.corks[0] = (Missile){.in_play = true, .position = tip, .velocity = {0.0f, -15.0f}};
    return &battle->game.corks[0];
}

static void shoot(Battle *battle, const Toy *toy, int aside)
{
    aim_cork(battle, toy, aside);
    battle_run(battle, 1, IDLE);
}

static Controls walking_to(int x)
{
    return (Controls){.pointing = true, .pointer = {x, FLOOR_Y}};
}

static const Missile *falling_of(const Battle *battle, ShotKind kind)
{
    for (int i = 0; i < MAX_FALLING; i++) {
        if (battle->game.falling[i].in_play && battle->game.falling[i].kind == kind) {
            return &battle->game.falling[i];
        }
    }
    return NULL;
}

static void a_plane_warns_dives_and_comes_back_from_the_top(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("p"), 1);
    const Toy *const plane = middle_toy(&battle);
    wait_for(&battle, plane, PLANE_WOBBLING);
    battle_run(&battle, 47, walking_to(800));
    assert_int_equal(plane->center.y, 160);
    assert_int_equal(plane->antics.goal.x, 640);
    wait_for(&battle, plane, PLANE_RETURNING);
    assert_true(plane->center.y < 0);
    wait_for(&battle, plane, PLANE_WAITING);
    assert_int_equal(plane->center.y, 160);
    assert_int_equal(battle.game.lives, 3);
}

static void a_doll_splits_in_two_and_each_twin_scores_once(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("n"), 1);
    const Toy *const doll = middle_toy(&battle);
    shoot(&battle, doll, 0);
    assert_int_equal(doll->antics.act, DOLL_TWINS);
    shoot(&battle, doll, -12);
    assert_int_equal(toy_box(doll).x, 640);
    assert_int_equal(toy_box(doll).w, 22);
    shoot(&battle, doll, -12);
    assert_int_equal(battle.game.score, 20);
    shoot(&battle, doll, 12);
    assert_int_equal(doll->kind, TOY_NONE);
    assert_int_equal(battle.game.score, 30);
}

static void a_twin_against_the_wall_is_within_reach(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Battle battle = battle_of(row_of("n"), 1);
        Toy *const doll = middle_toy(&battle);
        doll->center.x = doll->place.x = 640 + side * 418;
        doll->antics.act = side < 0 ? DOLL_LEFT_TWIN : DOLL_RIGHT_TWIN;
        Controls controls = walking_to(640 + side * 640);
        controls.held = 1U << BUTTON_ACTION;
        battle_run(&battle, 150, controls);
        assert_int_equal(doll->kind, TOY_NONE);
    }
}

static void a_knights_shield_takes_three_corks(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("k"), 1);
    for (int cork = 0; cork < 3; cork++) {
        assert_true(antics_is_guarded(middle_toy(&battle)));
        shoot(&battle, middle_toy(&battle), 0);
        assert_false(battle.game.corks[0].in_play);
        assert_int_equal(battle.game.score, 0);
    }
    shoot(&battle, middle_toy(&battle), 0);
    assert_int_equal(battle.game.score, 40);
}

static void a_knight_is_open_to_a_slanting_cork_and_as_he_fires(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("k"), 1);
    aim_cork(&battle, middle_toy(&battle), 0)->velocity.x = 3.0f;
    battle_run(&battle, 1, IDLE);
    assert_int_equal(battle.game.score, 40);

    battle = battle_of(row_of("k"), 1);
    wait_for(&battle, middle_toy(&battle), KNIGHT_FIRING);
    assert_non_null(falling_of(&battle, SHOT_DART));
    shoot(&battle, middle_toy(&battle), 15);
    assert_int_equal(battle.game.score, 40);
}

static void a_frog_hops_from_one_cork_but_not_from_the_next(void **state)
{
    (void)state;
    for (int aside = -24; aside <= 24; aside += 6) {
        Battle battle = battle_of(row_of("f"), 1);
        aim_cork(&battle, middle_toy(&battle), aside)->position.y = MUZZLE_Y;
        battle_run(&battle, 40, IDLE);
        assert_int_equal(battle_count(&battle, &TOYS_HOP), 1);
        wait_for(&battle, middle_toy(&battle), FROG_PANTING);
        assert_int_equal(battle.game.score, 0);
        aim_cork(&battle, middle_toy(&battle), aside)->position.y = MUZZLE_Y;
        battle_run(&battle, 40, IDLE);
        assert_int_equal(battle.game.score, 40);
    }
}

static void a_jack_can_be_hit_only_while_he_is_out(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("j"), 1);
    shoot(&battle, middle_toy(&battle), 0);
    assert_int_equal(battle_count(&battle, &TOYS_KNOCK), 1);
    assert_int_equal(battle.game.score, 0);
    wait_for(&battle, middle_toy(&battle), JACK_OUT);
    shoot(&battle, middle_toy(&battle), 0);
    assert_int_equal(battle.game.score, 40);
}

static void a_tinker_mends_three_times_and_for_no_points(void **state)
{
    (void)state;
    Wave wave = row_of("td.");
    wave.multiplier = 5;
    Battle battle = battle_of(wave, 1);
    battle.game.flyer.wait_ticks = INT32_MAX;
    for (int life = 0; life < 4; life++) {
        assert_int_equal(middle_toy(&battle)->kind, TOY_DUCK);
        shoot(&battle, middle_toy(&battle), 0);
        battle_run(&battle, 200, IDLE);
    }
    assert_int_equal(middle_toy(&battle)->kind, TOY_NONE);
    assert_int_equal(battle.game.score, 30);
    assert_int_equal(battle.game.arms.run, 1);
}

static void a_tinker_never_mends_a_tinker(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("tt"), 1);
    shoot(&battle, middle_toy(&battle), 0);
    battle_run(&battle, 300, IDLE);
    assert_int_equal(march_count(&battle.game.march), 1);
}

static void a_soldier_halts_and_fires_down_the_line_that_he_showed(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("s"), 1);
    battle.game.bears[0].x = 872; /* 232 across, and 464 down from his muzzle */
    wait_for(&battle, middle_toy(&battle), SOLDIER_AIMING);
    battle.wave.step = 10;
    battle_run(&battle, 47, walking_to(400));
    assert_null(falling_of(&battle, SHOT_PELLET));
    assert_int_equal(middle_toy(&battle)->center.x, 640);
    battle_run(&battle, 1, IDLE);
    const Missile *const pellet = falling_of(&battle, SHOT_PELLET);
    assert_non_null(pellet);
    assert_true(fabsf(pellet->velocity.y - 2.0f * pellet->velocity.x) < 0.01f);
    wait_for(&battle, middle_toy(&battle), SOLDIER_MARCHING);
    assert_int_equal(middle_toy(&battle)->center.x, middle_toy(&battle)->place.x);
}

static void a_top_knocks_corks_back_until_it_runs_down(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("o"), 1);
    shoot(&battle, middle_toy(&battle), 15);
    const Missile *const rebound = falling_of(&battle, SHOT_REBOUND);
    assert_non_null(rebound);
    assert_true(rebound->velocity.y > 0.0f);
    assert_int_equal(battle.game.score, 0);
    battle.game.bears[0].x = 300;
    wait_for(&battle, middle_toy(&battle), TOP_RESTING);
    shoot(&battle, middle_toy(&battle), -15);
    assert_int_equal(battle.game.score, 50);
}

static void a_blast_pops_toys_whatever_their_guard(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("j*o"), 1);
    shoot(&battle, middle_toy(&battle), 0);
    assert_int_equal(march_count(&battle.game.march), 0);
}

static void stopped_clockwork_leaves_no_toy_guarded(void **state)
{
    (void)state;
    Battle battle = battle_of(row_of("kjo"), 1);
    for (int tick = 0; tick < PATIENCE_TICKS; tick++) {
        antics_update(&battle.game, &battle.wave, true, &(Events){0});
        for (int i = -1; i <= 1; i++) {
            assert_false(antics_is_guarded(middle_toy(&battle) + i));
        }
    }
}

/* Whether a bear is hit, who stands at `x` until it has had time to notice the warning and then
 * runs `run` pixels. */
static bool is_caught(Wave wave, Act warning, int x, int run)
{
    Battle battle = battle_of(wave, 1);
    battle.game.bears[0].x = x;
    middle_toy(&battle)->antics.ticks_left = 0;
    wait_for(&battle, middle_toy(&battle), warning);
    battle_run(&battle, REACTION_TICKS, IDLE);
    battle_run(&battle, 90, walking_to(x + run));
    return battle.game.lives < 3;
}

static void an_aimed_attack_hits_a_still_bear_and_misses_one_who_runs(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(17);
    for (int trial = 0; trial < 40; trial++) {
        const bool is_plane = trial % 2 == 0;
        const Act warning = is_plane ? PLANE_WOBBLING : SOLDIER_AIMING;
        Wave wave = row_of(is_plane ? "p" : "s");
        wave.top = trial < 8 ? 460 : rng_int(&rng, 160, 460);
        assert_true(is_caught(wave, warning, rng_int(&rng, 540, 740), 0));
        const int x = trial % 5 == 0 ? BEAR_LEFTMOST : rng_int(&rng, BEAR_LEFTMOST, BEAR_RIGHTMOST);
        assert_false(is_caught(wave, warning, x, -120) && is_caught(wave, warning, x, 120));
    }
}

static Wave random_wave(Rng *rng)
{
    Wave wave = plain_wave();
    wave.castles = 0;
    wave.step = rng_int(rng, 2, 8);
    wave.sink = 1.0f;
    wave.entrance = (Entrance)rng_int(rng, 0, ENTRANCE_COUNT - 1);
    wave.motion = (Motion)rng_int(rng, 0, MOTION_COUNT - 1);
    for (int i = 0; i < 14; i++) {
        wave.toys[rng_int(rng, 0, 2)][rng_int(rng, 3, 7)] =
            (uint8_t)rng_int(rng, TOY_PLANE, TOY_KIND_COUNT - 1);
    }
    return wave;
}

/* From the manual: a doll scores ten three times over. */
static int worth_of(const Wave *wave)
{
    static const int POINTS[TOY_KIND_COUNT] = {
        [TOY_PLANE] = 30, [TOY_DOLL] = 30,   [TOY_KNIGHT] = 40,  [TOY_FROG] = 40,
        [TOY_JACK] = 40,  [TOY_TINKER] = 50, [TOY_SOLDIER] = 40, [TOY_TOP] = 50};
    int points = 0;
    for (int i = 0; i < TOY_COUNT; i++) {
        points += POINTS[wave->toys[i / TOY_COLUMNS][i % TOY_COLUMNS]];
    }
    return points;
}

/* It walks to the first toy that is left, leads it a little, and holds the trigger. */
static Controls hunt(const Invaders *game)
{
    const Toy *toy = game->march.toys;
    while (toy->kind == TOY_NONE) {
        toy++;
    }
    const int stride_ticks = march_step_ticks(&game->march) == 1
                                 ? 1
                                 : max_int(march_count(&game->march), MIN_STRIDE_TICKS);
    const int lead =
        (toy->center.x - toy->previous.x) * (MUZZLE_Y - toy->center.y) / 15 / stride_ticks;
    Controls controls = walking_to(round_to_int(box_center(toy_box(toy)).x) + lead);
    controls.held = 1U << BUTTON_ACTION;
    return controls;
}

static int aimed_attacks(const March *march)
{
    int count = 0;
    for (int i = 0; i < TOY_COUNT; i++) {
        count += march->toys[i].kind != TOY_NONE && act_is_aimed(march->toys[i].antics.act);
    }
    return count;
}

static void the_plain_cork_clears_any_wave_for_exactly_what_it_is_worth(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(30);
    for (int trial = 0; trial < 32; trial++) {
        Battle battle = battle_of(random_wave(&rng), 1);
        Invaders *const game = &battle.game;
        const int idle_ticks = rng_int(&rng, 0, 400);
        int clash_points = 0;
        game->flyer.wait_ticks = INT32_MAX;
        while (game->phase == PHASE_BATTLE) {
            game->bears[0].safe_ticks = 2;
            battle_run(&battle, 1, game->tick < idle_ticks ? IDLE : hunt(game));
            for (int i = 0; i < battle.event_count; i++) {
                clash_points +=
                    battle.events[i].kind == &INVADERS_CLASH ? battle.events[i].points : 0;
            }
            assert_true(aimed_attacks(&game->march) <= 1);
        }
        assert_int_equal(march_count(&game->march), 0);
        assert_int_equal(game->score - clash_points, worth_of(&battle.wave));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plane_warns_dives_and_comes_back_from_the_top),
        cmocka_unit_test(a_doll_splits_in_two_and_each_twin_scores_once),
        cmocka_unit_test(a_twin_against_the_wall_is_within_reach),
        cmocka_unit_test(a_knights_shield_takes_three_corks),
        cmocka_unit_test(a_knight_is_open_to_a_slanting_cork_and_as_he_fires),
        cmocka_unit_test(a_frog_hops_from_one_cork_but_not_from_the_next),
        cmocka_unit_test(a_jack_can_be_hit_only_while_he_is_out),
        cmocka_unit_test(a_tinker_mends_three_times_and_for_no_points),
        cmocka_unit_test(a_tinker_never_mends_a_tinker),
        cmocka_unit_test(a_soldier_halts_and_fires_down_the_line_that_he_showed),
        cmocka_unit_test(a_top_knocks_corks_back_until_it_runs_down),
        cmocka_unit_test(a_blast_pops_toys_whatever_their_guard),
        cmocka_unit_test(stopped_clockwork_leaves_no_toy_guarded),
        cmocka_unit_test(an_aimed_attack_hits_a_still_bear_and_misses_one_who_runs),
        cmocka_unit_test(the_plain_cork_clears_any_wave_for_exactly_what_it_is_worth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
