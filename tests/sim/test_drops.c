#include "core/array.h"
#include "sim/held.h"
#include "support/check.h"

enum {
    WIDE,
    NARROW,
    NET,
    PRIZE
};

static const DropKind ROWS[] = {
    [WIDE] = {"Wide", .ticks = 3, .family = 1},
    [NARROW] = {"Narrow", .ticks = 5, .family = 1, .is_bad = true},
    [NET] = {"Net", .ticks = UNTIL_USED},
    [PRIZE] = {.name = "Prize"},
};
static const DropKinds KINDS = {ROWS, COUNT_OF(ROWS)};

static void no_speed_takes_a_drop_past_a_thin_bat(void **state)
{
    (void)state;
    const Box bat = {80, 600, 40, 1};
    for (int speed = 1; speed < 900; speed += 7) {
        Drops drops = {0};
        drops_add(&drops, NET, (Vec2){100, 50}, (float)speed);
        while (drops.items[0].sprite.active &&
               drop_find_catcher(&drops.items[0], &bat, 1) == NO_CATCHER) {
            drops_fall(&drops, 610);
        }
        assert_true(drops.items[0].sprite.active);
    }
}

static void the_nearer_of_two_catches_and_an_edge_is_a_miss(void **state)
{
    (void)state;
    Drops drops = {0};
    drops_add(&drops, NET, (Vec2){100, 50}, 1); /* from 80 to 120 across */
    const Box both[] = {{60, 50, 30, 9}, {100, 50, 30, 9}};
    const Box neither[] = {{50, 50, 30, 9}, {120, 50, 30, 9}};
    assert_int_equal(drop_find_catcher(&drops.items[0], both, 2), 1);
    assert_int_equal(drop_find_catcher(&drops.items[0], neither, 2), NO_CATCHER);
}

static void a_drop_under_the_floor_makes_room_for_another(void **state)
{
    (void)state;
    Drops drops = {0};
    for (int i = 0; i <= MAX_DROPS; i++) {
        drops_add(&drops, i < MAX_DROPS ? NET : PRIZE, (Vec2){100, 120}, 1);
    }
    assert_int_equal(drops.items[0].kind, NET);
    drops_fall(&drops, 100);
    drops_add(&drops, PRIZE, (Vec2){100, 0}, 1);
    assert_int_equal(drops.items[0].kind, PRIZE);
}

static void each_is_held_for_its_own_time(void **state)
{
    (void)state;
    Held held = {0};
    held_take(&held, KINDS, WIDE);
    held_take(&held, KINDS, NET);
    held_take(&held, KINDS, PRIZE);
    assert_false(held_has(&held, PRIZE));
    for (int tick = 0; tick < 9; tick++) {
        assert_int_equal(held_has(&held, WIDE), tick < 3);
        held_pass_tick(&held);
    }
    assert_true(held_use(&held, NET));
    assert_false(held_use(&held, NET));
}

static void one_of_a_family_takes_the_place_of_another(void **state)
{
    (void)state;
    Held held = {0};
    held_take(&held, KINDS, NET);
    held_take(&held, KINDS, WIDE);
    held_take(&held, KINDS, NARROW);
    assert_false(held_has(&held, WIDE));
    assert_true(held_has(&held, NARROW) && held_has(&held, NET));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_takes_a_drop_past_a_thin_bat),
        cmocka_unit_test(the_nearer_of_two_catches_and_an_edge_is_a_miss),
        cmocka_unit_test(a_drop_under_the_floor_makes_room_for_another),
        cmocka_unit_test(each_is_held_for_its_own_time),
        cmocka_unit_test(one_of_a_family_takes_the_place_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
