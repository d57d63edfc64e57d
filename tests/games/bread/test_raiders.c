#include "fixture.h"
#include "games/bread/raider.h"
#include "games/bread/strikes.h"

static void check_count(const char *what, int actual, int expected)
{
    check_near(what, (float)actual, (float)expected, 0.0f);
}

static void open_fight(Picnic *picnic, RaiderKind kind, int phase)
{
    picnic_open(picnic);
    picnic->game.raider = raider_make(kind);
    picnic->game.raider.fight.phase = phase;
    picnic->game.cheeses[0].center = (Vec2){1090, 420};
}

static void wait_for_warning(Picnic *picnic)
{
    for (int tick = 0; picnic->game.raider.fight.step != FIGHT_WARNING; tick++) {
        assert_true(tick < 400);
        picnic_wait(picnic, 1);
    }
}

/* Drops the cheese on the bat, and then hangs it out of the way again. */
static void return_cheese(Picnic *picnic)
{
    const Point bat = picnic->game.bats[0].center;
    picnic_throw(picnic, (Vec2){(float)bat.x, (float)bat.y - 35}, (Vec2){0, 1});
    picnic_wait(picnic, 1);
    picnic->game.cheeses[0] = (Cheese){.center = {1090, 420}, .direction = {0, 1}};
}

static void throw_from_below(Picnic *picnic, bool is_toasted)
{
    const Circle body = raider_circle(&picnic->game.raider);
    picnic_throw(picnic, (Vec2){body.center.x, body.center.y + body.radius + 16}, (Vec2){0, -1});
    picnic->game.cheeses[0].is_toasted = is_toasted;
    picnic_wait(picnic, 1);
}

/* The bat is 128 wide at x = 640, so a fence has lanes 274 apart, at 366, 640 and 914. */
static void each_phase_has_its_own_attacks_and_health(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        RaiderKind kind;
        int phase, hits;
        struct {
            int falling, marching, diving;
        } turns[2];
    } cases[] = {
        {"the wasp stings", RAIDER_WASP, 0, 3, {{1, 0, 0}, {1, 0, 0}}},
        {"the wasp calls her swarm", RAIDER_WASP, 1, 3, {{1, 0, 0}, {3, 0, 0}}},
        {"the wasp leads with the swarm", RAIDER_WASP, 2, 4, {{3, 0, 0}, {1, 0, 0}}},
        {"the gull dives", RAIDER_GULL, 0, 4, {{0, 0, 1}, {1, 0, 0}}},
        {"the gull scatters shells", RAIDER_GULL, 1, 4, {{3, 0, 0}, {0, 0, 1}}},
        {"the gull dives and scatters", RAIDER_GULL, 2, 4, {{0, 0, 1}, {3, 0, 0}}},
        {"the ants march", RAIDER_ANT, 0, 4, {{0, 3, 0}, {0, 3, 0}}},
        {"the ants drop in", RAIDER_ANT, 1, 4, {{3, 0, 0}, {0, 3, 0}}},
        {"the ants come both ways", RAIDER_ANT, 2, 5, {{1, 3, 0}, {3, 0, 0}}},
        {"the pepper spits", RAIDER_PEPPER, 0, 5, {{1, 0, 0}, {3, 0, 0}}},
        {"the pepper sweeps and dives", RAIDER_PEPPER, 1, 4, {{0, 3, 0}, {0, 0, 1}}},
        {"the pepper crosses its fire", RAIDER_PEPPER, 2, 4, {{1, 3, 0}, {3, 0, 0}}},
        {"the pepper casts a net", RAIDER_PEPPER, 3, 3, {{3, 3, 0}, {0, 0, 1}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Picnic picnic;
        const Raider *const raider = &picnic.game.raider;
        for (int turn = 0; turn < 2; turn++) {
            open_fight(&picnic, cases[i].kind, cases[i].phase);
            picnic.game.raider.fight.turn = turn;
            wait_for_warning(&picnic);
            int falling = -raider->is_diving;
            int marching = 0;
            for (int strike = 0; strike < raider->strike_count; strike++) {
                falling += raider->strikes[strike].velocity.y > 0;
                marching += raider->strikes[strike].velocity.x != 0;
            }
            check_count(cases[i].name, falling, cases[i].turns[turn].falling);
            check_count(cases[i].name, marching, cases[i].turns[turn].marching);
            check_count(cases[i].name, raider->is_diving, cases[i].turns[turn].diving);
            picnic_wait(&picnic, RAIDER_WARNING_TICKS);
            return_cheese(&picnic);
            picnic_wait(&picnic, 60);
            check_count(cases[i].name, picnic.game.lives, 2);
        }
        open_fight(&picnic, cases[i].kind, cases[i].phase);
        for (int hit = 0; hit < cases[i].hits; hit++) {
            check_count(cases[i].name, raider->fight.phase, cases[i].phase);
            picnic.game.raider.flinch_ticks = 0;
            throw_from_below(&picnic, true);
        }
        check_count(cases[i].name, raider->fight.phase, cases[i].phase + 1);
        const bool is_last = i + 1 == COUNT_OF(cases) || cases[i + 1].phase == 0;
        check_count(cases[i].name, picnic.game.phase == PICNIC_CLEARED, is_last);
    }
}

static void it_strikes_only_at_a_return_after_a_full_warning(void **state)
{
    (void)state;
    Picnic picnic;
    open_fight(&picnic, RAIDER_WASP, 0);
    wait_for_warning(&picnic);
    picnic_wait(&picnic, 40);
    return_cheese(&picnic);
    picnic_wait(&picnic, 300);
    assert_int_equal(picnic.game.raider.fight.step, FIGHT_WARNING);
    return_cheese(&picnic);
    assert_int_equal(picnic.game.raider.fight.step, FIGHT_ATTACKING);
}

static bool is_clear_of_lanes(const Raider *raider, const Bat *bat, Point center)
{
    Bat moved = *bat;
    moved.center = center;
    const Box box = bat_box(&moved);
    bool is_clear = box.x >= bat->left_limit && box_right(box) <= bat->right_limit &&
                    center.y >= BAT_HIGHEST_Y && center.y <= BAT_LOWEST_Y;
    for (int i = 0; is_clear && i < raider->strike_count; i++) {
        is_clear = !box_overlaps(box, strike_lane(&raider->strikes[i]));
    }
    return is_clear;
}

static bool has_way_out(const Raider *raider, const Bat *bat)
{
    for (int across = -280; across <= 280; across += 10) {
        for (int down = -70; down <= 70; down += 10) {
            if (is_clear_of_lanes(raider, bat,
                                  (Point){bat->center.x + across, bat->center.y + down})) {
                return true;
            }
        }
    }
    return false;
}

static void every_attack_leaves_every_bat_a_place_near_by(void **state)
{
    (void)state;
    static const unsigned attacks[] = {ATTACK_AIMED, ATTACK_DIVE, ATTACK_ROW | ATTACK_FENCE};
    static const int widths[] = {80, 128, 192};
    Bread game = {.rng = rng_from_seed(18)};
    for (int round = 0; round < 3000; round++) {
        game.bat_count = 1 + round % 2;
        game.raider = raider_make(RAIDER_GULL);
        for (int seat = 0; seat < game.bat_count; seat++) {
            Bat *const bat = &game.bats[seat];
            *bat = bat_make(seat, game.bat_count);
            bat->width = widths[rng_int(&game.rng, 0, 2)];
            bat->center = (Point){rng_int(&game.rng, bat->left_limit + bat->width / 2,
                                          bat->right_limit - bat->width / 2),
                                  rng_int(&game.rng, BAT_HIGHEST_Y, BAT_LOWEST_Y)};
        }
        strikes_aim(&game, attacks[round % 3], raider_circle(&game.raider));
        for (int seat = 0; seat < game.bat_count; seat++) {
            assert_true(has_way_out(&game.raider, &game.bats[seat]));
        }
    }
}

static void a_hit_turns_the_cheese_and_the_next_must_wait(void **state)
{
    (void)state;
    Picnic picnic;
    open_fight(&picnic, RAIDER_WASP, 0);
    throw_from_below(&picnic, false);
    check_vec2_near("6 degrees from sheer", picnic.game.cheeses[0].direction,
                    (Vec2){0.1045f, 0.9945f}, 0.001f);
    throw_from_below(&picnic, false);
    assert_int_equal(picnic.game.raider.fight.hits, 1);
    assert_int_equal(picnic.game.score, 100);
}

static void the_ant_king_has_a_lid_until_he_attacks(void **state)
{
    (void)state;
    Picnic picnic;
    open_fight(&picnic, RAIDER_ANT, 0);
    throw_from_below(&picnic, false);
    assert_int_equal(picnic.game.raider.fight.hits, 0);
    picnic.game.raider.fight.step = FIGHT_WARNING;
    throw_from_below(&picnic, false);
    assert_int_equal(picnic.game.raider.fight.hits, 1);
}

static void a_pea_stops_at_a_raider_and_does_no_harm(void **state)
{
    (void)state;
    Picnic picnic;
    open_fight(&picnic, RAIDER_WASP, 0);
    picnic.game.treats.peas[0] = sprite_make((Vec2){640, 340}, 8, 8, (Vec2){0, -14});
    picnic_wait(&picnic, 4);
    assert_false(picnic.game.treats.peas[0].active);
    assert_int_equal(picnic.game.raider.fight.hits, 0);
}

static void squashing_every_tomato_does_not_end_a_fight(void **state)
{
    (void)state;
    Picnic picnic;
    open_fight(&picnic, RAIDER_WASP, 0);
    memset(picnic.game.layout.cells, 0, sizeof picnic.game.layout.cells);
    picnic_wait(&picnic, 1);
    assert_int_equal(picnic.game.phase, PICNIC_RALLY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_phase_has_its_own_attacks_and_health),
        cmocka_unit_test(it_strikes_only_at_a_return_after_a_full_warning),
        cmocka_unit_test(every_attack_leaves_every_bat_a_place_near_by),
        cmocka_unit_test(a_hit_turns_the_cheese_and_the_next_must_wait),
        cmocka_unit_test(the_ant_king_has_a_lid_until_he_attacks),
        cmocka_unit_test(a_pea_stops_at_a_raider_and_does_no_harm),
        cmocka_unit_test(squashing_every_tomato_does_not_end_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
