/* Earning trophies in the app, keeping them, and the shelf. */
#include <string.h>

#include "app/arcade.h"
#include "formats/replay_file.h"
#include "support/pretend_disk.h"
#include "support/saving.h"

static const TrophyKey CHAIN = {"bears.chain-reaction"};

static App *open_app(PretendDisk *disk)
{
    App *const app = app_create(pretend_host(disk));
    app->unattended = true;
    app_go_to_title(app);
    return app;
}

static void put(PretendDisk *disk, const char *name, const char *text)
{
    pretend_put(disk, name, (Text){text, strlen(text)});
}

static bool is_stored(PretendDisk *disk, const char *name, const char *key)
{
    const char *const text = pretend_text(disk, name);
    return text != NULL && strstr(text, key) != NULL;
}

/* A game that a replay's inputs play as a person's would. It makes a chain of eight. */
static Replay chain_replay(void)
{
    TextBuffer text = check_read_file("tests/data/stored/0.1.0/levels/bears-03.replay");
    Replay replay;
    Problem problem;
    assert_true(replay_read(text_in(&text), catalog_find, &replay, &problem));
    text_free(&text);
    return replay;
}

static void begin(App *app, const Replay *replay)
{
    play_order(app, (PlayOrder){.game = replay->game, .setup = replay->setup});
}

static void play_until(App *app, const Replay *replay, int last_tick)
{
    Sounds sounds = {0};
    while (app->play.run.tick < last_tick && !trophy_set_has(&app->store.trophies, CHAIN)) {
        play_tick(&app->play, replay_input(replay, app->play.run.tick + 1), &sounds);
        awards_follow(&app->awards, &app->play, &app->store);
    }
}

static bool announces_trophy(App *app)
{
    awards_tick(&app->awards, &app->store, &(DrawList){0}, &app->output.sounds);
    return driver_sees(app, "TROPHY EARNED");
}

static void a_trophy_is_on_the_disk_when_it_is_shown(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Replay replay = chain_replay();
    App *const app = open_app(&disk);
    begin(app, &replay);
    play_until(app, &replay, replay.ticks);
    assert_true(announces_trophy(app));
    assert_true(is_stored(&disk, "trophies.ini", CHAIN.text));
    app_free(app);
    replay_free(&replay);
    pretend_free(&disk);
}

static void a_trophy_is_not_shown_while_a_thread_or_a_busy_lock_holds_it_up(void **state)
{
    (void)state;
    PretendDisk disk = {.is_locked = true};
    Replay replay = chain_replay();
    App *const app = open_app(&disk);
    app->store.host.start_task = saving_hold_task;
    begin(app, &replay);
    play_until(app, &replay, replay.ticks);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_false(announces_trophy(app));
        app_keep_saved(app, 0);
        assert_false(announces_trophy(app));
        saving_run_task();
        app_keep_saved(app, 0);
        disk.is_locked = false;
    }
    assert_true(is_stored(&disk, "trophies.ini", CHAIN.text));
    assert_true(announces_trophy(app));
    app_free(app);
    replay_free(&replay);
    pretend_free(&disk);
}

static void only_people_on_our_levels_earn_them(void **state)
{
    (void)state;
    enum {
        PRACTICE,
        WATCHED,
        OWN,
        PACK,
        BOT,
        CASES
    };
    Replay replay = chain_replay();
    for (int i = 0; i < CASES; i++) {
        App *const app = open_title();
        PlayOrder order = {.game = replay.game, .setup = replay.setup};
        if (i == WATCHED) {
            order.is_replay = true;
            order.replay = chain_replay();
        }
        order.pilots[0] = (Pilot){.is_bot = i == BOT, .kind = BOT_SKILLED};
        text_copy(order.setup.pack, sizeof order.setup.pack,
                  i == OWN    ? OWN_LEVEL
                  : i == PACK ? "mine"
                              : "");
        play_order(app, order);
        app->play.assisted = i == PRACTICE;
        for (int tick = 0; tick < replay.ticks && !play_is_over(&app->play); tick++) {
            play_until(app, &replay, tick + 1);
        }
        assert_true(playthrough_status(&app->play.run).score > 0);
        assert_int_equal(app->store.trophies.count, 0);
        app_free(app);
    }
    replay_free(&replay);
}

/* Resumed at each of several ticks, it must end with what an unbroken game has. */
static void a_resumed_game_remembers_how_far_it_had_come(void **state)
{
    (void)state;
    Replay replay = chain_replay();
    Feats feats[3] = {0};
    const int resumed_at[3] = {1, replay.ticks / 2, replay.ticks};
    for (int i = 0; i < COUNT_OF(feats); i++) {
        Playthrough run;
        Problem problem;
        assert_true(playthrough_open(&run, replay.game, replay.setup, &problem));
        while (run.tick < replay.ticks) {
            playthrough_step(&run, replay_input(&replay, run.tick + 1));
            if (run.tick >= resumed_at[i]) {
                feats_follow(&feats[i], &run, ARCADE_TROPHIES);
            }
        }
        playthrough_close(&run);
        assert_true(feats[i].own.is_done[0]);
        for (int trophy = 0; trophy < MAX_TROPHIES_PER_GAME; trophy++) {
            assert_int_equal(feats[i].own.is_done[trophy], feats[0].own.is_done[trophy]);
            assert_int_equal(feats[i].own.tallies[trophy].slips,
                             feats[0].own.tallies[trophy].slips);
        }
        assert_null(feats[i].rerun.game);
    }
    replay_free(&replay);
}

static void earn(Store *store, const char *name)
{
    TrophyKey key;
    text_copy(key.text, sizeof key.text, name);
    assert_true(store_add_trophy(store, key));
    store_save_trophies(store);
}

static void two_copies_keep_each_others_even_past_a_busy_lock(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const first = open_app(&disk);
    App *const second = open_app(&disk);
    earn(&first->store, "bears.one");
    disk.is_locked = true;
    earn(&second->store, "bears.two");
    disk.is_locked = false;
    app_keep_saved(second, 1000);
    earn(&first->store, "bears.three");
    assert_string_equal(pretend_text(&disk, "trophies.ini"),
                        "[trophies]\nformat = 1\nearned = bears.one\nearned = bears.two\n"
                        "earned = bears.three\n");
    app_free(first);
    app_free(second);
    pretend_free(&disk);
}

static void a_damaged_file_is_named_and_left_alone(void **state)
{
    (void)state;
    static const char damaged[] =
        "\xef\xbb\xbf[Trophies]\r\n  Earned = “Bears.Hats-Off” ; mine\r\nearned = two words\r\n";
    PretendDisk disk = {0};
    put(&disk, "trophies.ini", damaged);
    App *const app = open_app(&disk);
    driver_wait(app, 1);
    assert_true(driver_sees(app, "trophies.ini:3"));
    earn(&app->store, "bears.wildfire");
    assert_string_equal(pretend_text(&disk, "trophies.ini"), damaged);
    assert_true(is_stored(&disk, "trophies-2.ini", "bears.hats-off\nearned = bears.wildfire\n"));
    app_free(app);
    pretend_free(&disk);
}

static void format_1_opens_whole(void **state)
{
    (void)state;
    TextBuffer file = check_read_file("tests/data/stored/trophies-format-1.ini");
    TrophySet set = {0};
    Problem problem;
    assert_true(trophy_set_read(text_in(&file), &set, &problem));
    assert_int_equal(set.count, 3);
    assert_string_equal(set.keys[0].text, "bears.hats-off");
    assert_string_equal(set.keys[1].text, "arcade.regular");
    assert_string_equal(set.keys[2].text, "kites.high-wind");
    trophy_set_free(&set);
    text_free(&file);
}

static void add_stars(App *app, int level, int stars)
{
    Record record = {"bears", "story", .level = level, .stars = stars, .score = level};
    store_add_result(&app->store, &record, (Text){"replay", 6});
    driver_wait(app, 1);
}

static void stars_count_whenever_they_were_earned(void **state)
{
    (void)state;
    const TrophyKey star_bear = {"bears.star-bear"};
    PretendDisk disk = {0};
    App *app = open_app(&disk);
    for (int level = 1; level <= 33; level++) {
        add_stars(app, level, 3);
    }
    assert_false(trophy_set_has(&app->store.trophies, star_bear));
    add_stars(app, 34, 1);
    assert_true(driver_sees(app, "Star Bear"));
    assert_true(is_stored(&disk, "trophies.ini", star_bear.text));
    app_free(app);
    put(&disk, "trophies.ini", "");
    app = open_app(&disk);
    assert_true(trophy_set_has(&app->store.trophies, star_bear));
    app_free(app);
    pretend_free(&disk);
}

static void a_paw_must_be_earned_and_is_then_kept(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    put(&disk, "settings.ini", "[settings]\npaw = golden\n");
    put(&disk, "trophies.ini",
        "[trophies]\nearned = bears.hats-off\nearned = bread.zest\nearned = kites.high-wind\n");
    App *app = open_app(&disk);
    driver_choose(app, "Trophies");
    driver_choose(app, "Panda paw");
    assert_true(driver_sees(app, "Earn 3 trophies"));
    assert_ptr_equal(app->output.paw, &PICTURE_PAW);
    earn(&app->store, "arcade.regular");
    driver_wait(app, 1);
    driver_choose(app, "Panda paw");
    app_free(app);
    app = open_app(&disk);
    app_draw(app, 0.0f);
    assert_string_equal(app->output.paw->name, "ui/paw_panda");
    app_free(app);
    pretend_free(&disk);
}

static void a_controller_alone_reads_the_shelf(void **state)
{
    (void)state;
    App *const app = open_title();
    for (int card = 0; card < 8; card++) {
        pad_tap(app, PAD_RIGHT);
    }
    pad_tap(app, PAD_DOWN); /* from the Lab, in the middle of the column */
    pad_tap(app, PAD_A);
    pad_tap(app, PAD_RIGHT);
    assert_true(driver_sees(app, cabinet_at(1).trophy->how));
    for (int row = 0; row < 3; row++) {
        pad_tap(app, PAD_DOWN);
    }
    pad_tap(app, PAD_RIGHT);
    assert_true(driver_sees(app, "Teddy paw"));
    pad_tap(app, PAD_B);
    assert_string_equal(app_screen(app)->name, "title");
    app_free(app);
}

static void an_announcement_waits_for_an_introduction(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_app(&disk);
    const Game *const game = catalog_find("bears");
    play_order(app, (PlayOrder){.game = game,
                                .setup = {.mode = game_find_mode(game, "story"), .level = 4}});
    assert_true(driver_sees(app, "New "));
    app->awards.waiting[app->awards.count++] = (Announcement){.exhibit = cabinet_at(0)};
    for (int tick = 0; tick < 620; tick++) {
        const bool is_announced = driver_sees(app, "TROPHY EARNED");
        assert_false(is_announced && driver_sees(app, "New "));
        app_tick(app);
    }
    assert_true(driver_sees(app, "TROPHY EARNED"));
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trophy_is_on_the_disk_when_it_is_shown),
        cmocka_unit_test(a_trophy_is_not_shown_while_a_thread_or_a_busy_lock_holds_it_up),
        cmocka_unit_test(only_people_on_our_levels_earn_them),
        cmocka_unit_test(a_resumed_game_remembers_how_far_it_had_come),
        cmocka_unit_test(two_copies_keep_each_others_even_past_a_busy_lock),
        cmocka_unit_test(a_damaged_file_is_named_and_left_alone),
        cmocka_unit_test(format_1_opens_whole),
        cmocka_unit_test(stars_count_whenever_they_were_earned),
        cmocka_unit_test(a_paw_must_be_earned_and_is_then_kept),
        cmocka_unit_test(a_controller_alone_reads_the_shelf),
        cmocka_unit_test(an_announcement_waits_for_an_introduction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
