/* Format 1 named its level. Each must come back exactly as 0.1.0 had it. */
#include "formats/migration.h"

#include <stdio.h>
#include <string.h>

#include "app/catalog.h"
#include "formats/level_format.h"
#include "formats/replay_file.h"
#include "support/check.h"

static Replay migrate(const char *header, int ticks, const char *hash)
{
    TextBuffer file = {0};
    text_printf(&file, "[replay]\nformat = 1\n%s\nticks = %d\n[hashes]\n%d = %s\n", header, ticks,
                ticks, hash);
    Replay replay;
    Problem problem;
    if (!replay_read(text_in(&file), catalog_find, &replay, &problem)) {
        fail_msg("%s: %s", header, problem.cause);
    }
    text_free(&file);
    return replay;
}

static Replay migrate_unplayed(const char *header)
{
    return migrate(header, 0, "0000000000000000");
}

static void levels_made_by_rule_run_as_they_did(void **state)
{
    (void)state;
    FILE *const rows = fopen("tests/data/stored/0.1.0/idle-hashes.txt", "r");
    assert_non_null(rows);
    char mode[20], key[20], value[20], seed[20], hash[20];
    int count = 0;
    for (; fscanf(rows, "%19s %19s %19s %19s %19s", mode, key, value, seed, hash) == 5; count++) {
        char header[200];
        snprintf(header, sizeof header, "game = bears\nmode = %s\n%s = %s\nseed = %s", mode, key,
                 value, seed);
        Replay replay = migrate(header, 240, hash);
        Playthrough run;
        Problem problem;
        if (!playthrough_rebuild(&run, &replay, &problem)) {
            fail_msg("%s %s: %s", mode, value, problem.cause);
        }
        playthrough_close(&run);
        replay_free(&replay);
    }
    fclose(rows);
    assert_int_equal(count, 206);
}

static void each_mode_gets_the_levels_that_it_would_have_played(void **state)
{
    (void)state;
    static const struct {
        const char *header;
        int count, players;
        const char *first, *last;
    } cases[] = {
        {"game = bears\nmode = story\nlevel = 9", 1, 1, "Lift-Off", "Lift-Off"},
        {"game = bears\nmode = story\nlevel = 9\nbears = 500", 1, 1, "Lift-Off", "Lift-Off"},
        {"game = bubbles\nmode = versus", 1, 2, "Versus", "Versus"},
        {"game = bread\nmode = picnic\nlevel = 24", 1, 1, NULL, NULL},
        {"game = bread\nmode = picnic\nlevel = 3", 22, 1, NULL, NULL},
        {"game = bread\nmode = picnic\none level = yes", 1, 1, NULL, NULL},
        {"game = bread\nmode = layouts\nlevel = 3", 1, 1, NULL, NULL},
        {"game = invaders\nmode = classic", 38, 1, "On Parade", "Draughts"},
        {"game = invaders\nmode = classic\nlevel = 99", 24, 1, "Twin Towers", "Flying V"},
        {"game = invaders\nmode = classic\nlevel = 24\none level = yes", 1, 1, "Fireworks",
         "Fireworks"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char header[200];
        snprintf(header, sizeof header, "seed = 1\n%s", cases[i].header);
        Replay replay = migrate_unplayed(header);
        const Levels *const levels = &replay.setup.levels;
        assert_int_equal(levels->count, cases[i].count);
        assert_int_equal(replay.setup.players, cases[i].players);
        if (cases[i].first != NULL) {
            const LevelHead *const first = levels_at(levels, 0);
            const LevelHead *const last = levels_at(levels, levels->count - 1);
            assert_string_equal(first->name, cases[i].first);
            assert_string_equal(last->name, cases[i].last);
        }
        replay_free(&replay);
    }
}

static void an_own_level_arrives_as_its_file_reads(void **state)
{
    (void)state;
    const LevelFormat *const format = catalog_find("bears")->level_format;
    TextBuffer file = check_read_file("tests/data/stored/format-1.replay");
    TextBuffer level_file = check_read_file("tests/data/stored/bears-level-format-1.ini");
    Replay replay;
    Levels expected = {0};
    Problem problem;
    assert_true(replay_read(text_in(&file), catalog_find, &replay, &problem));
    assert_true(level_read(format, text_in(&level_file), level_add(format, &expected), &problem));
    assert_true(setup_is_own_level(&replay.setup));
    assert_int_equal(replay.setup.levels.count, 1);
    assert_memory_equal(replay.setup.levels.items, expected.items, format->size);
    levels_free(&expected);
    replay_free(&replay);
    text_free(&level_file);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_made_by_rule_run_as_they_did),
        cmocka_unit_test(each_mode_gets_the_levels_that_it_would_have_played),
        cmocka_unit_test(an_own_level_arrives_as_its_file_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
