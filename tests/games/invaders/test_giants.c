#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "games/invaders/cues.h"
#include "games/invaders/flood.h"
#include "games/invaders/giant_fight.h"

enum {
    REACTION_TICKS = 20, /* a third of a second goes by before the bear stirs */
    LONGEST_ATTACK_TICKS = 200,
    FLOOR_WORDS = MASK_WORDS_PER_ROW(FIELD_RIGHT),
    TWO_MINUTES = 7200,
    FLOOD_WIDTH = 150,
    FLOOD_HEIGHT = 12,
    FLOOD_WORDS = 3 * FLOOD_HEIGHT,
};

static const Controls NOTHING = {0};

static Battle fight_with(GiantKind kind)
{
    Wave wave = plain_wave();
    wave.giant = kind;
    wave.castles = 0;
    wave.corks = 2;
    return battle_of(wave, 1);
}

static int pixels_in(const uint64_t *words)
{
    const Mask mask = {GIANT_WIDTH, GIANT_HEIGHT, words};
    return mask_overlap_area(&mask, &mask, (Point){0, 0});
}

/* A cork straight up that column of the giant, all in one go. False if it meets nothing. */
static bool shoot_column(Battle *battle, int column)
{
    Giant *const giant = &battle->game.giant;
    const float x = (float)(giant->corner.x + column) + 0.5f;
    const WalkHit hit = giant_first_hit(giant, (Vec2){x, FLOOR_Y}, (Vec2){x, 0.0f});
    if (hit.found) {
        giant_take_hit(&battle->game, hit.pixel, &(Events){0});
    }
    return hit.found;
}

static void cut_column(Battle *battle, int column)
{
    for (int corks = 0; shoot_column(battle, column); corks++) {
        assert_true(corks < 20);
    }
}

/* Row `t` has a bit for each x from which a bear, `t` ticks from now, can come through unhurt.
 * It is worked out from the last tick back, over every choice of left, right or neither. */
typedef struct {
    uint64_t words[(LONGEST_ATTACK_TICKS + 1) * FLOOR_WORDS];
} Escapes;

static Escapes find_escapes(const Giant *giant)
{
    Escapes escapes = {{0}};
    const MaskRows rows = {FIELD_RIGHT, LONGEST_ATTACK_TICKS + 1, escapes.words};
    const Lanes lanes = giant_lanes(giant);
    int last = 0;
    for (int i = 0; i < lanes.count; i++) {
        last = max_int(last, lanes.items[i].ends_in);
    }
    assert_true(last <= LONGEST_ATTACK_TICKS && lanes.count < MAX_LANES);
    chip_fill_box(rows, (Box){222, last, 837, 3});
    for (int t = last - 1; t >= 0; t--) {
        const uint64_t *const next = &escapes.words[(t + 1) * FLOOR_WORDS];
        for (int i = 1; i < FLOOR_WORDS; i++) {
            const uint64_t after = i + 1 < FLOOR_WORDS ? next[i + 1] : 0;
            escapes.words[t * FLOOR_WORDS + i] =
                next[i] | next[i] << 6 | next[i - 1] >> 58 | next[i] >> 6 | after << 58;
        }
        chip_box(rows, (Box){216, t, 6, 1});
        chip_box(rows, (Box){1059, t, 6, 1});
        for (int i = 0; i < lanes.count; i++) {
            const Lane lane = lanes.items[i];
            if (lane.starts_in <= t && t < lane.ends_in) {
                chip_box(rows, (Box){lane.box.x - 18, t, lane.box.w + 37, 1}); /* a body is 38 */
            }
        }
    }
    return escapes;
}

static bool can_escape(const Escapes *escapes, int x, int ticks)
{
    const Mask mask = {FIELD_RIGHT, LONGEST_ATTACK_TICKS + 1, escapes->words};
    return mask_is_solid(&mask, (Point){x, ticks});
}

static int count_escapes(const Escapes *escapes, int ticks)
{
    const Mask row = {FIELD_RIGHT, 1, &escapes->words[ticks * FLOOR_WORDS]};
    return mask_overlap_area(&row, &row, (Point){0, 0});
}

/* From all 837 places, since it may be aimed at a friend. */
static void check_dodgeable(Giant giant)
{
    giant.fight.step = FIGHT_WARNING;
    giant.fight.step_ticks = 0;
    for (giant.aim_x = BEAR_LEFTMOST; giant.aim_x <= BEAR_RIGHTMOST; giant.aim_x += 19) {
        for (giant.aim_side = -1; giant.aim_side <= 1; giant.aim_side += 2) {
            const Escapes escapes = find_escapes(&giant);
            if (count_escapes(&escapes, REACTION_TICKS) != 837) {
                fail_msg("\"%s\" aimed at %d cannot always be dodged", giant_attack(&giant)->cry,
                         giant.aim_x);
            }
        }
    }
}

/* Follows the weak spot and fires, but takes no step from which there is no escape. */
static Controls careful_controls(const Invaders *game)
{
    if (!giant_stands(&game->giant)) {
        return NOTHING;
    }
    const int x = game->bears[0].x;
    const int wish = round_to_int(giant_weak_spot_in(&game->giant, 24).center.x);
    const Escapes escapes = find_escapes(&game->giant);
    int best = 0;
    int best_distance = INT32_MAX;
    for (int way = -1; way <= 1; way++) {
        const int to = x + way * BEAR_SPEED;
        if (can_escape(&escapes, to, 1) && abs(to - wish) < best_distance) {
            best = way;
            best_distance = abs(to - wish);
        }
    }
    return (Controls){.move.x = (int8_t)(best * MOVE_FULL), .held = button_bit(BUTTON_ACTION)};
}

typedef struct {
    const char *name;
    GiantKind kind;
    int phase;
    int hits;
    const char *cries;
} PhaseCase;

static PhaseCase PHASES[] = {
    {"the bunny puffs, then fires each ear", GIANT_BUNNY, 0, 24, "Puff!Fluff!More fluff!"},
    {"the bunny starts to sneeze", GIANT_BUNNY, 1, 28, "Ah... ah... choo!More fluff!Puff!Fluff!"},
    {"the octopus runs its taps", GIANT_OCTOPUS, 0, 18, "Splash!Cold tap!Hot tap!"},
    {"the octopus makes ripples", GIANT_OCTOPUS, 1, 20, "Ripples!Hot tap!Splash!Cold tap!"},
    {"the octopus turns on the shower", GIANT_OCTOPUS, 2, 22, "Shower!Cold tap!Ripples!Hot tap!"},
    {"the dragon beats its wings", GIANT_DRAGON, 0, 20, "Sparks!Stage left!Stage right!"},
    {"the dragon lights the stage", GIANT_DRAGON, 1, 22,
     "Spotlights!Stage left!Encore!Stage right!"},
    {"the dragon brings down the curtain", GIANT_DRAGON, 2, 24,
     "Curtain!Encore!Spotlights!Stage right!"},
    {"the engine tips its coal", GIANT_ENGINE, 0, 16, "Coal!Freight!Clickety-clack!"},
    {"the engine lets off steam", GIANT_ENGINE, 1, 18, "Steam!Clickety-clack!Coal!Freight!"},
    {"the engine runs express", GIANT_ENGINE, 2, 18, "Mind the gap!Clickety-clack!Steam!Freight!"},
    {"the moon drops its stars", GIANT_MOON, 0, 18, "Starfall!Comet!Moonbeams!Meteors!"},
    {"the moon raises the tide", GIANT_MOON, 1, 18, "High tide!Orbit!Starfall!Comet!"},
    {"the moon is eclipsed", GIANT_MOON, 2, 20, "Eclipse!Orbit!Starfall!Meteors!"},
};

/* The attack of this turn: it can be dodged, and hurts a bear who stays, but only after warning. */
static void check_attack(Battle *battle)
{
    Invaders *const game = &battle->game;
    check_dodgeable(game->giant);
    game->lives = 3;
    game->phase = PHASE_BATTLE;
    do {
        battle_run(battle, 1, NOTHING);
    } while (battle_count(battle, &INVADERS_GIANT_WARNING) == 0);
    battle_run(battle, 45, NOTHING);
    assert_int_equal(game->lives, 3);
    for (int tick = 0; tick < LONGEST_ATTACK_TICKS && game->lives == 3; tick++) {
        battle_run(battle, 1, NOTHING);
    }
    assert_int_equal(game->lives, 2);
}

static void check_phase(void **state)
{
    const PhaseCase *const test = *state;
    Battle battle = fight_with(test->kind);
    Giant *const giant = &battle.game.giant;
    while (giant->fight.phase < test->phase) {
        giant_take_hit(&battle.game, giant_phase(giant)->spot, &(Events){0});
    }
    for (const char *cries = test->cries; *cries != '\0';) {
        const char *const cry = giant_attack(giant)->cry;
        assert_int_equal(strncmp(cries, cry, strlen(cry)), 0);
        cries += strlen(cry);
        check_attack(&battle);
    }
    assert_int_equal(giant_attack(giant)->gun, FROM_THE_SPOT); /* so it is never harmless */

    /* Nothing hard lies under any column of the spot, so it can always be dug out. */
    const Point spot = giant_phase(giant)->spot;
    const Mask mask = giant_mask(giant);
    for (int x = spot.x - GIANT_SPOT_RADIUS; x <= spot.x + GIANT_SPOT_RADIUS; x++) {
        for (Point below = {x, spot.y}; below.y < GIANT_HEIGHT; below.y++) {
            assert_false(mask_is_solid(&mask, below) &&
                         giant_part_at(giant, below) == GIANT_PART_METAL);
        }
    }
    int corks = 0;
    for (; giant->fight.hits == 0; corks++) {
        assert_true(shoot_column(&battle, spot.x));
    }
    assert_true(corks > 2); /* it was buried */
    for (int hit = 1; hit < test->hits; hit++) {
        assert_int_equal(giant->fight.phase, test->phase);
        assert_true(shoot_column(&battle, spot.x));
    }
    assert_int_equal(giant->fight.phase, test->phase + 1);
}

static void every_phase_has_a_case(void **state)
{
    (void)state;
    int count = 0;
    for (int kind = 0; kind < GIANT_KIND_COUNT; kind++) {
        count += GIANT_KINDS[kind].health.phase_count;
    }
    assert_int_equal(count, COUNT_OF(PHASES));
}

static void the_search_finds_no_escape_once_it_is_too_late(void **state)
{
    (void)state;
    Battle battle = fight_with(GIANT_BUNNY);
    battle_run(&battle, 70, NOTHING);
    /* The puff covers 565 to 715 in 70 ticks. From 640 that is 94 pixels, or 16 steps, to clear. */
    const Escapes escapes = find_escapes(&battle.game.giant);
    assert_true(can_escape(&escapes, 640, 54));
    assert_false(can_escape(&escapes, 640, 55));
    Battle late = battle;
    battle_run(&battle, 54, NOTHING);
    battle_run(&late, 55, NOTHING);
    battle_run(&battle, 30, (Controls){.move = {MOVE_FULL, 0}});
    battle_run(&late, 30, (Controls){.move = {MOVE_FULL, 0}});
    assert_int_equal(battle.game.lives, 3);
    assert_int_equal(late.game.lives, 2);
}

static void a_careful_bear_beats_each_unhurt(void **state)
{
    (void)state;
    for (int kind = GIANT_BUNNY; kind < GIANT_KIND_COUNT; kind++) {
        Battle battle = fight_with((GiantKind)kind);
        while (battle.game.outcome == OUTCOME_PLAYING && battle.game.tick < TWO_MINUTES) {
            battle_run(&battle, 1, careful_controls(&battle.game));
            assert_int_not_equal(battle.game.phase, PHASE_HURT);
        }
        assert_int_equal(battle.game.outcome, OUTCOME_WON);
        assert_int_equal(pixels_in(battle.game.giant.words), 0);
        const InvadersStage stage = battle_stage(&battle);
        assert_string_equal(invaders_status(&battle.game, &stage).music, "invaders_boss");
    }
}

static void standing_or_sweeping_while_firing_loses(void **state)
{
    (void)state;
    static const int SWEEPS[][2] = {{640, 640}, {222, 222}, {222, 1058}, {480, 800}};
    for (int kind = GIANT_BUNNY; kind < GIANT_KIND_COUNT; kind++) {
        for (int sweep = 0; sweep < COUNT_OF(SWEEPS); sweep++) {
            Battle battle = fight_with((GiantKind)kind);
            for (int end = 0;
                 battle.game.outcome == OUTCOME_PLAYING && battle.game.tick < TWO_MINUTES;) {
                end ^= battle.game.bears[0].x == SWEEPS[sweep][end];
                battle_run(&battle, 1,
                           (Controls){.pointing = true,
                                      .pointer = {SWEEPS[sweep][end], 0},
                                      .held = button_bit(BUTTON_ACTION)});
            }
            assert_int_equal(battle.game.outcome, OUTCOME_LOST);
        }
    }
}

static void each_starts_in_one_piece_and_a_chip_takes_only_its_crater(void **state)
{
    (void)state;
    for (int kind = GIANT_BUNNY; kind < GIANT_KIND_COUNT; kind++) {
        Battle battle = fight_with((GiantKind)kind);
        const int before = pixels_in(battle.game.giant.words);
        giant_take_hit(&battle.game, (Point){224, 100}, &(Events){0});
        assert_int_equal(before - pixels_in(battle.game.giant.words), 441); /* Gauss, radius 12 */
    }
}

static void an_ear_that_is_cut_off_falls_and_its_gun_is_silent(void **state)
{
    (void)state;
    Battle battle = fight_with(GIANT_BUNNY);
    Giant *const giant = &battle.game.giant;
    cut_column(&battle, 100);
    assert_false(giant_has_gun(giant, 0));
    assert_true(giant_has_gun(giant, 1));
    assert_true(pixels_in(giant->offcut.words) > 5000);
    assert_int_equal(battle.game.score, 250);
    assert_false(shoot_column(&battle, 40));
    giant->fight.turn = 1;
    battle_run(&battle, 100, NOTHING);
    assert_int_equal(battle_count(&battle, &INVADERS_GIANT_WARNING), 0);
    assert_int_equal(giant->fight.turn, 2);
}

static void metal_is_not_chipped(void **state)
{
    (void)state;
    Battle battle = fight_with(GIANT_BUNNY);
    Giant *const giant = &battle.game.giant;
    for (int cork = 0; cork < 30; cork++) {
        assert_true(shoot_column(&battle, 40));
        assert_true(shoot_column(&battle, 288));
    }
    assert_true(giant_has_gun(giant, 0));
    assert_int_equal(giant->fight.hits + giant->fight.phase, 0);
}

static void a_cork_of_any_speed_stops_at_the_first_pixel_unless_it_pierces(void **state)
{
    (void)state;
    for (int pierces = 0; pierces <= 2; pierces++) {
        for (int speed = 7; speed < 900; speed *= 5) {
            Battle battle = fight_with(GIANT_MOON);
            battle.game.corks[0] = (Missile){.in_play = true,
                                             .kind = SHOT_CORK,
                                             .position = {650.0f, 400.0f},
                                             .velocity = {0.0f, (float)-speed},
                                             .pierces = pierces};
            battle_run(&battle, 20, NOTHING);
            const Mask mask = giant_mask(&battle.game.giant);
            assert_int_equal(battle_count(&battle, &INVADERS_GIANT_CHIP), 1 + pierces);
            assert_true(mask_is_solid(&mask, (Point){228, 200 - 13 * pierces}));
        }
    }
}

/* The textbook fill, a pixel at a time. */
static void fill_slowly(const Mask *solid, uint64_t *wet, Point seed)
{
    const Mask so_far = {solid->width, solid->height, wet};
    Point to_visit[4 * FLOOD_WIDTH * FLOOD_HEIGHT] = {seed};
    for (int count = 1; count > 0;) {
        const Point pixel = to_visit[--count];
        if (mask_is_solid(solid, pixel) && !mask_is_solid(&so_far, pixel)) {
            mask_set(wet, solid->width, pixel, true);
            to_visit[count++] = (Point){pixel.x + 1, pixel.y};
            to_visit[count++] = (Point){pixel.x - 1, pixel.y};
            to_visit[count++] = (Point){pixel.x, pixel.y + 1};
            to_visit[count++] = (Point){pixel.x, pixel.y - 1};
        }
    }
}

static void the_flood_agrees_with_the_textbook(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(4);
    for (int round = 0; round < 100; round++) {
        uint64_t solid[FLOOD_WORDS] = {0};
        uint64_t wet[FLOOD_WORDS] = {0};
        uint64_t expected[FLOOD_WORDS] = {0};
        for (int i = 0; i < FLOOD_WIDTH * FLOOD_HEIGHT; i++) {
            mask_set(solid, FLOOD_WIDTH, (Point){i % FLOOD_WIDTH, i / FLOOD_WIDTH},
                     rng_int(&rng, 1, 100) <= 68);
        }
        const Mask mask = {FLOOD_WIDTH, FLOOD_HEIGHT, solid};
        const Point seed = {rng_int(&rng, 0, FLOOD_WIDTH - 1), rng_int(&rng, 0, FLOOD_HEIGHT - 1)};
        mask_set(wet, FLOOD_WIDTH, seed, true);
        flood_fill(&mask, (MaskRows){FLOOD_WIDTH, FLOOD_HEIGHT, wet});
        fill_slowly(&mask, expected, seed);
        assert_memory_equal(wet, expected, sizeof wet);
    }
}

static void a_boss_needs_no_toys_and_is_written_as_it_was_read(void **state)
{
    (void)state;
    static const char FILE_TEXT[] = "[level]\nname = Boo\n[Boss]\nkind = Dragon\n";
    Wave wave;
    Wave again;
    Problem problem = {0};
    TextBuffer file = {0};
    assert_true(
        level_read(&INVADERS_LEVEL_FORMAT, (Text){FILE_TEXT, strlen(FILE_TEXT)}, &wave, &problem));
    assert_int_equal(wave.giant, GIANT_DRAGON);
    level_write(&INVADERS_LEVEL_FORMAT, &wave, &file);
    assert_true(
        level_read(&INVADERS_LEVEL_FORMAT, (Text){file.bytes, file.size}, &again, &problem));
    assert_memory_equal(&wave, &again, sizeof wave);
    free(file.bytes);
    wave.giant = GIANT_KIND_COUNT;
    assert_false(level_check(&INVADERS_LEVEL_FORMAT, &wave, &(Flaw){0}));
}

static void a_loss_says_how_far_the_fight_and_the_game_had_gone(void **state)
{
    (void)state;
    Battle battle = fight_with(GIANT_BUNNY);
    InvadersStage stage = battle_stage(&battle);
    battle.game.outcome = OUTCOME_LOST;
    battle.game.giant.fight = (Fight){.phase = 1, .hits = 15}; /* 24 + 15 of 52 */
    assert_string_equal(invaders_status(&battle.game, &stage).summary,
                        "Wave 1. The Dust Bunny had 25% health left");
    stage.has_stars = true;
    stage.waves.count = 3;
    assert_string_equal(invaders_wave_number(&battle.game, &stage).text, "1 of 3");
}

int main(void)
{
    struct CMUnitTest phases[COUNT_OF(PHASES)];
    for (int i = 0; i < COUNT_OF(PHASES); i++) {
        phases[i] = (struct CMUnitTest){PHASES[i].name, check_phase, .initial_state = &PHASES[i]};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_phase_has_a_case),
        cmocka_unit_test(the_search_finds_no_escape_once_it_is_too_late),
        cmocka_unit_test(a_careful_bear_beats_each_unhurt),
        cmocka_unit_test(standing_or_sweeping_while_firing_loses),
        cmocka_unit_test(each_starts_in_one_piece_and_a_chip_takes_only_its_crater),
        cmocka_unit_test(an_ear_that_is_cut_off_falls_and_its_gun_is_silent),
        cmocka_unit_test(a_loss_says_how_far_the_fight_and_the_game_had_gone),
        cmocka_unit_test(metal_is_not_chipped),
        cmocka_unit_test(a_cork_of_any_speed_stops_at_the_first_pixel_unless_it_pierces),
        cmocka_unit_test(the_flood_agrees_with_the_textbook),
        cmocka_unit_test(a_boss_needs_no_toys_and_is_written_as_it_was_read),
    };
    return cmocka_run_group_tests(phases, NULL, NULL) + cmocka_run_group_tests(tests, NULL, NULL);
}
