/* Waves as values: made, read, checked and written, and what each key does in play. */
#include <stdio.h>
#include <string.h>

#include "formats/load.h"
#include "games/invaders/invaders.h"
#include "games/invaders/level_format.h"
#include "games/invaders/made_levels.h"
#include "games/invaders/march.h"
#include "games/invaders/stage.h"
#include "support/check.h"
#include "support/level_checks.h"

#define ONE_ROBOT "[toys]\nrow = .....r.....\n"
#define PACK "[pack]\ngame = invaders\n"
#define WAVE(name) "[level]\nname = " name "\n" ONE_ROBOT
#define WAVE_AGAIN(name) "[level]\nname = " name "\ncomes again = yes\n" ONE_ROBOT

static const Look LOOK = {.move_name = "the mouse", .button_names = {[BUTTON_ACTION] = "Space"}};

static Playthrough open_setup(Setup setup)
{
    Playthrough run;
    Problem problem;
    setup.mode = game_find_mode(&INVADERS_GAME, "classic");
    if (!playthrough_load(&run, &INVADERS_GAME, setup, &problem)) {
        fail_msg("line %d: %s", problem.line, problem.cause);
    }
    return run;
}

static Invaders *game_of(const Playthrough *run)
{
    return run->state;
}

static const Wave *wave_of(const Playthrough *run)
{
    return invaders_wave(run->state, run->stage.data);
}

static void wait_ticks(Playthrough *run, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        playthrough_step(run, (Input){0});
    }
}

/* One robot, with these keys, as the banner ends. */
static Playthrough open_battle(const char *keys)
{
    char file[256];
    snprintf(file, sizeof file, "[level]\n%s\n" ONE_ROBOT, keys);
    Playthrough run = open_setup((Setup){.level_file = text_of(file)});
    wait_ticks(&run, BANNER_TICKS);
    return run;
}

static const Toy *robot_of(const Playthrough *run)
{
    const March *const march = &game_of(run)->march;
    return &march->toys[march_front(march, 5)];
}

/* Skips to the last tick of the cheering, and takes it. */
static void clear_wave(Playthrough *run)
{
    game_of(run)->phase = PHASE_CHEER;
    game_of(run)->phase_ticks = CHEER_TICKS;
    wait_ticks(run, 1);
}

static bool panel_says(const Playthrough *run, const char *words)
{
    DrawList list = {0};
    INVADERS_GAME.draw_panel(run->state, run->stage.data, &LOOK, &list);
    bool found = false;
    for (size_t i = 0; i < list.count; i++) {
        const DrawItem *const item = &list.items[i];
        found |= item->kind == DRAW_TEXT && strcmp(draw_list_text(&list, item), words) == 0;
    }
    draw_list_free(&list);
    return found;
}

static void top_is_the_centre_of_the_first_row(void **state)
{
    (void)state;
    Playthrough run = open_battle("top = 275");
    assert_int_equal(robot_of(&run)->center.x, 640);
    assert_int_equal(robot_of(&run)->center.y, 275);
    playthrough_close(&run);
}

static void step_is_how_far_a_toy_goes_in_a_stride(void **state)
{
    (void)state;
    Playthrough run = open_battle("step = 7");
    wait_ticks(&run, 30); /* a lone toy strides every third tick */
    assert_int_equal(robot_of(&run)->center.x, 640 + 10 * 7);
    playthrough_close(&run);
}

static void volley_is_the_wait_for_a_shot_give_or_take_half(void **state)
{
    (void)state;
    Playthrough run = open_battle("volley = 200");
    wait_ticks(&run, 199);
    assert_false(game_of(&run)->falling[0].in_play);
    wait_ticks(&run, 1);
    assert_true(game_of(&run)->falling[0].in_play);
    assert_in_range(game_of(&run)->volley_ticks, 100, 300);
    playthrough_close(&run);
}

static void shot_pace_multiplies_the_speed_of_a_shot(void **state)
{
    (void)state;
    Playthrough run = open_battle("volley = 20\nshot pace = 2.5");
    wait_ticks(&run, 21);
    check_near("a dart, after two ticks", game_of(&run)->falling[0].position.y, 180 + 25, 0.0f);
    playthrough_close(&run);
}

static void backdrop_chooses_the_room(void **state)
{
    (void)state;
    Playthrough run = open_battle("backdrop = 3");
    DrawList list = {0};
    INVADERS_GAME.draw(run.state, run.stage.data, &LOOK, &list);
    assert_string_equal(list.items[0].image.picture->name, "rooms/invaders_3");
    draw_list_free(&list);
    playthrough_close(&run);
}

static void a_hint_is_shown_for_six_seconds(void **state)
{
    (void)state;
    Playthrough run = open_battle("hint = Mind the {action} bar\nvolley = 600");
    wait_ticks(&run, 359 - BANNER_TICKS);
    assert_true(panel_says(&run, "Mind the Space bar"));
    wait_ticks(&run, 1);
    assert_false(panel_says(&run, "Mind the Space bar"));
    playthrough_close(&run);
}

typedef struct {
    const char *name;
    const char *file;
    int first;
    bool one_level;
    const char *played; /* a letter a wave, for eight waves or until the game is won */
} OrderCase;

static const OrderCase ORDERS[] = {
    {"with none coming again, the last wins", PACK WAVE("a") WAVE("b"), 1, false, "ab"},
    {"a lone wave may come again", WAVE_AGAIN("a"), 1, false, "aaaaaaaa"},
    {"only marked waves come again, and only after the last",
     PACK WAVE("a") WAVE_AGAIN("b") WAVE("c") WAVE_AGAIN("d") WAVE("e"), 1, false, "abcdebdb"},
    {"waves before the start are left out", PACK WAVE_AGAIN("a") WAVE("b") WAVE_AGAIN("c"), 2,
     false, "bccccccc"},
    {"one level is one, though it would come again", WAVE_AGAIN("a"), 1, true, "a"},
};

static void waves_come_in_turn_and_then_those_that_come_again(void **state)
{
    (void)state;
    for (const OrderCase *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
        Playthrough run = open_setup((Setup){.level_file = text_of(order->file),
                                             .level = order->first,
                                             .one_level = order->one_level});
        char played[9] = "";
        for (int i = 0; i < 8 && playthrough_status(&run).outcome != OUTCOME_WON; i++) {
            assert_int_equal(game_of(&run)->wave, order->first + i);
            played[i] = wave_of(&run)->head.name[0];
            clear_wave(&run);
        }
        if (strcmp(played, order->played) != 0) {
            fail_msg("%s: played %s", order->name, played);
        }
        playthrough_close(&run);
    }
}

static void check_is_classic_wave(const Wave *wave, int number)
{
    static const char *const NAMES[] = {"On Parade", "Flying V", "Twin Towers", "Long Fuse",
                                        "Diamond",   "Draughts", "Duck Pond",   "Fireworks"};
    static const int TOYS[] = {55, 34, 46, 55, 39, 28, 53, 55};
    const int before = number - 1;
    assert_string_equal(wave->head.name, NAMES[before % 8]);
    assert_int_equal(wave_toy_count(wave), TOYS[before % 8]);
    assert_int_equal(wave->backdrop, 1 + before % 3);
    assert_int_equal(wave->top, min_int(160 + 16 * before, 288));
    assert_int_equal(wave->step, min_int(10 + before, 20));
    assert_int_equal(wave->volley_ticks, max_int(62 - 7 * before, 12));
    check_near("shot pace", wave->shot_pace, min_float(1.0f + 0.12f * (float)before, 2.6f), 0.0f);
}

static void classic_keeps_to_its_sequence_from_any_start(void **state)
{
    (void)state;
    for (int first = 1; first <= 99; first++) {
        Playthrough run = open_setup((Setup){.level = first});
        Invaders *const game = game_of(&run);
        assert_int_equal(game->wave, first);
        for (; game->wave <= 400; game->wave++) {
            check_is_classic_wave(wave_of(&run), game->wave);
            game->wave_index = invaders_next_wave(game, run.stage.data);
        }
        playthrough_close(&run);
    }
}

static void one_classic_wave_does_not_come_again(void **state)
{
    (void)state;
    Playthrough run = open_setup((Setup){.level = 40, .one_level = true});
    assert_int_equal(run.recording.setup.levels.count, 1);
    assert_false(wave_of(&run)->comes_again);
    check_is_classic_wave(wave_of(&run), 40);
    playthrough_close(&run);
}

static void made_waves_come_back_equal(void **state)
{
    (void)state;
    Levels waves = {0};
    invaders_make_classic(&(Setup){.mode = game_find_mode(&INVADERS_GAME, "classic"), .level = 1},
                          &waves);
    assert_int_equal(waves.count, 14 + 24);
    for (int i = 0; i < waves.count; i++) {
        check_level_comes_back(&INVADERS_LEVEL_FORMAT, levels_at(&waves, i));
    }
    levels_free(&waves);
}

/* As often at one end of the range as between them. */
static int extreme_int(Rng *rng, int low, int high)
{
    return clamp_int(rng_int(rng, low - (high - low) / 2, high + (high - low) / 2), low, high);
}

static void fill_at_random(Wave *wave, Rng *rng)
{
    level_clear(&INVADERS_LEVEL_FORMAT, wave);
    snprintf(wave->head.name, TITLE_SIZE, "Wave \"%d\" ; 100%%s", rng_int(rng, 0, 999));
    text_copy(wave->head.hint, HINT_SIZE, rng_int(rng, 0, 1) == 0 ? "" : "Hold {action} # now");
    wave->head.seed = (uint32_t)rng_int(rng, 0, 1000000);
    wave->backdrop = rng_int(rng, 1, 8);
    wave->top = extreme_int(rng, 160, 310);
    wave->step = extreme_int(rng, 1, 30);
    wave->volley_ticks = extreme_int(rng, 6, 600);
    wave->shot_pace = clamp_float(rng_float(rng, -1.0f, 5.0f), 0.25f, 4.0f);
    wave->comes_again = rng_int(rng, 0, 1) == 1;
    wave->row_count = rng_int(rng, 1, TOY_ROWS);
    const int least = extreme_int(rng, TOY_NONE, TOY_BOMB);
    for (int i = 0; i < wave->row_count * TOY_COLUMNS; i++) {
        wave->toys[i / TOY_COLUMNS][i % TOY_COLUMNS] = (uint8_t)rng_int(rng, least, TOY_BOMB);
    }
    wave->toys[0][rng_int(rng, 0, TOY_COLUMNS - 1)] = TOY_DUCK;
}

static void random_waves_come_back_equal(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(13);
    for (int trial = 0; trial < 500; trial++) {
        Wave wave;
        fill_at_random(&wave, &rng);
        check_level_comes_back(&INVADERS_LEVEL_FORMAT, &wave);
    }
}

static void check_toys_are_in_the_field(const Invaders *game)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        if (game->march.toys[i].kind != TOY_NONE) {
            assert_in_range(game->march.toys[i].center.x, 222, 1058);
        }
    }
}

static void random_waves_play_and_draw(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(17);
    DrawList list = {0};
    int cleared = 0;
    for (uint32_t trial = 0; trial < 24; trial++) {
        Levels waves = {0};
        fill_at_random(levels_add(&waves, sizeof(Wave)), &rng);
        fill_at_random(levels_add(&waves, sizeof(Wave)), &rng);
        Playthrough run = open_setup((Setup){.levels = waves});
        levels_free(&waves);
        Bot bot = bot_make(trial % 3 == 0 ? BOT_RANDOM : BOT_SKILLED, trial);
        while (run.tick < 2400 && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
            check_toys_are_in_the_field(run.state);
            if (run.tick % 50 == 0) {
                draw_list_clear(&list);
                INVADERS_GAME.draw(run.state, run.stage.data, &LOOK, &list);
                INVADERS_GAME.draw_panel(run.state, run.stage.data, &LOOK, &list);
            }
        }
        cleared += game_of(&run)->wave - 1;
        playthrough_close(&run);
    }
    draw_list_free(&list);
    assert_true(cleared >= 8);
}

static const Mistake MISTAKES[] = {
    {"[level]\nname = Nobody\n", 0, "at least one toy"},
    {"[toys]\nrow = ...........\n", 2, "at least one toy"},
    {"[toys]\nrow = rrr\n", 2, "row 1 needs 11 cells, but has 3"},
    {"[toys]\nrow = rrrrrxrrrrr\n", 2, "unknown toy 'x' at place 6"},
    {"[toys]\nrank = rrrrrrrrrrr\n", 2, "rank"},
    {ONE_ROBOT ONE_ROBOT ONE_ROBOT ONE_ROBOT ONE_ROBOT ONE_ROBOT, 12, "at most 5 rows"},
    {"[level]\nbackdrop = 9\n" ONE_ROBOT, 2, "1 to 8"},
    {"[level]\ntop = 311\n" ONE_ROBOT, 2, "160 to 310"},
    {"[level]\nstep = 0\n" ONE_ROBOT, 2, "1 to 30"},
    {"[level]\nvolley = 5\n" ONE_ROBOT, 2, "6 to 600"},
    {"[level]\nshot pace = 0\n" ONE_ROBOT, 2, "0.25 to 4"},
};

static void a_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        check_level_refused(&INVADERS_LEVEL_FORMAT, MISTAKES[i]);
    }
}

static void the_checker_refuses_what_no_file_could_say(void **state)
{
    (void)state;
    const Wave good = invaders_classic_wave(1);
    Wave bad[] = {good, good, good, good, good};
    bad[0].toys[2][3] = TOY_KIND_COUNT;
    bad[1].row_count = TOY_ROWS - 1;
    bad[2].row_count = TOY_ROWS + 1;
    bad[3].shot_pace = NAN;
    bad[4].backdrop = 0;
    Flaw flaw;
    assert_true(level_check(&INVADERS_LEVEL_FORMAT, &good, &flaw));
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(level_check(&INVADERS_LEVEL_FORMAT, &bad[i], &flaw));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_is_the_centre_of_the_first_row),
        cmocka_unit_test(step_is_how_far_a_toy_goes_in_a_stride),
        cmocka_unit_test(volley_is_the_wait_for_a_shot_give_or_take_half),
        cmocka_unit_test(shot_pace_multiplies_the_speed_of_a_shot),
        cmocka_unit_test(backdrop_chooses_the_room),
        cmocka_unit_test(a_hint_is_shown_for_six_seconds),
        cmocka_unit_test(waves_come_in_turn_and_then_those_that_come_again),
        cmocka_unit_test(classic_keeps_to_its_sequence_from_any_start),
        cmocka_unit_test(one_classic_wave_does_not_come_again),
        cmocka_unit_test(made_waves_come_back_equal),
        cmocka_unit_test(random_waves_come_back_equal),
        cmocka_unit_test(random_waves_play_and_draw),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(the_checker_refuses_what_no_file_could_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
