/* Files as each released format wrote them. They never change, and must always open whole. */
#include "app/cabinet.h"
#include "app/catalog.h"
#include "formats/replay_file.h"
#include "platform/files.h"
#include "platform/host.h"
#include "save/progress.h"
#include "sim/replay.h"
#include "support/check.h"

static TextBuffer sample(const char *path)
{
    TextBuffer file = {0};
    Problem problem;
    assert_true(file_read(path, MAX_REPLAY_FILE_SIZE, &file, &problem));
    return file;
}

static void settings_of_format_1_open_whole(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/settings-format-1.ini");
    Settings settings = settings_default();
    Problem problem;
    assert_true(settings_read(text_in(&file), host_make().position_name, &settings, &problem));
    assert_int_equal(settings.music_volume, 30);
    assert_int_equal(settings.effects_volume, 80);
    assert_int_equal(settings.game_speed, 70);
    assert_true(settings.fullscreen && !settings.screen_shake && settings.reduced_flashing);
    assert_string_equal(settings.name, "Zoë; \"%s\"");
    assert_int_equal(settings.bindings.keys[1][BIND_ACTION], KEY_KEYPAD_ENTER);
    text_free(&file);
}

static void progress_of_format_1_opens_whole(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/progress-format-1.ini");
    Progress progress = {0};
    Problem problem;
    assert_true(progress_read(text_in(&file), &progress, &problem));
    assert_int_equal(progress.count, 2);
    const Record *const record = &progress.records[0];
    assert_string_equal(record->game, "bears");
    assert_int_equal(record->level, 4);
    assert_int_equal(record->stars, 3);
    assert_int_equal(record->score, 1250);
    assert_int_equal(record->game_speed, 70);
    assert_int_equal(date_number(record->date), 20261231);
    assert_string_equal(record->name, "[x] = ../é");
    assert_int_equal(record->replay, UINT64_C(0xf123456789abcdef));
    assert_string_equal(progress.records[1].game, "kites");
    assert_string_equal(progress.records[1].name, "Teddy");
    assert_int_equal(progress.records[1].score, 900);
    progress_free(&progress);
    text_free(&file);
}

static void settings_of_format_2_open_whole(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/settings-format-2.ini");
    Settings settings = settings_default();
    Problem problem;
    assert_true(settings_read(text_in(&file), host_make().position_name, &settings, &problem));
    assert_int_equal(settings.music_volume, 30);
    assert_int_equal(settings.bindings.keys[0][BIND_ACTION], 204);
    assert_int_equal(settings.bindings.keys[0][BIND_SECOND], 51);
    assert_int_equal(settings.bindings.keys[1][BIND_ACTION], KEY_KEYPAD_ENTER);
    assert_int_equal(settings.bindings.keys[1][BIND_SECOND], 104);
    text_free(&file);
}

static void progress_of_format_2_opens_whole(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/progress-format-2.ini");
    Progress progress = {0};
    Problem problem;
    assert_true(progress_read(text_in(&file), &progress, &problem));
    assert_int_equal(progress.count, 2);
    RecordPlace place = {"bears", "story", ""};
    assert_int_equal(progress_level(&progress, place, 4)->score, 1250);
    place.pack = "Zoë's “attic” ; 2";
    assert_int_equal(progress_level(&progress, place, 4)->score, 300);
    progress_free(&progress);
    text_free(&file);
}

static void the_settings_of_0_2_0_open_whole(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/0.2.0/player/settings.ini");
    Settings settings = settings_default();
    Problem problem;
    assert_true(settings_read(text_in(&file), host_make().position_name, &settings, &problem));
    assert_string_equal(guide_name(settings.guide), "short");
    assert_string_equal(settings.paw, "tiger");
    assert_int_equal(settings.tales_told, 37);
    const Placement window = {.box = {-40, 60, 1600, 900}, .maximised = true};
    assert_true(placements_equal(settings.window, window));
    text_free(&file);
}

static void the_progress_of_0_2_0_opens_whole(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/0.2.0/player/progress.ini");
    Progress progress = {0};
    Problem problem;
    assert_true(progress_read(text_in(&file), &progress, &problem));
    const RecordPlace place = {"bubbles", "daily", ""};
    const Record *const day = progress_day_in(&progress, place, 1, (Date){2027, 1, 2});
    assert_non_null(day);
    assert_int_equal(day->score, 5140);
    assert_true(day->had_full_guide && day->is_off_day);
    progress_free(&progress);
    text_free(&file);
}

static void every_trophy_of_0_2_0_is_still_known_by_its_key(void **state)
{
    (void)state;
    TextBuffer file = sample("tests/data/stored/0.2.0/player/trophies.ini");
    TrophySet trophies = {0};
    Problem problem;
    assert_true(trophy_set_read(text_in(&file), &trophies, &problem));
    int known = 0;
    for (int i = 0; i < cabinet_count(); i++) {
        known += trophy_set_has(&trophies, exhibit_key(cabinet_at(i)));
    }
    assert_int_equal(known, 58);
    trophy_set_free(&trophies);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_of_format_1_open_whole),
        cmocka_unit_test(progress_of_format_1_opens_whole),
        cmocka_unit_test(settings_of_format_2_open_whole),
        cmocka_unit_test(progress_of_format_2_opens_whole),
        cmocka_unit_test(the_settings_of_0_2_0_open_whole),
        cmocka_unit_test(the_progress_of_0_2_0_opens_whole),
        cmocka_unit_test(every_trophy_of_0_2_0_is_still_known_by_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
