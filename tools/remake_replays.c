/* Records the replays in tests/replays: remake_replays FOLDER [GAME [FIRST [LAST]]]
 *
 * For each level of a map, the skilled bot tries again and again until it earns three stars.
 * A Bubbles puzzle needs a plan, so it goes to a solver first.
 * A game with no map gets one whole game. The files of a game's second map are named by its mode.
 */
#include <stdio.h>
#include <stdlib.h>

#include "app/catalog.h"
#include "bubbles_solver.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "sim/trial.h"

enum {
    MOST_TRIES = 1500,
    MOST_TRIED_TICKS = 1500000, /* in all, on one level */
    LONGEST_GAME_TICKS = 20 * 60 * TICKS_PER_SECOND,

    NARROWEST_SEARCH = 8,
    SEARCH_WIDENING = 4,
    WIDEST_SEARCH = 512,
};

static bool save(Playthrough *run, const char *folder)
{
    char path[4096];
    const Setup *const setup = &run->recording.setup;
    const bool is_later_map =
        setup->mode->chapter_count > 0 && setup->mode != game_mapped_mode(run->game);
    snprintf(path, sizeof path, "%s/%s-%02d.replay", folder,
             is_later_map ? setup->mode->id : run->game->id, setup->level);
    TextBuffer text = {0};
    playthrough_write_replay(run, &text);
    FILE *const file = fopen(path, "wb");
    const bool written = file != NULL && fputs(text.bytes, file) >= 0;
    const bool saved = file != NULL && fclose(file) == 0 && written;
    if (!saved) {
        perror(path);
    }
    text_free(&text);
    return saved;
}

static bool is_perfect(Status status)
{
    return status.outcome == OUTCOME_WON && status.stars == MAX_STARS;
}

/* A narrow search is quick, and is mostly enough. */
static bool solve(Playthrough *run)
{
    for (int width = NARROWEST_SEARCH; width <= WIDEST_SEARCH; width *= SEARCH_WIDENING) {
        const int shots = bubbles_solve(run, width);
        if (shots > 0 && is_perfect(playthrough_status(run))) {
            printf("%s %2d: solved in %d shots\n", run->game->id, run->recording.setup.level,
                   shots);
            return true;
        }
    }
    return false;
}

static bool leave_to_bot(Playthrough *run)
{
    const Setup *const setup = &run->recording.setup;
    bool good = false;
    uint32_t tries = 0;
    for (int ticks = 0; !good && tries < MOST_TRIES && ticks < MOST_TRIED_TICKS;
         ticks += run->tick) {
        const Status status = trial_play_skilled(run, ++tries, LONGEST_GAME_TICKS);
        good =
            setup->mode->chapter_count > 0 ? is_perfect(status) : status.outcome != OUTCOME_PLAYING;
    }
    printf("%s %2d: %s after %u tries\n", run->game->id, setup->level, good ? "done" : "FAILED",
           tries);
    return good;
}

static bool remake(const Game *game, const Mode *mode, int level, const char *folder)
{
    Playthrough run;
    Problem problem;
    if (!playthrough_load(&run, game, (Setup){.mode = mode, .level = level}, &problem)) {
        fprintf(stderr, "%s %d, line %d: %s\n", game->id, level, problem.line, problem.cause);
        return false;
    }
    const bool good = (solve(&run) || leave_to_bot(&run)) && save(&run, folder);
    playthrough_close(&run);
    return good;
}

static bool remake_game(const Game *game, int first, int last, const char *folder)
{
    if (game_mapped_mode(game) == NULL) {
        return game->modes->is_unscored || remake(game, game->modes, 1, folder);
    }
    bool good = true;
    for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
        const int mapped = mode->chapter_count > 0 ? mode->level_count : 0;
        for (int level = first; level <= min_int(last, mapped); level++) {
            good = remake(game, mode, level, folder) && good;
        }
    }
    return good;
}

int main(int argc, char *argv[])
{
    int64_t first = 1;
    int64_t last = INT16_MAX;
    if (argc < 2 || (argc > 2 && catalog_find(argv[2]) == NULL) ||
        (argc > 3 && !text_to_integer(argv[3], 1, INT16_MAX, &first)) ||
        (argc > 3 && !text_to_integer(argv[argc - 1], first, INT16_MAX, &last))) {
        fputs("Usage: scripts/remake-replays [GAME [FIRST [LAST]]]\n", stderr);
        return 2;
    }
    bool good = true;
    for (int i = 0; i < GAME_COUNT; i++) {
        if (argc == 2 || GAMES[i] == catalog_find(argv[2])) {
            good = remake_game(GAMES[i], (int)first, (int)last, argv[1]) && good;
        }
    }
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
