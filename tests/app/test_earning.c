/* What earns stars and scores, and how a score gets its name and shows its replay. */
#include "app/catalog.h"
#include "app/results.h"
#include "arcade.h"
#include "formats/replay_file.h"

static App *open_first_level(void)
{
    App *const app = open_title();
    driver_choose(app, GAMES[0]->title);
    driver_choose(app, GAMES[0]->modes[0].title);
    driver_choose(app, "1");
    driver_choose(app, "Skip");
    return app;
}

static App *finish_toy(void)
{
    App *const app = open_title();
    play_toy(app);
    driver_wait(app, UNTIL_RESULTS_TICKS);
    assert_ptr_equal(app_screen(app), &NAME_SCREEN);
    return app;
}

static void type(App *app, const char *text)
{
    DeviceEvent event = {.kind = DEVICE_TEXT};
    text_copy(event.text, sizeof event.text, text);
    app_handle(app, event);
}

static const char *best_name(const App *app)
{
    const Record *const best =
        progress_table_row(&app->store.progress, (RecordPlace){TOY.id, TOY_MODES->id, ""}, 0, 0);
    assert_non_null(best);
    return best->name;
}

static void winning_earns_stars_and_opens_the_next_two_levels(void **state)
{
    (void)state;
    App *const app = open_first_level();
    const RecordPlace story = {GAMES[0]->id, GAMES[0]->modes->id, ""};
    assert_false(results_unlock(&app->store.progress, GAMES[0], GAMES[0]->modes, 2));
    win_as_the_bot(app);
    assert_in_range(results_stars(&app->store.progress, story, 1), 1, MAX_STARS);
    assert_true(results_unlock(&app->store.progress, GAMES[0], GAMES[0]->modes, 2));
    assert_true(results_unlock(&app->store.progress, GAMES[0], GAMES[0]->modes, 3));
    assert_false(results_unlock(&app->store.progress, GAMES[0], GAMES[0]->modes, 4));
    app_free(app);
}

static void a_best_scores_replay_can_be_watched_from_the_table(void **state)
{
    (void)state;
    App *const app = open_first_level();
    win_as_the_bot(app);
    const Hash ending = playthrough_hash(&app->play.run);
    const int ticks = app->play.run.tick;
    driver_choose(app, "Leave");
    driver_choose(app, "Back");
    driver_choose(app, "High scores");
    driver_choose(app, "Watch");
    driver_wait(app, ticks + UNTIL_RESULTS_TICKS);
    assert_true(driver_sees(app, "A replay"));
    assert_int_equal(playthrough_hash(&app->play.run), ending);
    driver_choose(app, "Leave");
    assert_ptr_equal(app_screen(app), &SCORES_SCREEN);
    app_free(app);
}

/* Puts a moment of this game in Rush's score table, and watches it from there. */
static App *watch_as_a_rush_score(const Game *game, const Mode *mode)
{
    App *const app = open_title();
    play_order(app, (PlayOrder){.game = game, .setup = {.mode = mode}});
    driver_wait(app, 10);
    TextBuffer replay = {0};
    playthrough_write_replay(&app->play.run, &replay);
    Record record = {
        .game = "bears", .mode = "rush", .edition = 1, .score = 4321, .game_speed = FULL_SPEED};
    assert_true(store_add_result(&app->store, &record, text_in(&replay)));
    text_free(&replay);
    app_go_to_title(app);
    const char *const picks[] = {GAMES[0]->title, "High scores", "Rush", "Watch"};
    for (int i = 0; i < COUNT_OF(picks); i++) {
        driver_choose(app, picks[i]);
    }
    assert_true(app->play.is_replay);
    return app;
}

static void leaving_a_replay_of_another_game_finds_the_table_as_it_was(void **state)
{
    (void)state;
    const Game *const bread = catalog_find("bread");
    App *const app = watch_as_a_rush_score(bread, bread->modes);
    driver_wait(app, UNTIL_RESULTS_TICKS);
    driver_choose(app, "Leave");
    assert_true(driver_sees(app, "Rush"));
    assert_true(driver_sees(app, "4321"));
    app_free(app);
}

static void the_replay_of_an_abandoned_game_does_not_end_as_a_win(void **state)
{
    (void)state;
    App *const app = watch_as_a_rush_score(GAMES[0], game_find_mode(GAMES[0], "rush"));
    for (int tick = 0; tick < UNTIL_RESULTS_TICKS; tick++) {
        driver_wait(app, 1);
        assert_false(driver_hears(app, "win") || driver_hears(app, "star"));
    }
    assert_true(driver_sees(app, "The game was left unfinished"));
    assert_false(driver_sees(app, "Time's up!") || driver_sees(app, "Well done!"));
    app_free(app);
}

static void a_pack_is_played_through_and_keeps_its_own_stars(void **state)
{
    (void)state;
    const Text pack =
        text_of("[pack]\nformat = 1\ngame = bears\ntitle = Two\n"
                "[level]\nname = First\nstars = 1 1 1\n[bears]\ncount = 1\n"
                "[level]\nname = Second\nstars = 1 1 1\nseed = 2\n[bears]\ncount = 1\n");
    App *const app = driver_play(
        (PlayOrder){.game = GAMES[0], .setup = {.mode = GAMES[0]->modes, .level_file = pack}});
    win_as_the_bot(app);
    driver_choose(app, "Next level");
    assert_true(driver_sees(app, "Second"));
    win_as_the_bot(app);
    assert_false(driver_sees(app, "Next level"));
    const RecordPlace place = {"bears", "story", app->play.run.recording.setup.pack};
    assert_int_equal(app->store.progress.count, 2);
    for (int i = 0; i < 2; i++) {
        const int key = app->store.progress.records[i].level;
        assert_int_equal(results_stars(&app->store.progress, place, key), MAX_STARS);
    }
    assert_int_equal(results_total_stars(&app->store.progress, GAMES[0], GAMES[0]->modes), 0);
    app_free(app);
}

static uint32_t classic_invaders_seed(Text level_file)
{
    const Game *const game = catalog_find("invaders");
    App *const app = driver_play((PlayOrder){
        .game = game,
        .setup = {.mode = game_find_mode(game, "classic"), .level = 1, .level_file = level_file}});
    const uint32_t seed = app->play.run.recording.setup.seed;
    app_free(app);
    return seed;
}

static void a_shuffled_mode_keeps_the_seed_of_a_players_file(void **state)
{
    (void)state;
    const Text level = text_of("[level]\nformat = 2\nseed = 7\n[toys]\nrow = ddddddddddd\n");
    const Text pack = text_of("[pack]\nformat = 1\ngame = invaders\ntitle = One\n"
                              "[level]\nformat = 2\nseed = 8\n[toys]\nrow = ddddddddddd\n");
    assert_int_equal(classic_invaders_seed((Text){0}), driver_host().fresh_seed(NULL));
    assert_int_equal(classic_invaders_seed(level), 7);
    assert_int_equal(classic_invaders_seed(pack), 8);
}

static void check_earns_nothing(App *app)
{
    driver_wait(app, UNTIL_RESULTS_TICKS);
    assert_ptr_equal(app_screen(app), &RESULTS_SCREEN);
    driver_choose(app, "Leave");
    assert_int_equal(app->store.progress.count, 0);
    app_free(app);
}

static void bots_replays_and_custom_levels_earn_nothing(void **state)
{
    (void)state;
    const Setup setup = {.mode = TOY_MODES};
    check_earns_nothing(
        driver_play((PlayOrder){.game = &TOY, .setup = setup, .pilots = {{.is_bot = true}}}));
    check_earns_nothing(driver_play(
        (PlayOrder){.game = &TOY, .setup = setup, .is_replay = true, .replay.ticks = TOY_TICKS}));
    const Text level = text_of("[level]\nstars = 1 1 1\n[bears]\ncount = 1\n");
    App *const app = driver_play(
        (PlayOrder){.game = GAMES[0], .setup = {.mode = GAMES[0]->modes, .level_file = level}});
    win_as_the_bot(app);
    check_earns_nothing(app);
}

static void a_speed_lowered_for_a_moment_is_marked_in_the_table(void **state)
{
    (void)state;
    App *const app = open_title();
    play_toy(app);
    app->store.settings.game_speed = 70;
    driver_wait(app, 1);
    app->store.settings.game_speed = FULL_SPEED;
    driver_wait(app, UNTIL_RESULTS_TICKS);
    app_open(app, SCREEN_SCORES, (Subject){.game = &TOY});
    assert_true(driver_sees(app, "at 70% speed"));
    app_free(app);
}

static void a_name_is_typed_with_accents_and_rubbed_out_by_whole_letters(void **state)
{
    (void)state;
    App *const app = finish_toy();
    type(app, " ");
    type(app, "Zoë");
    driver_tap(app, KEY_SPACE);
    type(app, "\n");
    type(app, "é");
    driver_tap(app, KEY_BACKSPACE);
    driver_tap(app, KEY_ENTER);
    assert_string_equal(best_name(app), "Zoë");
    assert_ptr_equal(app_screen(app), &RESULTS_SCREEN);
    app_free(app);
}

static void a_letter_that_no_font_has_is_refused_in_words(void **state)
{
    (void)state;
    App *const app = finish_toy();
    type(app, "мишка");
    assert_false(driver_sees(app, "cannot draw"));
    type(app, "熊");
    assert_true(driver_sees(app, "cannot draw"));
    assert_true(driver_sees(app, "мишка_"));
    assert_string_equal(best_name(app), "мишка");
    app_free(app);
}

static void a_name_stops_at_twelve_letters_however_many_bytes(void **state)
{
    (void)state;
    App *const app = finish_toy();
    driver_tap(app, KEY_BACKSPACE);
    for (int i = 0; i < 20; i++) {
        type(app, "🐻");
    }
    driver_tap(app, KEY_ENTER);
    assert_string_equal(best_name(app), "🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻");
    app_free(app);
}

static void a_name_is_picked_letter_by_letter(void **state)
{
    (void)state;
    const char *const picks[] = {"A", "Space", "Z", "Rub out", "9", "Done"};
    App *const app = finish_toy();
    for (int i = 0; i < COUNT_OF(picks); i++) {
        driver_choose(app, picks[i]);
    }
    assert_string_equal(best_name(app), "A 9");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(winning_earns_stars_and_opens_the_next_two_levels),
        cmocka_unit_test(a_best_scores_replay_can_be_watched_from_the_table),
        cmocka_unit_test(leaving_a_replay_of_another_game_finds_the_table_as_it_was),
        cmocka_unit_test(the_replay_of_an_abandoned_game_does_not_end_as_a_win),
        cmocka_unit_test(a_pack_is_played_through_and_keeps_its_own_stars),
        cmocka_unit_test(a_shuffled_mode_keeps_the_seed_of_a_players_file),
        cmocka_unit_test(bots_replays_and_custom_levels_earn_nothing),
        cmocka_unit_test(a_speed_lowered_for_a_moment_is_marked_in_the_table),
        cmocka_unit_test(a_name_is_typed_with_accents_and_rubbed_out_by_whole_letters),
        cmocka_unit_test(a_letter_that_no_font_has_is_refused_in_words),
        cmocka_unit_test(a_name_stops_at_twelve_letters_however_many_bytes),
        cmocka_unit_test(a_name_is_picked_letter_by_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
