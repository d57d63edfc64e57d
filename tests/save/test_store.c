#include <stdio.h>

#include "support/driver.h"
#include "support/pretend_disk.h"
#include "support/saving.h"

static void restart(Store *store)
{
    store_close(store);
    store_open(store, store->host);
}

static void finish(Store *store)
{
    store_close(store);
    pretend_free(store->host.disk.context);
}

static void an_empty_settings_file_gives_the_defaults(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    pretend_put(&disk, "settings.ini", text_of(""));
    Store store;
    store_open(&store, pretend_host(&disk));
    saving_expect_notice(&store, NULL);
    assert_int_equal(store.settings.music_volume, 70);
    assert_int_equal(store.settings.bindings.keys[0][BIND_ACTION], KEY_SPACE);
    finish(&store);
}

static void with_no_disk_results_last_the_run_and_nobody_is_told(void **state)
{
    (void)state;
    Store store;
    store_open(&store, driver_host());
    saving_win(&store, 1, 10);
    saving_win(&store, 1, 20);
    assert_int_equal(saving_best(&store, 1), 20);
    assert_int_equal(store.replays.count, 1);
    saving_expect_notice(&store, NULL);
    store_close(&store);
}

static void two_copies_keep_each_others_changes(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store one;
    Store two;
    store_open(&one, pretend_host(&disk));
    const Hash renamed = saving_win(&one, 1, 10);
    store_open(&two, pretend_host(&disk));
    store_rename(&one, renamed, "Zoë");
    one.settings.music_volume = 5;
    store_save_settings(&one);
    saving_win(&one, 2, 30);
    two.settings.effects_volume = 15;
    store_save_settings(&two);
    saving_win(&two, 2, 20);
    store_close(&two);
    restart(&one);
    assert_int_equal(one.settings.music_volume, 5);
    assert_int_equal(one.settings.effects_volume, 15);
    assert_string_equal(one.progress.records[0].name, "Zoë");
    assert_int_equal(saving_best(&one, 2), 30);
    assert_int_equal(disk.count, 4); /* two files and two replays */
    finish(&one);
}

static void what_fails_to_save_is_told_once_and_saved_on_closing(void **state)
{
    (void)state;
    static const char *const refused[] = {"", "replays/", "progress", "settings"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        PretendDisk disk = {0};
        Store store;
        store_open(&store, pretend_host(&disk));
        saving_win(&store, 1, 10);
        disk.refuses = refused[i];
        for (int step = 1; step <= 3; step++) {
            store.settings.music_volume = step;
            store_save_settings(&store);
            store_rename(&store, saving_win(&store, 1, 10 + step), "Ada");
        }
        saving_expect_notice(&store, "the disk is full");
        disk.refuses = NULL;
        restart(&store);
        assert_int_equal(store.settings.music_volume, 3);
        assert_int_equal(saving_best(&store, 1), 13);
        assert_string_equal(store.progress.records[0].name, "Ada");
        assert_int_equal(disk.count, 3);
        finish(&store);
    }
}

static void stars_are_saved_even_when_their_replay_does_not_fit(void **state)
{
    (void)state;
    PretendDisk disk = {.refuses = "replays/"};
    Store store;
    store_open(&store, pretend_host(&disk));
    saving_win(&store, 1, 10);
    restart(&store);
    assert_int_equal(store.progress.count, 1);
    assert_int_equal(store.progress.records[0].replay, 0);
    finish(&store);
}

static void a_busy_lock_puts_the_save_off_without_a_word(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    store_open(&store, pretend_host(&disk));
    for (int level = 1; level <= 2; level++) { /* the two delays do not add up */
        disk.is_locked = true;
        saving_win(&store, level, 10);
        assert_true(store_keep_saved(&store, 999999));
        disk.is_locked = false;
        assert_false(store_keep_saved(&store, 0));
        saving_expect_notice(&store, NULL);
        Store other;
        store_open(&other, pretend_host(&disk));
        assert_int_equal(saving_best(&other, level), 10);
        store_close(&other);
    }
    finish(&store);
}

static void a_stuck_lock_is_told_of_once_and_the_save_is_still_made(void **state)
{
    (void)state;
    PretendDisk disk = {.is_locked = true};
    Store store;
    store_open(&store, pretend_host(&disk));
    store_save_settings(&store);
    store_keep_saved(&store, 500000);
    store_save_settings(&store);
    saving_expect_notice(&store, NULL);
    store_keep_saved(&store, 500000);
    store_keep_saved(&store, 500000);
    saving_expect_notice(&store, "locked");
    assert_null(pretend_text(&disk, "settings.ini"));
    disk.is_locked = false;
    store_keep_saved(&store, 0);
    assert_non_null(pretend_text(&disk, "settings.ini"));
    finish(&store);
}

#define OLD_RECORD "[record]\ngame=moons\nmode=story\nlevel=1\nstars=3\nscore=9\n"

static void a_damaged_or_newer_file_is_kept_and_new_progress_is_saved(void **state)
{
    (void)state;
    static const struct {
        const char *file, *notice;
    } cases[] = {
        {"[progress]\nformat = 4\n" OLD_RECORD, "progress.ini:2: format 4 is from a newer"},
        {OLD_RECORD "scribble", "progress.ini:7: expected"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PretendDisk disk = {0};
        pretend_put(&disk, "progress.ini", text_of(cases[i].file));
        Store store;
        store_open(&store, pretend_host(&disk));
        saving_win(&store, 1, 10);
        saving_expect_notice(&store, cases[i].notice);
        restart(&store);
        assert_int_equal(saving_best(&store, 1), 10);
        assert_int_equal(store.progress.records[1].stars, 3);
        assert_string_equal(pretend_text(&disk, "progress.ini"), cases[i].file);

        pretend_put(&disk, "progress.ini", text_of("")); /* mended */
        saving_win(&store, 2, 20);
        assert_null(pretend_text(&disk, "progress-2.ini"));
        restart(&store);
        assert_int_equal(store.progress.count, 3);
        finish(&store);
    }
}

static void a_failed_save_spares_a_replay_that_a_damaged_file_may_name(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    store_open(&store, pretend_host(&disk));
    saving_win(&store, 1, 10);
    pretend_put(&disk, "progress.ini", text_of("scribble"));
    restart(&store);
    disk.refuses = "progress";
    saving_win(&store, 1, 10);
    assert_int_equal(disk.count, 2);
    finish(&store);
}

static void a_mended_setting_is_not_hidden_by_the_spare(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    pretend_put(&disk, "settings.ini", text_of("[settings]\nmusic volume = 3O"));
    Store store;
    store_open(&store, pretend_host(&disk));
    store.settings.game_speed = 60;
    store_save_settings(&store);
    store.settings.effects_volume = 40;
    store_save_settings(&store);
    saving_expect_notice(&store, "settings.ini:2: music volume must be");
    pretend_put(&disk, "settings.ini", text_of("[settings]\nmusic volume = 30"));
    restart(&store);
    assert_int_equal(store.settings.music_volume, 30);
    assert_int_equal(store.settings.game_speed, 60);
    assert_int_equal(store.settings.effects_volume, 40);
    finish(&store);
}

#define KITES(level, rest) "[record]\ngame=kites\nmode=story\nstars=1\nlevel=" #level "\n" rest "\n"

static void records_changed_by_hand_during_play_stay_as_the_player_left_them(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    pretend_put(&disk, "progress.ini",
                text_of(KITES(0, "score=5\nname=Ann") KITES(1, "score=90") KITES(2, "score=7")
                            KITES(3, "score=90")));
    Store store;
    store_open(&store, pretend_host(&disk));
    saving_win(&store, 4, 40);
    pretend_put(&disk, "progress.ini", text_of(KITES(0, "score=5\nname=Bo") KITES(1, "score=9")));
    saving_win(&store, 3, 30); /* less than the record that was deleted */
    restart(&store);
    assert_int_equal(store.progress.count, 3);
    assert_string_equal(store.progress.records[0].name, "Bo");
    assert_int_equal(store.progress.records[1].score, 9);
    assert_int_equal(saving_best(&store, 3), 30);
    finish(&store);
}

static void a_file_damaged_during_play_loses_no_record(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    store_open(&store, pretend_host(&disk));
    saving_win(&store, 1, 10);
    pretend_put(&disk, "progress.ini", text_of("scribble"));
    saving_win(&store, 2, 20);
    restart(&store);
    assert_int_equal(saving_best(&store, 1), 10);
    assert_int_equal(saving_best(&store, 2), 20);
    finish(&store);
}

static void settings_changed_by_hand_during_play_stay_as_the_player_left_them(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    store_open(&store, pretend_host(&disk));
    store.settings.music_volume = 5;
    store.settings.game_speed = 60;
    store_save_settings(&store);
    pretend_put(&disk, "settings.ini", text_of("[settings]\nmusic volume = 30"));
    store.settings.effects_volume = 40;
    store_save_settings(&store);
    restart(&store);
    assert_int_equal(store.settings.music_volume, 30);
    assert_int_equal(store.settings.game_speed, 100);
    assert_int_equal(store.settings.effects_volume, 40);
    finish(&store);
}

static void a_won_daily_is_kept_though_eight_other_days_scored_more(void **state)
{
    (void)state;
    char table[2048] = "";
    FILE *const file = fopen("tests/data/full-daily-table.ini", "r");
    assert_non_null(file);
    assert_true(fread(table, 1, sizeof table - 1, file) > 0);
    fclose(file);
    PretendDisk disk = {0};
    pretend_put(&disk, "progress.ini", text_of(table));
    Store store;
    store_open(&store, pretend_host(&disk));
    Record won = {.game = "bears", .mode = "daily", .stars = 1, .score = 90, .date = {2027, 1, 1}};
    assert_true(store_add_result(&store, &won, text_of("its replay")));
    restart(&store);
    assert_int_equal(store.progress.count, 9);
    const Record *const kept =
        progress_day(&store.progress, (RecordPlace){"bears", "daily", ""}, won.date);
    assert_non_null(kept);
    assert_int_equal(kept->score, 90);
    finish(&store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_settings_file_gives_the_defaults),
        cmocka_unit_test(with_no_disk_results_last_the_run_and_nobody_is_told),
        cmocka_unit_test(two_copies_keep_each_others_changes),
        cmocka_unit_test(what_fails_to_save_is_told_once_and_saved_on_closing),
        cmocka_unit_test(stars_are_saved_even_when_their_replay_does_not_fit),
        cmocka_unit_test(a_busy_lock_puts_the_save_off_without_a_word),
        cmocka_unit_test(a_stuck_lock_is_told_of_once_and_the_save_is_still_made),
        cmocka_unit_test(a_damaged_or_newer_file_is_kept_and_new_progress_is_saved),
        cmocka_unit_test(a_failed_save_spares_a_replay_that_a_damaged_file_may_name),
        cmocka_unit_test(a_mended_setting_is_not_hidden_by_the_spare),
        cmocka_unit_test(records_changed_by_hand_during_play_stay_as_the_player_left_them),
        cmocka_unit_test(a_file_damaged_during_play_loses_no_record),
        cmocka_unit_test(settings_changed_by_hand_during_play_stay_as_the_player_left_them),
        cmocka_unit_test(a_won_daily_is_kept_though_eight_other_days_scored_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
