/* Records and plays replays with no SDL, for the stages of .ci/run to compare builds with.
 *
 *   replayer list                    a line for each mode of each game and lesson
 *   replayer record GAME MODE BOT    writes a replay to standard output
 *   replayer play                    plays those on standard input, and prints how each ends.
 *                                    A line with a form feed parts one from the next. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "games/bears/level.h"
#include "sim/playthrough.h"

enum {
    SEED = 7,
    MOST_TICKS = 20 * TICKS_PER_SECOND,
};

static void list_modes(const Game *const *games, int count)
{
    for (int i = 0; i < count; i++) {
        for (int mode = 0; mode < games[i]->mode_count; mode++) {
            printf("%s %s\n", games[i]->id, games[i]->modes[mode].id);
        }
    }
}

static bool record(const char *game_id, const char *mode_id, const char *bot_id, Problem *problem)
{
    const Game *const game = catalog_find(game_id);
    if (game == NULL) {
        return problem_set(problem, 0, "there is no game called %s", game_id);
    }
    const Setup setup = {
        .mode = game_find_mode(game, mode_id),
        .level = 1,
        .dial = 10 * MIN_CROWD,
        .has_seed = true,
        .seed = SEED,
        .date = {.year = 2027, .month = 1, .day = 1},
    };
    Playthrough run;
    if (!playthrough_load(&run, game, setup, problem)) {
        return false;
    }
    Bot bot = bot_make(text_matches(bot_id, "skilled") ? BOT_SKILLED : BOT_RANDOM, SEED);
    while (run.tick < MOST_TICKS && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
        playthrough_step(&run, playthrough_bot_input(&run, &bot));
    }
    TextBuffer file = {0};
    playthrough_write_replay(&run, &file);
    fputs(file.bytes, stdout);
    text_free(&file);
    playthrough_close(&run);
    return true;
}

static bool play(const Replay *replay, Problem *problem)
{
    Playthrough run;
    if (!playthrough_load(&run, replay->game, replay->setup, problem)) {
        return false;
    }
    bool agrees = true;
    while (agrees && run.tick < replay->ticks) {
        playthrough_step(&run, replay_input(replay, run.tick + 1));
        agrees = playthrough_agrees_with(&run, replay);
    }
    const int tick = run.tick;
    printf("ticks=%d hash=%016" PRIx64 "\n", tick, (uint64_t)playthrough_hash(&run));
    playthrough_close(&run);
    return agrees || problem_set(problem, 0, "differs on tick %d", tick);
}

static bool play_next_replay(Problem *problem)
{
    TextBuffer file = {0};
    char line[BUFSIZ];
    while (fgets(line, sizeof line, stdin) != NULL && line[0] != '\f') {
        text_append(&file, text_of(line));
    }
    Replay replay = {0};
    bool played = replay_read(text_in(&file), catalog_find, &replay, problem);
    if (played) {
        played = play(&replay, problem);
        replay_free(&replay);
    }
    text_free(&file);
    return played;
}

static bool play_standard_input(Problem *problem)
{
    while (!feof(stdin)) {
        if (!play_next_replay(problem)) {
            return false;
        }
    }
    return true;
}

static bool run_command(int count, char **words, Problem *problem)
{
    if (count == 1 && strcmp(words[0], "list") == 0) {
        list_modes(GAMES, GAME_COUNT);
        list_modes(LESSONS, LESSON_COUNT);
        return true;
    }
    if (count == 4 && strcmp(words[0], "record") == 0) {
        return record(words[1], words[2], words[3], problem);
    }
    if (count == 1 && strcmp(words[0], "play") == 0) {
        return play_standard_input(problem);
    }
    return problem_set(problem, 0, "expected list, record GAME MODE BOT, or play");
}

int main(int argc, char **argv)
{
    Problem problem = {0};
    if (!run_command(argc - 1, argv + 1, &problem)) {
        fprintf(stderr, "replayer: %s\n", problem.cause);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
