#include "games/invaders/bombs.h"
#include "games/invaders/bot.h"
#include "games/invaders/draw_panel.h"
#include "games/invaders/hits.h"
#include "games/invaders/invaders.h"
#include "games/invaders/made_levels.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"
#include "games/invaders/rules.h"
#include "support/check.h"

static const Controls NOTHING = {0};

static InvadersStage classic = {.first_number = 1};

static int make_waves(void **state)
{
    (void)state;
    invaders_make_classic(&(Setup){.mode = game_find_mode(&INVADERS_GAME, "classic"), .level = 1},
                          &classic.waves);
    return 0;
}

static int free_waves(void **state)
{
    (void)state;
    levels_free(&classic.waves);
    return 0;
}

static const Wave *first_wave(void)
{
    return levels_at(&classic.waves, 0);
}

/* The first wave, under way, with toys that hold their fire. */
static Invaders quiet_battle(void)
{
    Invaders game = {0};
    invaders_start(&game, &classic, 1);
    game.phase = PHASE_BATTLE;
    game.volley_ticks = INT32_MAX;
    return game;
}

static void run(Invaders *game, int ticks, Controls controls)
{
    for (int tick = 0; tick < ticks && game->outcome == OUTCOME_PLAYING; tick++) {
        invaders_step(game, &classic, (Input){{controls}}, &(Events){0});
    }
}

static void the_mouse_is_no_faster_than_the_keys(void **state)
{
    (void)state;
    Invaders keys = quiet_battle();
    Invaders mouse = quiet_battle();
    run(&keys, 10, (Controls){.move = {MOVE_FULL, 0}});
    run(&mouse, 10, (Controls){.pointing = true, .pointer = {1279, 0}});
    assert_int_equal(keys.bears[0].x, 700);
    assert_int_equal(mouse.bears[0].x, 700);
    run(&mouse, 200, (Controls){.pointing = true, .pointer = {INT32_MIN, 0}});
    assert_int_equal(mouse.bears[0].x, 222);
}

static void holding_fires_again_but_one_cork_at_a_time(void **state)
{
    (void)state;
    Invaders game = quiet_battle();
    game.bears[0].x = BEAR_LEFTMOST;
    const Controls holding = {.held = button_bit(BUTTON_ACTION)};
    run(&game, 35, holding); /* 520 pixels, at 15 a tick */
    assert_int_equal(game.corks_fired, 1);
    run(&game, 1, holding);
    assert_int_equal(game.corks_fired, 2);
}

static void a_chain_multiplies_scores_and_its_cogs_bite_a_shield(void **state)
{
    (void)state;
    const Wave fuse = {.top = 160,
                       .toys = {[0] = {[6] = TOY_DUCK},
                                [1] = {[3] = TOY_ROBOT, TOY_BOMB, TOY_BOMB, TOY_MOUSE},
                                [4] = {TOY_DUCK}}};
    Invaders game = quiet_battle();
    game.march = march_line_up(&fuse);
    invaders_hit_toy(&game, &game.march.toys[3 * TOY_COLUMNS + 4], 0, &(Events){0});
    const Shield before = game.shields[1];
    game.bears[0].x = BEAR_LEFTMOST;
    run(&game, 150, NOTHING);
    assert_int_equal(game.score, (10 + 10) + 2 * (10 + 20 + 30));
    assert_int_equal(game.best_chain, 2);
    assert_int_equal(march_count(&game.march), 1);
    assert_memory_not_equal(before.words, game.shields[1].words, sizeof before.words);
}

static void a_low_blast_bites_the_shield_at_once(void **state)
{
    (void)state;
    Invaders game = quiet_battle();
    game.march.toys[0] = (Toy){.kind = TOY_BOMB, .center = {346, 460}, .link = 1};
    invaders_burn_fuses(&game, first_wave(), &(Events){0});
    assert_int_equal(shields_first_hit(game.shields, (Vec2){346, 0}, (Vec2){346, 600}).local.y, 19);
}

static void a_cork_stops_a_dart_but_not_a_marble(void **state)
{
    (void)state;
    for (ShotKind kind = SHOT_DART; kind <= SHOT_MARBLE; kind++) {
        Invaders game = quiet_battle();
        missiles_drop(&game, first_wave(), kind, (Vec2){640, 450});
        run(&game, 1, (Controls){.pressed = button_bit(BUTTON_ACTION)});
        run(&game, 9, NOTHING);
        assert_false(game.corks[0].in_play);
        assert_int_equal(game.falling[0].in_play, kind == SHOT_MARBLE);
    }
}

static void a_hit_costs_one_life_and_then_the_bear_is_safe(void **state)
{
    (void)state;
    Invaders game = quiet_battle();
    missiles_drop(&game, first_wave(), SHOT_DART, (Vec2){640, 620});
    missiles_drop(&game, first_wave(), SHOT_DART, (Vec2){640, 620});
    run(&game, 1 + HURT_TICKS, NOTHING);
    assert_int_equal(game.lives, 2);
    missiles_drop(&game, first_wave(), SHOT_DART, (Vec2){640, 620});
    run(&game, SAFE_TICKS, NOTHING);
    assert_int_equal(game.lives, 2);
    missiles_drop(&game, first_wave(), SHOT_DART, (Vec2){640, 620});
    run(&game, 1, NOTHING);
    assert_int_equal(game.lives, 1);
}

static void passing_1500_earns_one_life(void **state)
{
    (void)state;
    Invaders game = quiet_battle();
    game.score = 1490;
    run(&game, 60, (Controls){.held = button_bit(BUTTON_ACTION)});
    assert_true(game.score > 1500);
    assert_int_equal(game.lives, 4);
}

static void one_cork_scores_once(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(7);
    int hits = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Invaders game = quiet_battle();
        Event items[TOY_COUNT];
        Events events = {.items = items, .capacity = TOY_COUNT};
        const float x = rng_float(&rng, FIELD_LEFT, FIELD_RIGHT);
        const Vec2 tip = {x, rng_float(&rng, FIELD_TOP, 400.0f)};
        game.corks[0] =
            (Missile){.in_play = true, .position = tip, .previous = {x, tip.y + 100.0f}};
        game.flyer = (Flyer){.direction = 1, .x = (int)x};
        if (trial % 4 == 0) {
            missiles_drop(&game, first_wave(), SHOT_DART, vec2_add(tip, (Vec2){0, 5}));
            missiles_drop(&game, first_wave(), SHOT_DART, vec2_add(tip, (Vec2){0, 9}));
        }
        hits_resolve_corks(&game, &events);
        hits_resolve_corks(&game, &events);
        assert_in_range(events.count, 0, 1);
        assert_int_equal(game.score, events.count == 0 ? 0 : items[0].points);
        hits += events.count;
    }
    assert_true(hits > 1000);
}

static void the_formation_never_leaves_the_field(void **state)
{
    (void)state;
    for (int columns = 1; columns < 1 << TOY_COLUMNS; columns++) {
        const Wave wave = invaders_classic_wave(1 + columns % 16);
        March march = march_line_up(&wave);
        for (int i = 0; i < TOY_COUNT; i++) {
            march.toys[i].kind =
                i < 2 * TOY_COLUMNS && (columns >> i % TOY_COLUMNS & 1) ? TOY_DUCK : TOY_NONE;
        }
        for (int turns = 0; turns < 3;) {
            const int direction = march.direction;
            march_advance(&march, &wave, 0, &(Events){0});
            turns += march.direction != direction;
            const Toy *const stepped = &march.toys[march.next - 1];
            if (stepped->kind != TOY_NONE) {
                assert_in_range(stepped->center.x, 222, 1058);
            }
        }
    }
}

static void toys_trample_shields_and_landing_ends_the_game(void **state)
{
    (void)state;
    Invaders game = quiet_battle();
    run(&game, 36000, NOTHING);
    assert_int_equal(game.outcome, OUTCOME_LOST);
    assert_true(march_has_landed(&game.march));
    assert_false(shields_first_hit(game.shields, (Vec2){200, 550}, (Vec2){1080, 550}).found);
}

static void the_banner_covers_no_toy(void **state)
{
    (void)state;
    DrawList list = {0};
    for (int trial = 0; trial <= 150 * MOTION_COUNT; trial++) {
        Wave wave = *first_wave();
        wave.top = 160 + trial / MOTION_COUNT;
        wave.motion = (Motion)(trial % MOTION_COUNT);
        Invaders game = {.march = march_line_up(&wave)};
        game.phase_ticks = BANNER_TICKS / 2;
        game.corks_fired = 100; /* no hint, so the banner is the last box */
        draw_list_clear(&list);
        const InvadersStage stage = {.waves = {&wave, sizeof wave, .capacity = 1, .count = 1}};
        invaders_draw_panel(&game, &stage, &(Look){0}, &list);
        Shape banner = {0};
        for (size_t i = 0; i < list.count; i++) {
            if (list.items[i].kind == DRAW_BOX) {
                banner = list.items[i].shape;
            }
        }
        assert_true(banner.reach.y > 40.0f);
        for (int i = 0; i < TOY_COUNT; i++) {
            const Toy *const toy = &game.march.toys[i];
            const float apart = fabsf((float)toy->center.y - banner.center.y);
            assert_true(toy->kind == TOY_NONE || apart > banner.reach.y + 0.5f * TOY_HEIGHT);
        }
    }
    draw_list_free(&list);
}

static void a_single_wave_is_won_by_clearing_it(void **state)
{
    (void)state;
    const InvadersStage stage = {.waves = classic.waves, .first_number = 5, .one_wave = true};
    Invaders game = {0};
    invaders_start(&game, &stage, 1);
    game.march = (March){0};
    for (int tick = 0; tick <= BANNER_TICKS + CHEER_TICKS; tick++) {
        invaders_step(&game, &stage, (Input){0}, &(Events){0});
    }
    assert_int_equal(game.wave, 5);
    assert_int_equal(game.outcome, OUTCOME_WON);
}

/* The bot must also lose within ten minutes. */
static int waves_cleared(BotKind kind, uint32_t seed)
{
    Invaders game = {0};
    Bot bot = bot_make(kind, seed);
    invaders_start(&game, &classic, seed);
    while (game.outcome == OUTCOME_PLAYING && game.tick < 36000) {
        run(&game, 1,
            kind == BOT_IDLE ? NOTHING : invaders_bot(&game, invaders_wave(&game, &classic), &bot));
    }
    assert_int_equal(game.outcome, OUTCOME_LOST);
    return game.wave - 1;
}

static void skill_clears_far_more_waves_than_luck(void **state)
{
    (void)state;
    int good_games = 0;
    int by_skill = 0;
    int by_luck = 0;
    for (uint32_t seed = 1; seed <= 10; seed++) {
        const int waves = waves_cleared(BOT_SKILLED, seed);
        good_games += waves >= 3;
        by_skill += waves;
        by_luck += waves_cleared(BOT_RANDOM, seed);
        assert_int_equal(waves_cleared(BOT_IDLE, seed), 0);
    }
    assert_true(good_games >= 7);
    assert_true(by_skill >= 4 * by_luck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_is_no_faster_than_the_keys),
        cmocka_unit_test(holding_fires_again_but_one_cork_at_a_time),
        cmocka_unit_test(a_chain_multiplies_scores_and_its_cogs_bite_a_shield),
        cmocka_unit_test(a_low_blast_bites_the_shield_at_once),
        cmocka_unit_test(a_cork_stops_a_dart_but_not_a_marble),
        cmocka_unit_test(a_hit_costs_one_life_and_then_the_bear_is_safe),
        cmocka_unit_test(passing_1500_earns_one_life),
        cmocka_unit_test(one_cork_scores_once),
        cmocka_unit_test(the_formation_never_leaves_the_field),
        cmocka_unit_test(toys_trample_shields_and_landing_ends_the_game),
        cmocka_unit_test(the_banner_covers_no_toy),
        cmocka_unit_test(a_single_wave_is_won_by_clearing_it),
        cmocka_unit_test(skill_clears_far_more_waves_than_luck),
    };
    return cmocka_run_group_tests(tests, make_waves, free_waves);
}
