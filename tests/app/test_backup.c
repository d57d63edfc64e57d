/* Exporting from one pretend machine and importing on another, as a player would. */
#include <stdio.h>
#include <string.h>

#include "app/transfer.h"
#include "arcade.h"
#include "save/own_packs.h"
#include "support/pretend_disk.h"
#include "support/shelving.h"

#define HEAD "[backup]\nformat = 1\n"
#define RECORD(level, stars, score)                                                  \
    "|[record]\n|game = bears\n|mode = story\n|level = " #level "\n|stars = " #stars \
    "\n|score = " #score "\n"
#define TRIO_ID "0123456789abcdef"
#define TRIO(id, name)                                                       \
    "[pack]\ngame = bears\nid = " id "\ntitle = Trio\n[level]\nname = " name \
    "\nstars = 1 1 1\n[bears]\ncount = 1\n"

static const char SAMPLE[] = "tests/data/stored/backup-format-1.txt";
static const RecordPlace STORY = {"bears", "story", ""};

static PretendDisk home, away;

static App *start(PretendDisk *disk)
{
    App *const app = app_create(pretend_host(disk));
    app_go_to_title(app);
    return app;
}

static int clear_disks(void **unused)
{
    (void)unused;
    pretend_free(&home);
    pretend_free(&away);
    home = (PretendDisk){0};
    away = (PretendDisk){0};
    return 0;
}

static void drop(App *app, PretendDisk *disk, Text file)
{
    pretend_put(disk, "/tmp/mine.txt", file);
    app_handle(app, (DeviceEvent){.kind = DEVICE_DROP, .dropped_path = "/tmp/mine.txt"});
}

static void carry(App *from, App *to)
{
    Problem news;
    TextBuffer file = transfer_export(from, &news);
    drop(to, &away, text_in(&file));
    text_free(&file);
}

static void earn(App *app, const char *pack, int level, int stars, int score)
{
    Record record = {
        .game = "bears", .mode = "story", .level = level, .stars = stars, .score = score};
    text_copy(record.pack, sizeof record.pack, pack);
    char replay[32];
    snprintf(replay, sizeof replay, "%d\n\n  %d \n", level, score);
    store_add_result(&app->store, &record, text_of(replay));
}

static void expect_best(const App *app, int level, int stars, int score)
{
    const Record *const best = progress_level(&app->store.progress, STORY, level);
    assert_non_null(best);
    assert_int_equal(best->stars, stars);
    assert_int_equal(best->score, score);
    char expected[32];
    snprintf(expected, sizeof expected, "%d\n\n  %d \n", level, score);
    TextBuffer replay = {0};
    Problem problem;
    assert_true(store_read_replay(&app->store, best->replay, &replay, &problem));
    assert_string_equal(replay.bytes, expected);
    text_free(&replay);
}

static void the_better_of_each_result_is_kept_with_its_replay(void **unused)
{
    (void)unused;
    App *const from = start(&home);
    App *const second_copy = start(&home);
    App *to = start(&away);
    earn(from, "", 1, 1, 900);
    earn(from, "", 2, 1, 100);
    earn(second_copy, "", 3, 2, 300);
    earn(to, "", 1, 3, 500);
    earn(to, "", 2, 2, 200);
    earn(to, "", 4, 1, 400);
    store_add_trophy(&from->store, (TrophyKey){"kites.high"});
    carry(from, to);
    expect_part(to->banner.text, "Imported 2 scores and 1 trophy.");
    carry(from, to);
    expect_part(to->banner.text, "Nothing new");
    app_free(to);
    to = start(&away);
    expect_best(to, 1, 3, 900);
    expect_best(to, 2, 2, 200);
    expect_best(to, 3, 2, 300);
    expect_best(to, 4, 1, 400);
    assert_true(trophy_set_has(&to->store.trophies, (TrophyKey){"kites.high"}));
    app_free(to);
    app_free(second_copy);
    app_free(from);
}

static Hash play_for(App *app, int ticks)
{
    play_order(app, (PlayOrder){.game = GAMES[0], .setup = {.mode = GAMES[0]->modes, .level = 1}});
    for (int tick = 0; tick < ticks; tick++) {
        Sounds unheard = {0};
        play_tick(&app->play, (Input){0}, &unheard);
    }
    return playthrough_hash(&app->play.run);
}

static void expect_to_resume(Hash hash)
{
    App *const app = start(&away);
    Problem problem;
    assert_true(app_resume_latest(app, &problem));
    assert_int_equal(playthrough_hash(&app->play.run), hash);
    suspension_end(&app->suspension);
    app_free(app);
}

static void a_game_in_play_goes_too_and_waits_behind_the_one_that_is_there(void **unused)
{
    (void)unused;
    App *const from = start(&home);
    App *const to = start(&away);
    const Hash carried = play_for(from, 95);
    const Hash local = play_for(to, 40);
    suspension_leave(&to->suspension);
    carry(from, to);
    expect_part(to->banner.text, "Imported 1 suspended game.");
    carry(from, to);
    expect_part(to->banner.text, "Nothing new");
    app_free(to);
    app_free(from);
    expect_to_resume(local);
    expect_to_resume(carried);
}

static void a_pack_replaces_none_and_takes_its_stars_to_its_new_id(void **unused)
{
    (void)unused;
    pretend_put(&home, "packs/a.ini", text_of(TRIO(TRIO_ID, "Mine")));
    pretend_put(&home, "own-packs.txt", text_of("packs/a.ini\n"));
    pretend_put(&away, "packs/bears-" TRIO_ID ".ini", text_of(TRIO(TRIO_ID, "Theirs")));
    App *const from = start(&home);
    App *const to = start(&away);
    earn(from, TRIO_ID, 5000, 3, 10);
    carry(from, to);
    carry(from, to);
    assert_int_equal(to->shelf.count, 2);
    assert_string_equal(pretend_text(&away, "packs/bears-" TRIO_ID ".ini"),
                        TRIO(TRIO_ID, "Theirs"));
    const ShelvedPack *const added = &to->shelf.packs[own_packs_latest(&to->shelf, GAMES[0])];
    expect_part(pretend_text(&away, added->path), "name = Mine");
    const RecordPlace place = {"bears", "story", added->head.id};
    assert_non_null(progress_level(&to->store.progress, place, 5000));
    app_free(to);
    app_free(from);
}

static void a_bad_file_is_named_and_changes_nothing(void **unused)
{
    (void)unused;
    static const struct {
        const char *file, *words;
    } cases[] = {
        {HEAD "[progress]\n" RECORD(1, 3, 9), "mine.txt: it is cut short"},
        {"[backup]\nformat = 2\n[end]\n", "mine.txt:2: "},
        {HEAD "[progress]\n" RECORD(1, 3, 9) RECORD(2, 4, 9) "[end]\n", "mine.txt:14: stars"},
        {HEAD "[progress]\n" RECORD(1, 3, 9) "[../settings.ini]\n[end]\n", "mine.txt:10: expected"},
        {HEAD "[progress]\n[progress]\n[end]\n", "mine.txt:4: a backup has only one"},
        {HEAD "[end]\n" HEAD, "mine.txt:4: nothing may follow"},
    };
    App *const app = start(&away);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        drop(app, &away, text_of(cases[i].file));
        expect_part(app->banner.text, cases[i].words);
        assert_true(app->banner.is_trouble);
        assert_int_equal(app->store.progress.count, 0);
        assert_int_equal(away.count, 1);
    }
    app_free(app);
}

static void a_limit_refuses_the_whole_file(void **unused)
{
    (void)unused;
    App *const app = start(&away);
    TextBuffer file = {0};
    text_printf(&file, HEAD);
    for (int i = 0; i <= MAX_BUNDLE_PARTS; i++) {
        text_printf(&file, "[pack]\n");
    }
    drop(app, &away, text_in(&file));
    expect_part(app->banner.text, "limit of 10000 parts");
    text_free(&file);

    TrophySet many = {0};
    for (int i = 0; i <= MAX_STORED_TROPHIES / 2; i++) {
        TrophyKey key;
        snprintf(key.text, sizeof key.text, "kites.n%d", i);
        trophy_set_add(&many, key);
    }
    trophy_set_write(&many, &file);
    BundleWriter writer = bundle_begin();
    bundle_add(&writer, PART_TROPHIES, text_in(&file));
    text_free(&file);
    file = bundle_end(&writer);
    drop(app, &away, text_in(&file));
    expect_part(app->banner.text, "500 trophies");
    assert_int_equal(away.count, 1);
    text_free(&file);
    trophy_set_free(&many);
    app_free(app);
}

static void nothing_in_a_backup_names_a_file_and_a_bad_part_is_only_left_out(void **unused)
{
    (void)unused;
    App *const app = start(&away);
    drop(app, &away,
         text_of(HEAD "[suspended]\n|nonsense\n[replay]\n|stray\n"
                      "[pack]\n|[pack]\n|game = bears\n|title = ../../x\n|[level]\n|stars = 1 1 1\n"
                      "|[bears]\n|count = 1\n[progress]\n" RECORD(
                          1, 3, 9) "|replay = 00000000000000ff\n[end]\n"));
    expect_part(app->banner.text, "Imported 1 score and 1 pack. Left out 1: mine.txt:3: ");
    assert_int_equal(progress_level(&app->store.progress, STORY, 1)->replay, 0);
    for (int i = 0; i < away.count; i++) {
        assert_null(strstr(away.files[i].name, ".."));
        assert_null(strstr(away.files[i].name, "replays"));
    }
    app_free(app);
}

static void the_stored_sample_opens_whole_even_as_notepad_saves_it(void **unused)
{
    (void)unused;
    TextBuffer sample = check_read_file(SAMPLE);
    TextBuffer saved = {0};
    text_printf(&saved, "\xEF\xBB\xBF");
    for (size_t i = 0; i < sample.size; i++) {
        text_append(&saved,
                    sample.bytes[i] == '\n' ? text_of("\r\n  ") : (Text){sample.bytes + i, 1});
    }
    App *const app = start(&away);
    drop(app, &away, text_in(&saved));
    assert_string_equal(app->banner.text,
                        "Imported 1 score, 4 trophies, 1 suspended game and 2 packs.");
    for (size_t i = 0; i < app->store.progress.count; i++) {
        assert_int_not_equal(app->store.progress.records[i].replay, 0);
    }
    Problem problem;
    assert_true(app_resume_latest(app, &problem));
    assert_int_equal(app->play.run.tick, 70);
    expect_part(app->play.level_file.bytes, "Two Snacks");
    app_free(app);
    text_free(&saved);
    text_free(&sample);
}

static void options_export_to_a_new_file_each_time(void **unused)
{
    (void)unused;
    App *const app = start(&home);
    earn(app, "", 1, 1, 100);
    driver_choose(app, "Options");
    driver_choose(app, "Backup");
    const int files = home.count;
    driver_choose(app, "Export");
    driver_choose(app, "Export");
    assert_int_equal(home.count, files + 2);
    assert_true(driver_sees(app, home.files[files + 1].name));
    assert_true(bundle_is_one(text_in(&home.files[files + 1].text)));
    home.refuses = "";
    driver_choose(app, "Export");
    expect_part(app->banner.text, "Could not export");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_better_of_each_result_is_kept_with_its_replay, clear_disks),
        cmocka_unit_test_teardown(a_game_in_play_goes_too_and_waits_behind_the_one_that_is_there,
                                  clear_disks),
        cmocka_unit_test_teardown(a_pack_replaces_none_and_takes_its_stars_to_its_new_id,
                                  clear_disks),
        cmocka_unit_test_teardown(a_bad_file_is_named_and_changes_nothing, clear_disks),
        cmocka_unit_test_teardown(a_limit_refuses_the_whole_file, clear_disks),
        cmocka_unit_test_teardown(nothing_in_a_backup_names_a_file_and_a_bad_part_is_only_left_out,
                                  clear_disks),
        cmocka_unit_test_teardown(the_stored_sample_opens_whole_even_as_notepad_saves_it,
                                  clear_disks),
        cmocka_unit_test_teardown(options_export_to_a_new_file_each_time, clear_disks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
