#include <stdio.h>
#include <string.h>

#include "fixture.h"

/* A plain bear at (300, 300), another far off, and one of this kind. None moves unless told to. */
static Playthrough open_with(const char *kind, int x, int speed)
{
    char text[256];
    snprintf(text, sizeof text,
             "[level]\nbear size = 40\npots = 9\nstars = 1 1 2\n"
             "[bears]\nat = 300 300\nspeed = 0\n"
             "[bears]\nkind = %s\nat = %d 300\nspeed = %d\nheading = 0\n"
             "[bears]\nat = 60 660\nspeed = 0\n",
             kind, x, speed);
    return open_level(text, 1);
}

static Bear *bear_of(const Playthrough *run, int index)
{
    return &((Bears *)run->state)->bears[index];
}

/* Lights the nearest bear, and waits until a short chain is over. */
static int light_at(Playthrough *run, int x, const EventKind *kind)
{
    return run_ticks(run, FUSE_TICKS + 2 * BLAST_TICKS, click_at(x, 300), kind);
}

/* A blast of radius 42 reaches a box 40 wide whose centre is less than 62 away. */
static void a_plain_bear_bursts_in_any_blast_that_reaches_it(void **state)
{
    (void)state;
    for (int gap = 61; gap <= 63; gap += 2) {
        Playthrough run = open_with("plain", 300 + gap, 0);
        assert_int_equal(light_at(&run, 300, &BEARS_CATCH), gap == 61 ? 2 : 1);
        playthrough_close(&run);
    }
}

/* Its radius is 112. */
static void a_big_bear_has_a_huge_blast(void **state)
{
    (void)state;
    for (int gap = 131; gap <= 133; gap += 2) {
        Playthrough run = open_with("big", 300 + gap, 0);
        assert_int_equal(light_at(&run, 300 + gap, &BEARS_CATCH), gap == 131 ? 2 : 1);
        playthrough_close(&run);
    }
}

/* Elastic, with masses 4 and 1: the speeds become 3/5 and 8/5 of the Big bear's. */
static void a_big_bear_is_heavy(void **state)
{
    (void)state;
    Playthrough run = open_with("big", 246, 5);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_BUMP), 1);
    check_vec2_near("big", bear_of(&run, 1)->sprite.body.velocity, (Vec2){3, 0}, 0.001f);
    check_vec2_near("plain", bear_of(&run, 0)->sprite.body.velocity, (Vec2){8, 0}, 0.001f);
    playthrough_close(&run);
}

static void a_caught_rocket_flies_on_and_leaves_small_blasts(void **state)
{
    (void)state;
    Playthrough run = open_with("rocket", 76, 0);
    assert_int_equal(run_ticks(&run, FUSE_TICKS + 1, click_at(76, 300), &BEARS_LAUNCH), 1);
    assert_int_equal(wait_ticks(&run, 150, &BEARS_EXPLOSION), 9 + 1);
    assert_false(bear_of(&run, 0)->sprite.active);
    check_vec2_near("landing", bear_of(&run, 1)->sprite.body.center, (Vec2){580, 300}, 0.01f);
    playthrough_close(&run);
}

static void the_first_blast_only_knocks_a_knights_helmet_off(void **state)
{
    (void)state;
    Playthrough run = open_with("knight", 350, 0);
    assert_int_equal(light_at(&run, 300, &BEARS_HELMET), 1);
    Bear *const knight = bear_of(&run, 1);
    assert_true(knight->sprite.active);
    assert_int_equal(knight->kind, BEAR_BARE_KNIGHT);
    sprite_place(&knight->sprite, (Vec2){110, 660});
    knight->sprite.body.velocity = (Vec2){0, 0};
    assert_int_equal(run_ticks(&run, 200, click_at(60, 660), &BEARS_CATCH), 2);
    playthrough_close(&run);
}

static void a_sleepy_bear_ignores_honey_until_it_is_bumped(void **state)
{
    (void)state;
    Playthrough run = open_with("sleepy", 500, 3);
    run_ticks(&run, 30, hold_at(600, 300), NULL);
    check_vec2_near("asleep", bear_of(&run, 1)->sprite.body.center, (Vec2){500, 300}, 0);
    sprite_place(&bear_of(&run, 0)->sprite, (Vec2){455, 300});
    bear_of(&run, 0)->sprite.body.velocity = (Vec2){3, 0};
    bear_of(&run, 0)->pace = 3;
    assert_int_equal(run_ticks(&run, 10, hold_at(600, 300), &BEARS_WAKE), 1);
    assert_true(bear_of(&run, 1)->lured);
    assert_true(bear_of(&run, 1)->sprite.body.center.x > 505);
    playthrough_close(&run);
}

static void a_shy_bear_runs_from_honey(void **state)
{
    (void)state;
    Playthrough run = open_with("shy", 700, 1);
    run_ticks(&run, 60, hold_at(800, 300), NULL);
    assert_true(bear_of(&run, 1)->sprite.body.center.x < 660);
    playthrough_close(&run);
}

static void a_nesting_bear_bursts_into_two_that_outlive_its_blast(void **state)
{
    (void)state;
    Playthrough run = open_with("nesting", 800, 0);
    const Bears *const game = run.state;
    assert_int_equal(light_at(&run, 800, &BEARS_CATCH), 1);
    assert_int_equal(game->bears_left, 4);
    for (int i = 3; i <= 4; i++) {
        assert_true(game->bears[i].sprite.active);
        assert_int_equal(game->bears[i].kind, BEAR_NESTLING);
        assert_int_equal(game->bears[i].sprite.body.width, 32);
    }
    playthrough_close(&run);
}

static void a_cub_costs_a_star_and_does_not_burst(void **state)
{
    (void)state;
    Playthrough run = open_with("cub", 350, 0);
    assert_int_equal(light_at(&run, 300, &BEARS_EXPLOSION), 1);
    assert_int_equal(bears_goals_met(run.state, level_of(&run)), 2);
    assert_int_equal(playthrough_status(&run).stars, 1);
    assert_int_equal(playthrough_status(&run).score, 0);
    playthrough_close(&run);
}

static void a_cub_is_never_lit(void **state)
{
    (void)state;
    Playthrough run = open_with("cub", 900, 0);
    run_ticks(&run, 1, click_at(900, 300), NULL);
    assert_int_equal(bear_of(&run, 1)->fuse_ticks, 0);
    assert_int_equal(bear_of(&run, 0)->fuse_ticks, FUSE_TICKS);
    playthrough_close(&run);
}

static void a_cub_is_alarmed_only_while_the_chain_would_reach_it(void **state)
{
    (void)state;
    Playthrough run = open_with("cub", 450, 0);
    run_ticks(&run, 1, hold_at(300, 300), NULL);
    assert_false(bear_of(&run, 1)->in_danger);
    sprite_place(&bear_of(&run, 2)->sprite, (Vec2){375, 300}); /* the missing link */
    run_ticks(&run, 1, hold_at(300, 300), NULL);
    assert_true(bear_of(&run, 1)->in_danger);
    sprite_place(&bear_of(&run, 2)->sprite, (Vec2){60, 660});
    run_ticks(&run, 1, hold_at(300, 300), NULL);
    assert_false(bear_of(&run, 1)->in_danger);
    playthrough_close(&run);
}

static void a_grump_charges_from_beyond_the_lure_and_eats_the_pot(void **state)
{
    (void)state;
    Playthrough run = open_with("grump", 1200, 0);
    const Controls hold = hold_at(800, 300);
    assert_int_equal(run_ticks(&run, 110, hold, &BEARS_POT_EATEN), 1);
    assert_int_equal(wait_ticks(&run, 30, &BEARS_LIGHT), 0);
    assert_int_equal(((const Bears *)run.state)->paws[0].pots_left, 8);
    playthrough_close(&run);
}

static void xray_shows_each_kinds_own_box_and_pixels(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int size;
    } kinds[] = {{"Plain", 40}, {"Big", 64},     {"Rocket", 44}, {"Knight", 44}, {"Sleepy", 42},
                 {"Shy", 40},   {"Nesting", 52}, {"Cub", 36},    {"Grump", 48}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Playthrough run = open_with(kinds[i].name, 800, 0);
        const int size = kinds[i].size;
        const Box box = {800 - size / 2, 300 - size / 2, size, size};
        Xray xray = xray_at(&run, 800, 300);
        assert_non_null(strstr(xray.note, kinds[i].name));
        assert_non_null(find_shape(&xray, XRAY_BOX, box));
        const XrayShape *const pixels = find_shape(&xray, XRAY_MASK, box);
        assert_non_null(pixels);
        assert_ptr_equal(pixels->mask.words, ((const BearsStage *)run.stage.data)->masks[i]->words);
        assert_true(mask_is_solid(&pixels->mask, (Point){size / 2, size / 2}));
        xray_free(&xray);
        playthrough_close(&run);
    }
}

static void a_kind_that_lacks_something_is_named_in_a_sentence(void **state)
{
    (void)state;
    static const struct {
        KindOfBear kind;
        const char *sentence;
    } cases[] = {
        {{0}, "the BearKind after 'Plain' has no row with a .name in BEAR_KINDS"},
        {{"Polar", .rule = ""}, "the bear 'Polar' needs a .picture in its row of BEAR_KINDS"},
        {{"Polar", "", {"bears/big", 8, 1, 64, 64}, .size = 1.0f},
         "the bear 'Polar' needs a .size from 0.5 to 3, and a .mass"},
        {{"Polar", "", {"bears/none", 8, 1, 64, 64}, .size = 1.0f, .mass = 1.0f},
         "the bear 'Polar' has no mask: assets/masks/bears/none.txt is missing or empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const KindOfBear kinds[] = {BEAR_KINDS[BEAR_PLAIN], cases[i].kind};
        Problem problem;
        assert_false(bear_kinds_check(kinds, COUNT_OF(kinds), &problem));
        assert_string_equal(problem.cause, cases[i].sentence);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kind_that_lacks_something_is_named_in_a_sentence),
        cmocka_unit_test(a_plain_bear_bursts_in_any_blast_that_reaches_it),
        cmocka_unit_test(a_big_bear_has_a_huge_blast),
        cmocka_unit_test(a_big_bear_is_heavy),
        cmocka_unit_test(a_caught_rocket_flies_on_and_leaves_small_blasts),
        cmocka_unit_test(the_first_blast_only_knocks_a_knights_helmet_off),
        cmocka_unit_test(a_sleepy_bear_ignores_honey_until_it_is_bumped),
        cmocka_unit_test(a_shy_bear_runs_from_honey),
        cmocka_unit_test(a_nesting_bear_bursts_into_two_that_outlive_its_blast),
        cmocka_unit_test(a_cub_costs_a_star_and_does_not_burst),
        cmocka_unit_test(a_cub_is_never_lit),
        cmocka_unit_test(a_cub_is_alarmed_only_while_the_chain_would_reach_it),
        cmocka_unit_test(a_grump_charges_from_beyond_the_lure_and_eats_the_pot),
        cmocka_unit_test(xray_shows_each_kinds_own_box_and_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
