#include <string.h>

#include "save/progress.h"
#include "support/check.h"

static bool add(Progress *progress, int level, int stars, int score, Hash replay)
{
    const Record record = {.game = "kites",
                           .mode = "story",
                           .level = level,
                           .stars = stars,
                           .score = score,
                           .replay = replay};
    return progress_add(progress, &record);
}

static void a_level_keeps_its_best_score_and_its_most_stars(void **state)
{
    (void)state;
    Progress progress = {0};
    assert_true(add(&progress, 4, 1, 500, 1));
    assert_false(add(&progress, 4, 3, 400, 2));
    assert_true(add(&progress, 4, 2, 600, 3));
    assert_false(add(&progress, 4, 2, 600, 4));
    assert_int_equal(progress.count, 1);
    assert_int_equal(progress.records[0].stars, 3);
    assert_int_equal(progress.records[0].replay, 3);
    progress_free(&progress);
}

static void a_table_keeps_the_best_eight_with_the_earlier_of_a_tie_first(void **state)
{
    (void)state;
    static const int scores[] = {30, 90, 10, 50, 50, 70, 20, 80, 60, 20};
    static const Hash order[TABLE_ROWS] = {2, 8, 6, 9, 4, 5, 1, 7};
    Progress progress = {0};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        add(&progress, NO_LEVEL, 0, scores[i], (Hash)i + 1);
    }
    assert_true(add(&progress, NO_LEVEL, 0, 90, 2)); /* a repeat adds no row */
    const RecordPlace place = {"kites", "story", ""};
    for (int row = 0; row < TABLE_ROWS; row++) {
        assert_int_equal(progress_table_row(&progress, place, 0, row)->replay, order[row]);
    }
    assert_null(progress_table_row(&progress, place, 0, TABLE_ROWS));
    progress_free(&progress);
}

static void each_pack_keeps_its_own_records(void **state)
{
    (void)state;
    static const char *const packs[] = {"Zoë's ; pack", "", "attic"};
    Progress written = {0};
    for (int i = 0; i < COUNT_OF(packs); i++) {
        Record record = {.game = "kites", .mode = "story", .level = 1, .score = 30 - i};
        text_copy(record.pack, sizeof record.pack, packs[i]);
        assert_true(progress_add(&written, &record));
    }
    TextBuffer file = {0};
    progress_write(&written, &file);
    assert_non_null(strstr(file.bytes, "format = 2"));
    assert_null(strstr(file.bytes, "pack = \"\""));
    Progress read = {0};
    Problem problem;
    assert_true(progress_read(text_in(&file), &read, &problem));
    for (int i = 0; i < COUNT_OF(packs); i++) {
        assert_int_equal(progress_level(&read, (RecordPlace){"kites", "story", packs[i]}, 1)->score,
                         30 - i);
    }
    assert_int_equal(progress_level(&read, (RecordPlace){"kites", "story", NULL}, 1)->score, 29);
    assert_null(progress_level(&read, (RecordPlace){"kites", "story", "cellar"}, 1));
    progress_free(&read);
    progress_free(&written);
    text_free(&file);
}

static void a_record_whose_pack_is_damaged_earns_nothing_elsewhere(void **state)
{
    (void)state;
    static const char file[] = "[record]\ngame=a\nmode=b\npack=c ; d\nlevel=1\nstars=2\nscore=7";
    Progress progress = {0};
    Problem problem;
    assert_false(progress_read(text_of(file), &progress, &problem));
    assert_int_equal(problem.line, 4);
    assert_int_equal(progress.count, 0);
}

static void a_file_cut_off_in_a_record_keeps_the_ones_before(void **state)
{
    (void)state;
    static const char file[] =
        "[record]\ngame=a\nmode=b\nlevel=1\nstars=2\nscore=7\n[record]\ngame=a\n";
    Progress progress = {0};
    Problem problem;
    assert_false(progress_read(text_of(file), &progress, &problem));
    assert_int_equal(problem.line, 7);
    assert_string_equal(problem.cause, "this record has no mode");
    assert_int_equal(progress.count, 1);
    assert_int_equal(progress.records[0].stars, 2);
    progress_free(&progress);
}

static void a_game_typed_in_wide_letters_is_refused(void **state)
{
    (void)state;
    Progress progress = {0};
    Problem problem;
    assert_false(progress_read(text_of("[record]\ngame = ｂears"), &progress, &problem));
    assert_int_equal(problem.line, 2);
    assert_non_null(strstr(problem.cause, "ASCII"));
}

static void one_record_past_the_limit_is_refused(void **state)
{
    (void)state;
    for (int count = MAX_RECORDS; count <= MAX_RECORDS + 1; count++) {
        TextBuffer file = {0};
        for (int level = 1; level <= count; level++) {
            text_printf(&file, "[record]\ngame=a\nmode=b\nlevel=%d\nstars=1\nscore=1\n", level);
        }
        Progress progress = {0};
        Problem problem;
        assert_int_equal(progress_read(text_in(&file), &progress, &problem), count == MAX_RECORDS);
        progress_free(&progress);
        text_free(&file);
    }
}

static const RecordPlace DAILY = {"kites", "daily", ""};

static bool win_day(Progress *progress, int day, int stars, int score)
{
    const Record record = {
        .game = "kites", .mode = "daily", .stars = stars, .score = score, .date = {2031, 5, day}};
    return progress_add(progress, &record);
}

static void each_day_keeps_its_best_and_the_table_has_the_best_eight_days(void **state)
{
    (void)state;
    static const int scores[] = {30, 90, 10, 50, 50, 70, 20, 80, 60, 5};
    static const int best_days[TABLE_ROWS] = {2, 8, 6, 9, 4, 5, 1, 7};
    Progress progress = {0};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        assert_true(win_day(&progress, i + 1, 1, scores[i]));
    }
    assert_false(win_day(&progress, 10, 3, 4));
    assert_true(win_day(&progress, 10, 2, 6));
    assert_int_equal(progress.count, 10);
    assert_int_equal(progress_day(&progress, DAILY, (Date){2031, 5, 10})->score, 6);
    assert_int_equal(progress_day(&progress, DAILY, (Date){2031, 5, 10})->stars, 3);
    assert_null(progress_day(&progress, DAILY, (Date){2031, 5, 11}));
    for (int row = 0; row < TABLE_ROWS; row++) {
        assert_int_equal(progress_table_row(&progress, DAILY, 0, row)->date.day, best_days[row]);
    }
    assert_null(progress_table_row(&progress, DAILY, 0, TABLE_ROWS));
    TextBuffer file = {0};
    progress_write(&progress, &file);
    assert_non_null(strstr(file.bytes, "format = 2")); /* or 0.1.0 would drop two days */
    text_free(&file);
    progress_free(&progress);
}

static void days_stored_in_any_order_or_twice_keep_every_row(void **state)
{
    (void)state;
    TextBuffer file = {0};
    for (int row = 0; row < 62; row++) { /* each day of May twice, the second time better */
        text_printf(
            &file,
            "[record]\ngame=kites\nmode=daily\nlevel=0\nstars=%d\nscore=%d\ndate=2031-05-%02d\n",
            row < 31 ? 3 : 1, row, row * 7 % 31 + 1);
    }
    Progress progress = {0};
    Problem problem;
    assert_true(progress_read(text_in(&file), &progress, &problem));
    assert_true(win_day(&progress, 1, 1, 40));
    assert_int_equal(progress.count, 62);
    assert_int_equal(progress.records[0].score, 40);
    assert_int_equal(progress.records[1].score, 0);
    assert_int_equal(progress_day(&progress, DAILY, (Date){2031, 5, 8})->score, 32);
    assert_int_equal(progress_day(&progress, DAILY, (Date){2031, 5, 8})->stars, 3);
    assert_int_equal(progress_table_row(&progress, DAILY, 0, 7)->score, 54);
    text_free(&file);
    progress_free(&progress);
}

static void a_replay_is_never_given_to_a_second_row(void **state)
{
    (void)state;
    const Record rows[] = {
        {.game = "bears", .mode = "rush", .score = 60, .name = "Ann"},
        {.game = "bears", .mode = "rush", .score = 60, .name = "Bo", .replay = 7},
        {.game = "bears", .mode = "rush", .score = 60, .name = "Ann", .replay = 7},
    };
    Progress progress = {0};
    progress_restore(&progress, rows, COUNT_OF(rows));
    assert_int_equal(progress.count, 2);
    assert_int_equal(progress.records[0].replay, 0);
    assert_int_equal(progress.records[1].replay, 7);
    progress_free(&progress);
}

static void a_day_stored_three_times_reads_the_same_twice(void **state)
{
    (void)state;
    Record rows[3];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = (Record){.game = "bears",
                           .mode = "daily",
                           .date = {2027, 1, 2},
                           .score = 30 - i,
                           .is_off_day = i < 2};
    }
    Progress first = {0};
    Progress second = {0};
    progress_restore(&first, rows, COUNT_OF(rows));
    progress_restore(&second, first.records, first.count);
    const bool expected[] = {false, true, false}; /* the best row speaks for the day */
    assert_int_equal(second.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(first.records[i].is_off_day, expected[i]);
        assert_int_equal(second.records[i].is_off_day, expected[i]);
    }
    progress_free(&first);
    progress_free(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_stored_three_times_reads_the_same_twice),
        cmocka_unit_test(a_replay_is_never_given_to_a_second_row),
        cmocka_unit_test(a_level_keeps_its_best_score_and_its_most_stars),
        cmocka_unit_test(a_table_keeps_the_best_eight_with_the_earlier_of_a_tie_first),
        cmocka_unit_test(each_pack_keeps_its_own_records),
        cmocka_unit_test(a_record_whose_pack_is_damaged_earns_nothing_elsewhere),
        cmocka_unit_test(a_file_cut_off_in_a_record_keeps_the_ones_before),
        cmocka_unit_test(a_game_typed_in_wide_letters_is_refused),
        cmocka_unit_test(one_record_past_the_limit_is_refused),
        cmocka_unit_test(each_day_keeps_its_best_and_the_table_has_the_best_eight_days),
        cmocka_unit_test(days_stored_in_any_order_or_twice_keep_every_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
