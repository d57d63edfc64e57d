#include <stdlib.h>

#include "fixture.h"
#include "games/invaders/bombs.h"
#include "games/invaders/march.h"
#include "games/invaders/motions.h"

static const Controls NOTHING = {0};

static Wave full_wave(Entrance entrance, Motion motion)
{
    Wave wave = plain_wave();
    wave.entrance = entrance;
    wave.motion = motion;
    for (int i = 0; i < TOY_COUNT; i++) {
        wave.toys[i / TOY_COLUMNS][i % TOY_COLUMNS] = TOY_ROBOT;
    }
    return wave;
}

/* Rows count from the top, as in a file. */
static int index_of(int row, int column)
{
    return (TOY_ROWS - 1 - row) * TOY_COLUMNS + column;
}

static void advance(March *march, const Wave *wave, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        march_advance(march, wave, tick, &(Events){0});
    }
}

/* A full wave has 138 pixels of room either way, so a quarter of a swing is 138 pi / 2. */
static void each_motion_takes_its_own_path(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        Motion motion;
        float travel;
        int row, column;
        Vec2 place;
    } cases[] = {
        {"sway is lowest in the middle", MOTION_SWAY, 0.0f, 0, 5, {640, 204}},
        {"sway rises to touch the edge", MOTION_SWAY, 216.77f, 0, 10, {1058, 160}},
        {"sway's last row trails by 52 degrees", MOTION_SWAY, 0.0f, 4, 5, {531.3f, 388}},
        {"wave's first column starts on a crest", MOTION_WAVE, 0.0f, 0, 0, {360, 160}},
        {"and its fifth near a trough", MOTION_WAVE, 0.0f, 0, 4, {584, 235.2f}},
        {"orbit's middle row stands", MOTION_ORBIT, 500.0f, 2, 0, {360, 284}},
        {"its inner ring runs right along the top", MOTION_ORBIT, 100.0f, 1, 0, {460, 222}},
        {"and left along the bottom", MOTION_ORBIT, 100.0f, 3, 10, {820, 346}},
        {"its outer ring turns the other way", MOTION_ORBIT, 194.78f, 0, 0, {236, 284}},
        {"pulse starts small", MOTION_PULSE, 0.0f, 4, 0, {410.4f, 325.6f}},
        {"and swells", MOTION_PULSE, 263.89f, 4, 0, {225.6f, 426.8f}},
        {"weave's first row goes right", MOTION_WEAVE, 216.77f, 0, 5, {778, 160}},
        {"while its second goes left", MOTION_WEAVE, 216.77f, 1, 5, {502, 206}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Wave wave = full_wave(ENTRANCE_STAND, cases[i].motion);
        Vec2 places[TOY_ROWS][TOY_COLUMNS];
        motion_places(&wave, cases[i].travel, places);
        check_vec2_near(cases[i].name, places[cases[i].row][cases[i].column], cases[i].place, 0.2f);
    }
}

static void each_entrance_has_its_own_door_and_ends_in_the_same_ranks(void **state)
{
    (void)state;
    static const struct {
        Entrance entrance;
        int row, column;
        Vec2 door;
        int ticks; /* the last toy's delay, and its flight */
    } cases[] = {
        {ENTRANCE_DROP, 4, 5, {640, 104}, 70 + 36 + 50},
        {ENTRANCE_SWOOP, 0, 1, {1058, 104}, 27 * 8 + 120},
        {ENTRANCE_SPIRAL, 0, 0, {640, 104}, 54 * 4 + 150},
        {ENTRANCE_SIDES, 0, 10, {222, 160}, 90 + 64 + 96},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const name = entrance_name((int)cases[i].entrance);
        const Wave wave = full_wave(cases[i].entrance, MOTION_MARCH);
        March march = march_line_up(&wave);
        const Toy *const first = &march.toys[index_of(cases[i].row, cases[i].column)];
        check_vec2_near(name, point_to_vec2(first->center), cases[i].door, 0.0f);
        advance(&march, &wave, cases[i].ticks - 1);
        assert_true(march.is_entering);
        advance(&march, &wave, 1);
        assert_false(march.is_entering);
        for (int toy = 0; toy < TOY_COUNT; toy++) {
            assert_int_equal(march.toys[toy].center.x, 360 + 56 * (toy % 11));
            assert_int_equal(march.toys[toy].center.y, 344 - 46 * (toy / 11));
        }
        advance(&march, &wave, MIN_STRIDE_TICKS);
        assert_int_equal(march.toys[0].center.x, 370);
    }
}

static void a_toy_can_be_hit_in_flight_but_not_while_it_waits(void **state)
{
    (void)state;
    Wave wave = plain_wave();
    wave.entrance = ENTRANCE_DROP;
    wave.toys[4][5] = TOY_ROBOT;
    wave.toys[0][0] = TOY_ROBOT;
    Battle battle = battle_of(wave, 1);
    battle_run(&battle, 40, (Controls){.held = button_bit(BUTTON_ACTION)});
    assert_int_equal(battle.game.toys_popped, 1);
    assert_int_equal(battle.game.phase, PHASE_BATTLE);
    assert_true(box_is_empty(toy_box(&battle.game.march.toys[index_of(0, 0)])));
    assert_int_equal(march_front(&battle.game.march, 0), -1);
}

/* Any columns from `left` to `right`, at any height. */
static Wave random_wave(Rng *rng, Entrance entrance, Motion motion)
{
    Wave wave = full_wave(entrance, motion);
    const int left = rng_int(rng, -4, 10);
    const int right = rng_int(rng, max_int(left, 0), 14);
    for (int i = 0; i < TOY_COUNT; i++) {
        if (i % TOY_COLUMNS < left || i % TOY_COLUMNS > right) {
            wave.toys[i / TOY_COLUMNS][i % TOY_COLUMNS] = TOY_NONE;
        }
    }
    wave.top = rng_int(rng, 0, 1) == 0 ? 160 : 310;
    wave.step = 30;
    return wave;
}

/* The bear reaches from 222 to 1058, and a cork up to 84. */
static void toys_stay_in_reach_and_never_jump(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(17);
    for (int trial = 0; trial < ENTRANCE_COUNT * MOTION_COUNT; trial++) {
        const Wave wave =
            random_wave(&rng, (Entrance)(trial % ENTRANCE_COUNT), (Motion)(trial / ENTRANCE_COUNT));
        March march = march_line_up(&wave);
        for (int tick = 0; tick < 600; tick++) {
            const int furthest = march.is_entering || wave.motion == MOTION_MARCH ? 30 : 6;
            advance(&march, &wave, 1);
            for (int i = 0; i < TOY_COUNT; i++) {
                const Toy *const toy = &march.toys[i];
                if (toy->kind == TOY_NONE) {
                    continue;
                }
                assert_in_range(toy->center.x, 222, 1058);
                assert_true(toy->center.y >= 104);
                assert_in_range(abs(toy->center.x - toy->previous.x), 0, furthest);
                assert_in_range(abs(toy->center.y - toy->previous.y), 0, furthest);
            }
        }
    }
}

static void no_motion_can_be_waited_out(void **state)
{
    (void)state;
    for (int motion = MOTION_SWAY; motion < MOTION_COUNT; motion++) {
        Wave wave = plain_wave();
        wave.motion = (Motion)motion;
        wave.toys[0][3] = TOY_ROBOT;
        wave.top = 308;
        wave.sink = 30.0f;
        Battle battle = battle_of(wave, 1);
        battle_run(&battle, 2 * (648 - 308), NOTHING);
        assert_true(march_has_landed(&battle.game.march));
    }
}

static void sink_is_in_pixels_a_second_and_spares_the_march(void **state)
{
    (void)state;
    Wave wave = full_wave(ENTRANCE_SIDES, MOTION_ORBIT);
    wave.sink = 4.0f;
    March march = march_line_up(&wave);
    advance(&march, &wave, 300);
    assert_int_equal(march.toys[index_of(2, 5)].center.y, 284 + 20);
    wave.motion = MOTION_MARCH;
    march = march_line_up(&wave);
    advance(&march, &wave, 300);
    assert_int_equal(march.toys[index_of(2, 5)].center.y, 252);
}

static void a_glide_quickens_as_toys_go(void **state)
{
    (void)state;
    const Wave wave = full_wave(ENTRANCE_STAND, MOTION_ORBIT);
    March march = march_line_up(&wave);
    advance(&march, &wave, 40);
    assert_int_equal(march.toys[index_of(1, 0)].center.x, 360 + 60);
    for (int i = 0; i < 22; i++) {
        march.toys[i].kind = TOY_NONE;
    }
    advance(&march, &wave, 40);
    assert_int_equal(march.toys[index_of(1, 0)].center.x, 360 + 60 + 78);
}

static void a_place_moves_on_without_its_toy(void **state)
{
    (void)state;
    for (int motion = MOTION_MARCH; motion <= MOTION_SWAY; motion++) {
        const Wave wave = full_wave(ENTRANCE_STAND, (Motion)motion);
        March march = march_line_up(&wave);
        const int start_x = march.toys[1].center.x;
        march.toys[1].is_away = true;
        march.toys[2].kind = TOY_NONE;
        advance(&march, &wave, 100);
        assert_int_equal(march.toys[1].center.x, start_x);
        assert_int_equal(march.toys[1].place.x, march.toys[0].center.x + 56);
        assert_int_equal(march.toys[2].place.x, march.toys[0].center.x + 112);
    }
}

/* A quarter of a swing takes 145 ticks, and puts the rows 276 pixels, or five columns, apart. */
static void in_a_weave_a_bomb_pops_the_toys_that_are_near_it_now(void **state)
{
    (void)state;
    Wave wave = full_wave(ENTRANCE_STAND, MOTION_WEAVE);
    wave.toys[0][2] = TOY_BOMB;
    Battle battle = battle_of(wave, 1);
    Toy *const toys = battle.game.march.toys;
    battle_run(&battle, 145, NOTHING);
    invaders_hit_toy(&battle.game, &toys[index_of(0, 2)], 0, &(Events){0});
    battle_run(&battle, 1, NOTHING);
    assert_int_equal(battle.game.toys_popped, 6);
    assert_int_equal(toys[index_of(1, 2)].kind, TOY_ROBOT);
    assert_int_equal(toys[index_of(1, 7)].kind, TOY_NONE);
}

static void castles_are_evenly_spaced_and_missing_ones_stop_nothing(void **state)
{
    (void)state;
    static const int middles[][SHIELD_COUNT] = {
        {0}, {640}, {444, 836}, {379, 640, 901}, {346, 542, 738, 934}};
    for (int count = 0; count <= SHIELD_COUNT; count++) {
        Wave wave = full_wave(ENTRANCE_STAND, MOTION_MARCH);
        wave.castles = count;
        const Battle battle = battle_of(wave, 1);
        int sheltered = 0;
        for (int x = FIELD_LEFT; x < FIELD_RIGHT; x += 4) {
            const Vec2 muzzle = {(float)x + 0.5f, MUZZLE_Y};
            sheltered += shields_first_hit(battle.game.shields, muzzle, (Vec2){muzzle.x, 0}).found;
        }
        assert_int_equal(sheltered, count * 24);
        for (int i = 0; i < count; i++) {
            assert_int_equal(battle.game.shields[i].position.x + 48, middles[count][i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_motion_takes_its_own_path),
        cmocka_unit_test(each_entrance_has_its_own_door_and_ends_in_the_same_ranks),
        cmocka_unit_test(a_toy_can_be_hit_in_flight_but_not_while_it_waits),
        cmocka_unit_test(toys_stay_in_reach_and_never_jump),
        cmocka_unit_test(no_motion_can_be_waited_out),
        cmocka_unit_test(sink_is_in_pixels_a_second_and_spares_the_march),
        cmocka_unit_test(a_glide_quickens_as_toys_go),
        cmocka_unit_test(a_place_moves_on_without_its_toy),
        cmocka_unit_test(in_a_weave_a_bomb_pops_the_toys_that_are_near_it_now),
        cmocka_unit_test(castles_are_evenly_spaced_and_missing_ones_stop_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
