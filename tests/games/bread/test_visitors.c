#include "fixture.h"
#include "games/bread/draw.h"

static Visitor *set_loose(Picnic *picnic, Vec2 center)
{
    picnic->game.tangerines[0] = (Visitor){.mood = MOOD_AWAKE, .threshold = 400, .center = center};
    return &picnic->game.tangerines[0];
}

static int count_drawn_tangerines(const Picnic *picnic)
{
    DrawList list = {0};
    draw_list_clear(&list);
    bread_draw(&picnic->game, &picnic->stage, &(Look){0}, &list);
    int count = 0;
    for (size_t i = 0; i < list.count; i++) {
        count +=
            list.items[i].kind == DRAW_IMAGE && list.items[i].image.picture == &PICTURE_TANGERINE;
    }
    draw_list_free(&list);
    return count;
}

static void a_tangerine_wakes_only_above_its_threshold_which_then_rises(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    const Visitor *const tangerine = &picnic.game.tangerines[0];
    picnic.game.score = 100;
    picnic_wait(&picnic, 5);
    assert_int_equal(tangerine->mood, MOOD_ASLEEP);
    picnic.game.score = 101;
    picnic_wait(&picnic, 1);
    assert_int_equal(tangerine->mood, MOOD_WAKING);
    assert_int_equal(tangerine->threshold, 400);
    assert_int_equal(picnic.game.tangerines[1].mood, MOOD_ASLEEP);
    assert_int_equal(count_drawn_tangerines(&picnic), 1);
}

static void a_threshold_left_far_behind_catches_up(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.score = 5050;
    picnic_wait(&picnic, 1);
    assert_int_equal(picnic.game.tangerines[0].threshold, 5200);
    assert_int_equal(picnic.game.pepper.threshold, 5100);
}

static void asleep_it_neither_moves_nor_draws_nor_collides(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.score = 50;
    picnic.game.tangerines[0].center = (Vec2){650, 630};
    picnic.game.tangerines[1].center = picnic.game.cheeses[0].center;
    picnic_wait(&picnic, 30);
    check_vec2_near("place", picnic.game.tangerines[0].center, (Vec2){650, 630}, 0);
    assert_int_equal(picnic.game.score, 50);
    assert_int_equal(count_drawn_tangerines(&picnic), 0);
}

static void bat_and_cheese_in_one_tick_give_one_outcome(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.score = 50;
    picnic.game.cheeses[0].center = (Vec2){640, 590};
    const Visitor *const tangerine = set_loose(&picnic, (Vec2){640, 610});
    picnic_wait(&picnic, 1);
    assert_int_equal(picnic.event_count, 1);
    assert_int_equal(picnic.game.score, 60);
    assert_int_equal(tangerine->mood, MOOD_ASLEEP);
}

static void it_arrives_without_jitter(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.score = 50;
    const Visitor *const tangerine = set_loose(&picnic, (Vec2){640.4f, 401});
    while (tangerine->mood == MOOD_AWAKE) {
        const float before = tangerine->center.x;
        picnic_wait(&picnic, 1);
        assert_true(tangerine->center.x <= before && tangerine->center.x >= 640.0f);
    }
    assert_int_equal(picnic.game.tick, 136); /* 203 pixels, at 1.5 a tick */
    assert_int_equal(picnic.game.score, 40);
    assert_int_equal(picnic.game.lives, 3);
}

static void it_is_no_faster_diagonally(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    const Visitor *const tangerine = set_loose(&picnic, (Vec2){460, 400});
    picnic_wait(&picnic, 10);
    check_vec2_near("15 along a 3-4-5 slope", tangerine->center, (Vec2){469, 412}, 0.01f);
}

static void regaining_lost_points_does_not_wake_it_twice(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    const Visitor *const tangerine = &picnic.game.tangerines[0];
    picnic.game.score = 105;
    picnic_wait(&picnic, 500);
    assert_int_equal(picnic.game.score, 95);
    picnic.game.score = 115;
    picnic.game.cheeses[0].idle_ticks = 0;
    for (int tick = 0; tick < TANGERINE_REST_TICKS + 10; tick++) {
        picnic_wait(&picnic, 1);
        assert_int_equal(tangerine->mood, MOOD_ASLEEP);
    }
    assert_int_equal(picnic.game.phase, PICNIC_RALLY);
}

static void the_pepper_costs_a_life_only_while_deadly(void **state)
{
    (void)state;
    static const int lives[] = {[MOOD_ASLEEP] = 3, [MOOD_WAKING] = 3, [MOOD_AWAKE] = 2};
    for (int mood = 0; mood < COUNT_OF(lives); mood++) {
        Picnic picnic;
        picnic_open(&picnic);
        picnic.game.pepper = (Visitor){.mood = (Mood)mood, .threshold = 200, .center = {640, 640}};
        picnic_wait(&picnic, 5);
        assert_int_equal(picnic.game.lives, lives[mood]);
    }
}

static void the_cheese_earns_fifty_from_a_deadly_pepper(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.pepper = (Visitor){.mood = MOOD_AWAKE, .threshold = 200, .center = {300, 450}};
    picnic.game.cheeses[0].center = (Vec2){310, 450};
    picnic_wait(&picnic, 5);
    assert_int_equal(picnic.game.score, 50);
}

static void the_loaf_flees_and_can_be_cornered(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.loaf =
        (Visitor){.mood = MOOD_AWAKE, .ticks = 400, .threshold = 1000, .center = {800, 640}};
    picnic_wait(&picnic, 10);
    check_vec2_near("fled", picnic.game.loaf.center, (Vec2){840, 640}, 0.01f);
    for (int tick = 0; tick < 30; tick++) {
        picnic_step(&picnic, pointing_at(1100, 640));
    }
    assert_int_equal(picnic.game.lives, 4);
}

static void the_loaf_cannot_be_run_down_in_the_open(void **state)
{
    (void)state;
    const Vec2 starts[] = {{740, 640}, {640, 520}, {540, 690}};
    for (size_t i = 0; i < sizeof starts / sizeof starts[0]; i++) {
        Picnic picnic;
        picnic_open(&picnic);
        Visitor *const loaf = &picnic.game.loaf;
        *loaf = (Visitor){.mood = MOOD_AWAKE, .ticks = 400, .threshold = 1000, .center = starts[i]};
        for (int tick = 0; tick < 8; tick++) {
            picnic_step(&picnic, pointing_at((int)loaf->center.x, (int)loaf->center.y));
        }
        assert_int_equal(loaf->mood, MOOD_AWAKE);
        assert_int_equal(picnic.game.lives, 3);
    }
}

static void left_alone_the_loaf_leaves_the_wall(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.loaf =
        (Visitor){.mood = MOOD_AWAKE, .ticks = 400, .threshold = 1000, .center = {1090, 520}};
    picnic_wait(&picnic, 10);
    check_vec2_near("returned", picnic.game.loaf.center, (Vec2){1050, 520}, 0.01f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tangerine_wakes_only_above_its_threshold_which_then_rises),
        cmocka_unit_test(a_threshold_left_far_behind_catches_up),
        cmocka_unit_test(asleep_it_neither_moves_nor_draws_nor_collides),
        cmocka_unit_test(bat_and_cheese_in_one_tick_give_one_outcome),
        cmocka_unit_test(it_arrives_without_jitter),
        cmocka_unit_test(it_is_no_faster_diagonally),
        cmocka_unit_test(regaining_lost_points_does_not_wake_it_twice),
        cmocka_unit_test(the_pepper_costs_a_life_only_while_deadly),
        cmocka_unit_test(the_cheese_earns_fifty_from_a_deadly_pepper),
        cmocka_unit_test(the_loaf_flees_and_can_be_cornered),
        cmocka_unit_test(the_loaf_cannot_be_run_down_in_the_open),
        cmocka_unit_test(left_alone_the_loaf_leaves_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
