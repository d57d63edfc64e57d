/* The player goes on earning while a save is under way on another thread. */
#include "support/pretend_disk.h"
#include "support/saving.h"

static const RecordPlace STORY = {"kites", "story", ""};
static const TrophyKey FIRST = {"kites.first"};
static const TrophyKey SECOND = {"kites.second"};

static void open_slow(Store *store, PretendDisk *disk)
{
    Host host = pretend_host(disk);
    host.start_task = saving_hold_task;
    store_open(store, host);
}

static void finish_saves(Store *store)
{
    while (store_is_saving(store)) {
        if (store->saving != NULL) {
            saving_run_task();
        }
        store_keep_saved(store, 0);
    }
}

static void earn_before_and_during_a_save(Store *store)
{
    const Hash first = saving_win(store, 1, 10);
    saving_win(store, 2, 20);
    store->settings.music_volume = 5;
    store_save_settings(store);
    store_add_trophy(store, FIRST);
    store_save_trophies(store);
    store_keep_saved(store, 0);

    assert_int_equal(saving_best(store, 1), 10);
    store_rename(store, first, "Zoë");
    saving_win(store, 2, 30);
    store->settings.effects_volume = 15;
    store_save_settings(store);
    store_add_trophy(store, SECOND);
    store_save_trophies(store);
    store_keep_saved(store, 0);
}

static void assert_has_it_all(const Store *store)
{
    assert_int_equal(saving_best(store, 1), 10);
    assert_string_equal(progress_level(&store->progress, STORY, 1)->name, "Zoë");
    assert_int_equal(saving_best(store, 2), 30);
    assert_int_equal(store->settings.music_volume, 5);
    assert_int_equal(store->settings.effects_volume, 15);
    assert_true(trophy_set_has(&store->trophies, FIRST));
    assert_true(trophy_set_has(&store->trophies, SECOND));
}

/* The files are opened before the store is closed, since closing saves too. */
static void check_and_close(Store *store, PretendDisk *disk)
{
    Store reopened;
    store_open(&reopened, pretend_host(disk));
    assert_has_it_all(&reopened);
    assert_has_it_all(store);
    assert_int_equal(store->replays.count, 0);
    store_close(&reopened);
    store_close(store);
    pretend_free(disk);
}

static void no_frame_writes_and_nothing_earned_meanwhile_is_lost(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    open_slow(&store, &disk);
    earn_before_and_during_a_save(&store);
    assert_int_equal(disk.count, 0);
    Problem problem;
    assert_false(store_flush(&store, &problem));
    finish_saves(&store);
    saving_expect_notice(&store, NULL);
    assert_int_equal(disk.count, 5); /* the beaten replay has gone */
    check_and_close(&store, &disk);
}

static void what_fails_is_told_once_and_goes_with_the_next_save(void **state)
{
    (void)state;
    PretendDisk disk = {.refuses = ""};
    Store store;
    open_slow(&store, &disk);
    earn_before_and_during_a_save(&store);
    finish_saves(&store);
    saving_expect_notice(&store, "the disk is full");
    assert_has_it_all(&store);
    disk.refuses = NULL;
    store_save_settings(&store);
    finish_saves(&store);
    check_and_close(&store, &disk);
}

static void a_busy_lock_is_tried_again_and_the_other_copy_s_results_stay(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    Store other;
    open_slow(&store, &disk);
    store_open(&other, pretend_host(&disk));
    saving_win(&other, 3, 40);
    store_close(&other);
    disk.is_locked = true;
    earn_before_and_during_a_save(&store);
    finish_saves(&store);
    saving_expect_notice(&store, NULL);
    store_keep_saved(&store, STORE_PATIENCE_US);
    finish_saves(&store);
    saving_expect_notice(&store, "locked");
    disk.is_locked = false;
    store_keep_saved(&store, 0);
    finish_saves(&store);
    assert_int_equal(saving_best(&store, 3), 40);
    check_and_close(&store, &disk);
}

static void damage_that_a_save_finds_is_told_once(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    Store store;
    open_slow(&store, &disk);
    pretend_put(&disk, "progress.ini", text_of("scribble"));
    earn_before_and_during_a_save(&store);
    finish_saves(&store);
    saving_expect_notice(&store, "progress-2.ini");
    check_and_close(&store, &disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_writes_and_nothing_earned_meanwhile_is_lost),
        cmocka_unit_test(what_fails_is_told_once_and_goes_with_the_next_save),
        cmocka_unit_test(a_busy_lock_is_tried_again_and_the_other_copy_s_results_stay),
        cmocka_unit_test(damage_that_a_save_finds_is_told_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
