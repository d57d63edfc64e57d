#include "games/invaders/bot.h"

#include "fixture.h"
#include "games/invaders/pickups.h"

enum {
    SEEDS = 4,
    MINUTE = 3600,
};

static Wave wave_of(ToyKind kind)
{
    Wave wave = plain_wave();
    wave.motion = MOTION_SWAY;
    wave.castles = 0;
    wave.toys[0][3] = wave.toys[0][7] = (uint8_t)kind;
    return wave;
}

/* The bot sits in `seat`, and plays until the battle is interrupted. */
static void play(Battle *battle, int seat, uint32_t seed, int ticks)
{
    Bot bot = bot_in_seat(BOT_SKILLED, seed, seat);
    for (int tick = 0; tick < ticks && battle->game.phase == PHASE_BATTLE; tick++) {
        Input input = {0};
        input.players[seat] = invaders_bot(&battle->game, &battle->wave, &bot);
        battle_run_both(battle, 1, input);
    }
}

static void it_clears_every_kind_of_toy_unhurt(void **state)
{
    (void)state;
    for (int kind = TOY_ROBOT; kind < TOY_KIND_COUNT; kind++) {
        Wave wave = wave_of((ToyKind)kind);
        wave.motion = (Motion)(kind % MOTION_COUNT);
        Battle battle = battle_of(wave, 1);
        play(&battle, 0, 1, MINUTE / 3);
        assert_int_equal(battle.game.phase, PHASE_CHEER);
    }
}

static void it_digs_to_each_weak_spot_of_the_first_boss(void **state)
{
    (void)state;
    Wave wave = plain_wave();
    wave.giant = GIANT_BUNNY;
    Battle battle = battle_of(wave, 1);
    play(&battle, 0, 1, 2 * MINUTE);
    assert_int_equal(battle.game.phase, PHASE_CHEER);
}

/* Marbles fall all along the floor, but for a gap. */
static int falls_under_a_curtain(float y, int gap_x, uint32_t seed)
{
    Battle battle = battle_of(wave_of(TOY_JACK), 1);
    for (int i = 0; i < MAX_FALLING; i++) {
        const int side = i % 2 == 0 ? -1 : 1;
        const Vec2 tip = point_to_vec2((Point){gap_x + side * (60 + i / 2 * 40), round_to_int(y)});
        battle.game.falling[i] = (Missile){true, SHOT_MARBLE, tip, tip, .velocity = {0.0f, 4.0f}};
    }
    play(&battle, 0, seed, 110);
    return battle.game.falls;
}

static void it_finds_the_gap_but_not_in_less_time_than_a_person(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        assert_int_equal(falls_under_a_curtain(300.0f, FIELD_MIDDLE + 220, seed), 0);
        /* The walk takes 4 ticks, and the marbles take 8. */
        assert_int_equal(falls_under_a_curtain(590.0f, FIELD_MIDDLE + 60, seed), 1);
    }
}

static void it_fetches_a_pickup(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Battle battle = battle_of(wave_of(TOY_TOP), 1);
        pickups_drop(&battle.game, PICKUP_HEART, (Vec2){FIELD_LEFT + 60, 250.0f});
        play(&battle, 0, seed, 160);
        assert_int_equal(battle.game.lives, FIRST_LIVES + 1);
    }
}

static void it_helps_its_friend_up_from_either_seat(void **state)
{
    (void)state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Battle battle = battle_of(wave_of(TOY_TOP), 2);
        battle.game.bears[1 - seat].is_down = true;
        play(&battle, seat, 1, 160);
        assert_false(battle.game.bears[1 - seat].is_down);
        assert_int_equal(battle.game.lives, FIRST_LIVES);
    }
}

static void it_cannot_see_what_chance_has_in_store(void **state)
{
    (void)state;
    Wave wave = wave_of(TOY_JACK);
    wave.toys[1][2] = TOY_TOP;
    wave.toys[1][5] = TOY_SOLDIER;
    wave.toys[1][8] = TOY_PLANE;
    Battle battle = battle_of(wave, 1);
    Bot bot = bot_make(BOT_SKILLED, 1);
    Bot twin = bot;
    for (int tick = 0; tick < 400; tick++) {
        Invaders other = battle.game;
        other.rng = rng_from_seed(99);
        other.volley_ticks = 1;
        for (int i = 0; i < TOY_COUNT; i++) {
            Antics *const antics = &other.march.toys[i].antics;
            if (antics->act == JACK_SHUT || antics->act == TOP_SPINNING ||
                antics->act == SOLDIER_MARCHING || antics->act == PLANE_WAITING) {
                antics->ticks_left = 1;
            }
        }
        const Controls controls = invaders_bot(&battle.game, &wave, &bot);
        assert_true(controls_equal(controls, invaders_bot(&other, &wave, &twin)));
        battle_run(&battle, 1, controls);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_clears_every_kind_of_toy_unhurt),
        cmocka_unit_test(it_digs_to_each_weak_spot_of_the_first_boss),
        cmocka_unit_test(it_finds_the_gap_but_not_in_less_time_than_a_person),
        cmocka_unit_test(it_fetches_a_pickup),
        cmocka_unit_test(it_helps_its_friend_up_from_either_seat),
        cmocka_unit_test(it_cannot_see_what_chance_has_in_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
