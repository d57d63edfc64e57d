/* Each boss's phases, its guards and its tricks, and the [boss] section of a level. */
#include <string.h>

#include "core/angle.h"
#include "fixture.h"
#include "games/bears/goals.h"

static const Vec2 HOME = {640, 396};

/* The boss in the middle of the room, four pots, and one bear in a corner. */
static Playthrough open_fight(const char *kind)
{
    TextBuffer level = {0};
    text_printf(&level,
                "[level]\npots = 4\narrivals = 1\n[boss]\nkind = %s\nspare pots = 2 4\n[bears]\nat "
                "= 60 130\nspeed = 0\n",
                kind);
    const Playthrough run = open_level(level.bytes, 1);
    text_free(&level);
    return run;
}

static Boss *boss_of(const Playthrough *run)
{
    return &((Bears *)run->state)->boss;
}

/* A blast of radius 10 that lasts one tick. Returns how many hits it made. */
static int blast_at(Playthrough *run, Vec2 center)
{
    Bears *const game = run->state;
    bears_blasts(game)[0] =
        (Blast){.center = center, .full_radius = 10, .age_ticks = BLAST_GROW_TICKS};
    game->blast_count = 1;
    const int hits = wait_ticks(run, 1, &BEARS_BOSS_HIT);
    game->blast_count = 0;
    return hits;
}

static int blast_weak_spot(Playthrough *run)
{
    return blast_at(run, boss_weak_spot(boss_of(run)).center);
}

static void land_hits(Playthrough *run, int hits)
{
    for (int tick = 0; hits > 0; tick++) {
        assert_true(tick < 3000);
        hits -= blast_weak_spot(run);
    }
    wait_ticks(run, BOSS_DAZED_TICKS, NULL);
}

typedef struct {
    int hits;
    bool moves, has_turning_spot, is_guarded;
    const EventKind *trick;
} ExpectedPhase;

/* Watches it for ten seconds, once it has had time to walk home. */
static void check_phase(Playthrough *run, ExpectedPhase expected)
{
    const Boss *const boss = boss_of(run);
    wait_ticks(run, 200, NULL);
    const Boss before = *boss;
    bool was_guarded = false;
    bool was_open = false;
    int tricks = 0;
    int warned_ticks = boss_is_warning(boss) ? 60 : 0;
    for (int tick = 0; tick < 600; tick++) {
        const bool plays = wait_ticks(run, 1, expected.trick) > 0;
        assert_true(!plays || warned_ticks >= 60);
        assert_true(expected.trick != NULL || !boss_is_warning(boss));
        tricks += plays;
        warned_ticks = boss_is_warning(boss) ? warned_ticks + 1 : 0;
        was_guarded = was_guarded || !boss_is_open(boss);
        was_open = was_open || boss_is_open(boss);
    }
    assert_true(was_open);
    assert_int_equal(was_guarded, expected.is_guarded);
    assert_int_equal(tricks > 0, expected.trick != NULL);
    assert_int_equal(vec2_distance(boss->center, HOME) > 1.0f, expected.moves);
    assert_int_equal(boss->spot_degrees != before.spot_degrees, expected.has_turning_spot);
}

static void check_fight(const char *kind, const ExpectedPhase *phases, int count)
{
    Playthrough run = open_fight(kind);
    const Bears *const game = run.state;
    for (int phase = 0; phase < count; phase++) {
        assert_int_equal(game->outcome, OUTCOME_PLAYING);
        assert_int_equal(game->boss.fight.phase, phase);
        check_phase(&run, phases[phase]);
        land_hits(&run, phases[phase].hits);
    }
    assert_int_equal(game->outcome, OUTCOME_WON);
    playthrough_close(&run);
}

static void jack_sits_still_and_then_walks_and_throws(void **state)
{
    (void)state;
    const ExpectedPhase phases[] = {{.hits = 2}, {1, .moves = true, .trick = &BEARS_BOSS_THROW}};
    check_fight("jack", phases, COUNT_OF(phases));
}

static void the_robot_marches_then_shuts_its_lid_then_throws(void **state)
{
    (void)state;
    const ExpectedPhase phases[] = {{1, .moves = true},
                                    {2, .is_guarded = true},
                                    {1, .moves = true, .trick = &BEARS_BOSS_THROW}};
    check_fight("robot", phases, COUNT_OF(phases));
}

static void the_admiral_splashes_then_shields_then_does_both(void **state)
{
    (void)state;
    const ExpectedPhase phases[] = {
        {2, .moves = true, .trick = &BEARS_BOSS_BLOW},
        {1, .is_guarded = true},
        {1, .moves = true, .is_guarded = true, .trick = &BEARS_BOSS_BLOW}};
    check_fight("admiral", phases, COUNT_OF(phases));
}

static void the_king_gulps_then_sneezes_then_gulps_again(void **state)
{
    (void)state;
    const ExpectedPhase phases[] = {
        {2, .moves = true, .trick = &BEARS_BOSS_GULP},
        {1, .has_turning_spot = true, .trick = &BEARS_BOSS_BLOW},
        {2, .moves = true, .has_turning_spot = true, .trick = &BEARS_BOSS_GULP}};
    check_fight("king", phases, COUNT_OF(phases));
}

static void the_owl_turns_then_hides_then_swoops(void **state)
{
    (void)state;
    const ExpectedPhase phases[] = {
        {2, .has_turning_spot = true},
        {2, .moves = true, .is_guarded = true, .trick = &BEARS_BOSS_BLOW},
        {1, .moves = true, .is_guarded = true}};
    check_fight("owl", phases, COUNT_OF(phases));
}

static void the_sandman_plays_every_trick(void **state)
{
    (void)state;
    const ExpectedPhase phases[] = {
        {2, .moves = true, .has_turning_spot = true, .trick = &BEARS_BOSS_THROW},
        {2, .is_guarded = true, .trick = &BEARS_BOSS_GULP},
        {2, .moves = true, .has_turning_spot = true, .is_guarded = true,
         .trick = &BEARS_BOSS_BLOW}};
    check_fight("sandman", phases, COUNT_OF(phases));
}

/* The spot starts 76 below the centre, at y 472, and the radii add up to 38. */
static void only_a_blast_that_reaches_the_weak_spot_is_a_hit(void **state)
{
    (void)state;
    Playthrough run = open_fight("jack");
    assert_int_equal(blast_at(&run, HOME), 0);
    assert_int_equal(blast_at(&run, (Vec2){640, 511}), 0);
    assert_int_equal(blast_at(&run, (Vec2){640, 509}), 1);
    assert_int_equal(blast_weak_spot(&run), 0); /* it is dazed */
    playthrough_close(&run);
}

static void a_shut_lid_stops_a_blast(void **state)
{
    (void)state;
    Playthrough run = open_fight("robot");
    land_hits(&run, 1);
    wait_ticks(&run, 178, NULL);
    assert_int_equal(blast_weak_spot(&run), 0);
    assert_int_equal(blast_weak_spot(&run), 1);
    playthrough_close(&run);
}

static void a_hit_wins_a_pot_back_and_the_pots_left_are_the_stars(void **state)
{
    (void)state;
    static const int stars_with_pots[] = {1, 2, 2, 3, 3}; /* before the last hit */
    for (int pots = 0; pots < COUNT_OF(stars_with_pots); pots++) {
        Playthrough run = open_fight("jack");
        Bears *const game = run.state;
        land_hits(&run, 2);
        assert_int_equal(bears_stars(game, level_of(&run)), 0);
        game->paws[0].pots_left = pots;
        land_hits(&run, 1);
        assert_int_equal(game->outcome, OUTCOME_WON);
        assert_int_equal(bears_stars(game, level_of(&run)), stars_with_pots[pots]);
        playthrough_close(&run);
    }
}

static void catching_bears_does_not_beat_a_boss(void **state)
{
    (void)state;
    Playthrough run = open_fight("jack");
    Bears *const game = run.state;
    game->caught = 500;
    game->paws[0].pots_left = 0;
    wait_ticks(&run, 1, NULL);
    assert_int_equal(game->outcome, OUTCOME_LOST);
    playthrough_close(&run);
}

static Bear *put_bear(const Playthrough *run, Vec2 center, Vec2 velocity)
{
    Bear *const bear = &((Bears *)run->state)->bears[0];
    sprite_place(&bear->sprite, center);
    bear->sprite.body.velocity = velocity;
    bear->pace = vec2_length(velocity);
    return bear;
}

static void a_bear_bounces_off_a_boss_from_any_side(void **state)
{
    (void)state;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        Playthrough run = open_fight("jack");
        const Vec2 way = angle_direction((float)degrees);
        const Bear *const bear =
            put_bear(&run, vec2_add(HOME, vec2_scale(way, 130)), vec2_scale(way, -3));
        assert_int_equal(wait_ticks(&run, 30, &BEARS_BOUNCE), 1);
        assert_true(vec2_dot(bear->sprite.body.velocity, way) > 2.5f);
        assert_false(circle_overlaps_box((Circle){HOME, 76}, sprite_box(&bear->sprite)));
        playthrough_close(&run);
    }
}

static void a_lit_bear_bursts_on_the_boss(void **state)
{
    (void)state;
    Playthrough run = open_fight("jack");
    put_bear(&run, (Vec2){640, 500}, (Vec2){0, -3})->fuse_ticks = FUSE_TICKS;
    ((Bears *)run.state)->lit_bears = 1;
    assert_int_equal(wait_ticks(&run, 15, &BEARS_BOSS_HIT), 1);
    playthrough_close(&run);
}

static void wait_for_trick(Playthrough *run)
{
    while (!boss_is_warning(boss_of(run)) || boss_trick_age_ticks(boss_of(run)) < -1) {
        wait_ticks(run, 1, NULL);
    }
}

static void a_gust_blows_a_bear_out_of_its_range(void **state)
{
    (void)state;
    Playthrough run = open_fight("admiral");
    wait_for_trick(&run);
    const Boss *const boss = boss_of(&run);
    const Bear *const bear = put_bear(&run, vec2_add(boss->center, (Vec2){-130, 0}), (Vec2){0, 0});
    wait_ticks(&run, 40, NULL);
    assert_true(boss->center.x - bear->sprite.body.center.x > 250.0f);
    playthrough_close(&run);
}

static void a_gulp_takes_only_a_pot_within_range(void **state)
{
    (void)state;
    for (int distance = 240; distance <= 260; distance += 20) {
        Playthrough run = open_fight("king");
        wait_for_trick(&run);
        const Point center = point_nearest(boss_of(&run)->center);
        assert_int_equal(
            run_ticks(&run, 5, hold_at(center.x - distance, center.y), &BEARS_POT_EATEN),
            distance < 250);
        playthrough_close(&run);
    }
}

static void a_throw_brings_three_bears(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\narrivals = 4\n[boss]\nkind = sandman\n[bears]\ncount = 4\n", 1);
    wait_for_trick(&run);
    wait_ticks(&run, BOSS_TRICK_TICKS, NULL);
    assert_int_equal(((Bears *)run.state)->bears_left, 7);
    check_counters(run.state);
    playthrough_close(&run);
}

static void xray_shows_the_weak_spot_that_blasts_are_tested_against(void **state)
{
    (void)state;
    Playthrough run = open_fight("jack");
    Xray xray = xray_at(&run, 640, 480);
    assert_non_null(strstr(xray.note, "Weak spot"));
    xray_free(&xray);
    playthrough_close(&run);
}

static void a_boss_is_written_as_it_was_read(void **state)
{
    (void)state;
    static BearsLevel level;
    static BearsLevel again;
    Problem problem = {0};
    TextBuffer file = {0};
    assert_true(level_read(&BEARS_LEVEL_FORMAT,
                           text_of("[level]\narrivals = 9\n[boss]\nkind = Owl\nat = 500 400\nspare "
                                   "pots = 1 2\n[bears]\ncount = 9\n"),
                           &level, &problem));
    level_write(&BEARS_LEVEL_FORMAT, &level, &file);
    assert_true(level_read(&BEARS_LEVEL_FORMAT, text_of(file.bytes), &again, &problem));
    const BossPlan expected = {BOSS_OWL, {500, 400}, {1, 2}};
    assert_true(again.has_boss);
    assert_memory_equal(&again.boss, &expected, sizeof expected);
    text_free(&file);
}

static void a_fight_that_cannot_work_is_refused_with_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *file, *cause;
        int line;
    } cases[] = {
        {"[level]\npots = 3\n[boss]\nkind = owl\n[bears]\ncount = 9\n", "arrivals", 3},
        {"[level]\narrivals = 9\n[boss]\nat = 100 400\n[bears]\ncount = 9\n", "every wall", 4},
        {"[level]\narrivals = 9\n[boss]\nspare pots = 2 4\n[bears]\ncount = 9\n", "3 pots", 4},
        {"[level]\narrivals = 9\n[boss]\nkind = owl\n[bears]\nfuse = yes\n", "fuses", 3},
        {"[level]\narrivals = 9\n[boss]\nkind = owl\n[boss]\nkind = jack\n", "one [boss]", 5},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        static BearsLevel level;
        Problem problem = {0};
        assert_false(level_read(&BEARS_LEVEL_FORMAT, text_of(cases[i].file), &level, &problem));
        assert_non_null(strstr(problem.cause, cases[i].cause));
        assert_int_equal(problem.line, cases[i].line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jack_sits_still_and_then_walks_and_throws),
        cmocka_unit_test(the_robot_marches_then_shuts_its_lid_then_throws),
        cmocka_unit_test(the_admiral_splashes_then_shields_then_does_both),
        cmocka_unit_test(the_king_gulps_then_sneezes_then_gulps_again),
        cmocka_unit_test(the_owl_turns_then_hides_then_swoops),
        cmocka_unit_test(the_sandman_plays_every_trick),
        cmocka_unit_test(only_a_blast_that_reaches_the_weak_spot_is_a_hit),
        cmocka_unit_test(a_shut_lid_stops_a_blast),
        cmocka_unit_test(a_hit_wins_a_pot_back_and_the_pots_left_are_the_stars),
        cmocka_unit_test(catching_bears_does_not_beat_a_boss),
        cmocka_unit_test(a_bear_bounces_off_a_boss_from_any_side),
        cmocka_unit_test(a_lit_bear_bursts_on_the_boss),
        cmocka_unit_test(a_gust_blows_a_bear_out_of_its_range),
        cmocka_unit_test(a_gulp_takes_only_a_pot_within_range),
        cmocka_unit_test(a_throw_brings_three_bears),
        cmocka_unit_test(xray_shows_the_weak_spot_that_blasts_are_tested_against),
        cmocka_unit_test(a_boss_is_written_as_it_was_read),
        cmocka_unit_test(a_fight_that_cannot_work_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
