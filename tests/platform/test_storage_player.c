/* A whole folder, as a player of 0.1.0 left it, opens and is none the worse for being saved. */
#include <inttypes.h>
#include <stdio.h>

#include "platform/files.h"
#include "platform/host.h"
#include "save/stored_file.h"
#include "support/pretend_disk.h"
#include "support/saving.h"

static const struct {
    RecordPlace place;
    int level, stars, score;
    Hash replay;
} EARNED[] = {
    {{"bears", "rush", ""}, NO_LEVEL, 0, 4970, UINT64_C(0x3d91183be9af373f)},
    {{"bears", "story", ""}, 1, 3, 1780, UINT64_C(0x0ebe7e8807738634)},
    {{"bread", "picnic", ""}, NO_LEVEL, 0, 20, UINT64_C(0xaf1589da0269b1d7)},
    {{"bubbles", "endless", ""}, NO_LEVEL, 0, 220, UINT64_C(0x7b51a8c695c36b09)},
    {{"invaders", "classic", ""}, NO_LEVEL, 0, 60, UINT64_C(0xb7912283ab72165d)},
};

static void copy_in(PretendDisk *disk, const char *name)
{
    char path[128];
    snprintf(path, sizeof path, "tests/data/stored/0.1.0/player/%s", name);
    TextBuffer file = {0};
    Problem problem;
    assert_true(file_read(path, MAX_STORED_FILE_SIZE, &file, &problem));
    pretend_put(disk, name, text_in(&file));
    text_free(&file);
}

static void expect_the_settings(const Settings *settings)
{
    static const Key keys[MAX_PLAYERS][BIND_COUNT] = {
        {KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_E},
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_RIGHT_SHIFT},
    };
    assert_int_equal(settings->music_volume, 50);
    assert_int_equal(settings->game_speed, 90);
    assert_true(!settings->fullscreen && settings->screen_shake && !settings->reduced_flashing);
    assert_string_equal(settings->name, "Teddy");
    assert_memory_equal(settings->bindings.keys, keys, sizeof keys);
}

static void expect_the_records(const Store *store)
{
    for (int i = 0; i < COUNT_OF(EARNED); i++) {
        const Record *const record =
            EARNED[i].level == NO_LEVEL
                ? progress_table_row(&store->progress, EARNED[i].place, 0, 0)
                : progress_level(&store->progress, EARNED[i].place, EARNED[i].level);
        assert_non_null(record);
        assert_int_equal(record->stars, EARNED[i].stars);
        assert_int_equal(record->score, EARNED[i].score);
        assert_int_equal(record->game_speed, FULL_SPEED);
        assert_int_equal(date_number(record->date), 20270101);
        assert_string_equal(record->name, "Teddy");
        TextBuffer replay = {0};
        Problem problem;
        assert_true(store_read_replay(store, record->replay, &replay, &problem));
        assert_int_equal(shelf_hash(text_in(&replay)), EARNED[i].replay);
        text_free(&replay);
    }
}

static void a_folder_from_0_1_0_opens_whole_and_survives_a_save(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    copy_in(&disk, "settings.ini");
    copy_in(&disk, "progress.ini");
    for (int i = 0; i < COUNT_OF(EARNED); i++) {
        char name[64];
        snprintf(name, sizeof name, "replays/%016" PRIx64 ".replay", EARNED[i].replay);
        copy_in(&disk, name);
    }
    Host host = host_make();
    host.disk = pretend_host(&disk).disk;

    Store store;
    store_open(&store, host);
    saving_expect_notice(&store, NULL);
    expect_the_settings(&store.settings);
    expect_the_records(&store);
    assert_int_equal(store.settings.effects_volume, 100);
    store.settings.effects_volume = 40;
    store_save_settings(&store);
    saving_win(&store, 1, 10);
    store_close(&store);

    store_open(&store, host);
    saving_expect_notice(&store, NULL);
    expect_the_settings(&store.settings);
    expect_the_records(&store);
    assert_int_equal(store.settings.effects_volume, 40);
    assert_int_equal(saving_best(&store, 1), 10);
    assert_int_equal(store.progress.count, COUNT_OF(EARNED) + 1);
    store_close(&store);
    pretend_free(&disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_from_0_1_0_opens_whole_and_survives_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
