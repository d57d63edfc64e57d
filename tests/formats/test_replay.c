#include "formats/replay_file.h"

#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "support/check.h"

#define HEADER "[replay]\nformat = 1\ngame = bears\nmode = story\nseed = 1\nticks = 9\n"
#define NEW_HEADER "[replay]\nformat = 2\ngame = bears\nmode = story\nseed = 1\nticks = 9\n"
#define BARE_HEADER "[replay]\n\n\n\n\n\n"

static const char LEVEL[] = "[level]\r\nname = \"%s ; é\"\nstars = 1 2 3\n[bears]\ncount = 9";

static Playthrough open_game(const Game *game, Setup setup)
{
    Playthrough run;
    Problem problem;
    if (!playthrough_load(&run, game, setup, &problem)) {
        fail_msg("%s", problem.cause);
    }
    return run;
}

/* A random bot in each seat. */
static void play_until(Playthrough *run, int tick, uint32_t seed)
{
    Bot bots[] = {bot_in_seat(BOT_RANDOM, seed, 0), bot_in_seat(BOT_RANDOM, seed, 1)};
    while (run->tick < tick) {
        Input input = {0};
        for (int seat = 0; seat < run->recording.setup.players; seat++) {
            input.players[seat] = playthrough_bot_input(run, &bots[seat]).players[seat];
        }
        playthrough_step(run, input);
    }
}

static TextBuffer record_own_level(void)
{
    Playthrough run = open_game(GAMES[0], (Setup){GAMES[0]->modes, .level_file = text_of(LEVEL)});
    play_until(&run, 200, 5);
    TextBuffer file = {0};
    playthrough_write_replay(&run, &file);
    playthrough_close(&run);
    return file;
}

static bool rebuild(Text file, GameFinder find_game, Playthrough *run, Problem *problem)
{
    Replay replay;
    if (!replay_read(file, find_game, &replay, problem)) {
        fail_msg("line %d: %s", problem->line, problem->cause);
    }
    const bool rebuilt = playthrough_rebuild(run, &replay, problem);
    replay_free(&replay);
    return rebuilt;
}

static void check_goes_on_alike(const Game *game, const Mode *mode, int stop_tick)
{
    const int dial = mode->dial != NULL ? mode->dial->stops[0] : 0;
    Playthrough whole = open_game(game, (Setup){mode, .date = {2027, 3, 9}, .dial = dial});
    play_until(&whole, stop_tick, 1);
    TextBuffer file = {0};
    playthrough_write_replay(&whole, &file);
    Playthrough rebuilt;
    Problem problem;
    assert_true(rebuild(text_in(&file), catalog_find, &rebuilt, &problem));
    assert_int_equal(rebuilt.tick, stop_tick);
    assert_ptr_equal(rebuilt.recording.setup.mode, mode);

    play_until(&whole, stop_tick + 300, 2);
    play_until(&rebuilt, stop_tick + 300, 2);
    TextBuffer ends[2] = {{0}};
    playthrough_write_replay(&whole, &ends[0]);
    playthrough_write_replay(&rebuilt, &ends[1]);
    assert_string_equal(ends[0].bytes, ends[1].bytes);
    text_free(&ends[0]);
    text_free(&ends[1]);
    text_free(&file);
    playthrough_close(&rebuilt);
    playthrough_close(&whole);
}

static void every_mode_is_rebuilt_from_an_unfinished_replay_and_goes_on_alike(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(13);
    for (int i = 0; i < GAME_COUNT + LESSON_COUNT; i++) {
        const Game *const game = i < GAME_COUNT ? GAMES[i] : LESSONS[i - GAME_COUNT];
        for (int mode = 0; mode < game->mode_count; mode++) {
            check_goes_on_alike(game, &game->modes[mode], rng_int(&rng, 0, 300));
        }
    }
}

/* The first game, as if its built-in levels had all been changed. */
static const Game *find_edited_game(const char *id)
{
    static Game game;
    static Mode mode;
    game = *catalog_find(id);
    mode = (Mode){game.modes->id, game.modes->title, .pack = "bears/rush", .level_count = 1};
    game.modes = &mode;
    game.mode_count = 1;
    return &game;
}

static void a_replay_outlives_an_edit_of_its_built_in_level(void **state)
{
    (void)state;
    Playthrough before = open_game(GAMES[0], (Setup){.mode = GAMES[0]->modes});
    const Game *const edited = find_edited_game(GAMES[0]->id);
    Playthrough after = open_game(edited, (Setup){.mode = edited->modes});
    assert_int_not_equal(playthrough_hash(&before), playthrough_hash(&after));
    playthrough_close(&after);

    play_until(&before, 300, 1);
    TextBuffer file = {0};
    playthrough_write_replay(&before, &file);
    Problem problem;
    assert_true(rebuild(text_in(&file), find_edited_game, &after, &problem));
    assert_int_equal(playthrough_hash(&before), playthrough_hash(&after));
    playthrough_close(&before);
    playthrough_close(&after);
    text_free(&file);
}

static void the_level_inside_is_the_one_that_plays(void **state)
{
    (void)state;
    TextBuffer file = record_own_level();
    Playthrough run;
    Problem problem;
    assert_true(rebuild(text_in(&file), catalog_find, &run, &problem));
    assert_string_equal(((const LevelHead *)run.recording.setup.levels.items)->name, "%s ; é");
    assert_true(setup_is_own_level(&run.recording.setup));
    playthrough_close(&run);

    strstr(file.bytes, "count = 9")[strlen("count = ")] = '8';
    assert_false(rebuild(text_in(&file), catalog_find, &run, &problem));
    assert_non_null(strstr(problem.cause, "tick 60"));
    text_free(&file);
}

static void a_file_cut_anywhere_is_refused(void **state)
{
    (void)state;
    TextBuffer file = record_own_level();
    for (size_t size = 0; size < file.size - 1; size++) {
        Replay replay;
        Problem problem;
        assert_false(replay_read((Text){file.bytes, size}, catalog_find, &replay, &problem));
    }
    text_free(&file);
}

static void each_mistake_has_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        int line;
        const char *cause;
    } cases[] = {
        {BARE_HEADER "\nformat = 99", 8, "newer version"},
        {BARE_HEADER "\ngame = chess", 8, "no game"},
        {BARE_HEADER "game = bears\nmode = chess", 8, "no mode"},
        {BARE_HEADER "\nseed = -1", 8, "whole number"},
        {HEADER "\ncolour = red", 8, "not known"},
        {HEADER "\n[colours]", 8, "not known"},
        {HEADER "[inputs]\n10 = 0 0 0 0 0 0 0", 8, "expected a tick"},
        {HEADER "[inputs]\n1 = 0 0 0", 8, "an input is"},
        {HEADER "[inputs]\n1 = 0 0 0 101 0 0 0", 8, "an input is"},
        {HEADER "[inputs]\n1 = 0 0 0 0 0 -1 0", 8, "an input is"},
        {HEADER "[hashes]\n9 = 12", 8, "hexadecimal"},
        {HEADER "[level file]\ntext = %4", 8, "hexadecimal"},
        {HEADER "\n[level]\nname = A", 8, "has no [level]"},
        {HEADER "level = 41", 0, "no level 41"},
        {NEW_HEADER "\none level = yes", 8, "not known in format 2"},
        {NEW_HEADER "[level]\npots = 0\n[hashes]", 8, "pots"},
        {NEW_HEADER, 0, "no [level]"},
        {"[replay]\nformat=2\nseed=1\ngame=bubbles\nmode=endless\nplayers=2", 0, "one player"},
        {"[replay]\nformat=1\nseed=1\ngame=bears\nmode=daily", 0, "needs a date"},
        {"[replay]\nformat=1\nseed=1\ngame=bears\nmode=stampede\nbears=99", 0, "from 100"},
        {"[replay]\nformat=1\nseed=1\ngame=bears\nmode=rush\n[level file]\ntext=a", 0,
         "Rush has no levels"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Replay replay;
        Problem problem;
        assert_false(replay_read(text_of(cases[i].file), catalog_find, &replay, &problem));
        if (problem.line != cases[i].line || strstr(problem.cause, cases[i].cause) == NULL) {
            fail_msg("case %d gave %d: %s", i, problem.line, problem.cause);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_is_rebuilt_from_an_unfinished_replay_and_goes_on_alike),
        cmocka_unit_test(a_replay_outlives_an_edit_of_its_built_in_level),
        cmocka_unit_test(the_level_inside_is_the_one_that_plays),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(each_mistake_has_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
