/* Every level of every map has a three-star replay, and every game with no map has a whole one.
 * After a change to the rules or the levels, scripts/remake-replays records them again. */
#include <stdio.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "sim/playthrough.h"
#include "support/check.h"

static Replay read_replay(const char *path)
{
    TextBuffer text = check_read_file(path);
    Replay replay;
    Problem problem;
    if (!replay_read(text_in(&text), catalog_find, &replay, &problem)) {
        fail_msg("%s:%d: %s", path, problem.line, problem.cause);
    }
    text_free(&text);
    return replay;
}

static void check_replay(const Game *game, const Mode *mode, int level)
{
    char path[128];
    const bool is_later_map = mode->chapter_count > 0 && mode != game_mapped_mode(game);
    snprintf(path, sizeof path, "tests/replays/%s-%02d.replay", is_later_map ? mode->id : game->id,
             level);
    Replay replay = read_replay(path);
    Playthrough run;
    Problem problem;
    /* The level's own seed, and not the replay's: that is the one a player gets. */
    assert_true(playthrough_load(&run, game, (Setup){.mode = mode, .level = level}, &problem));
    while (run.tick < replay.ticks) {
        playthrough_step(&run, replay_input(&replay, run.tick + 1));
        if (!playthrough_agrees_with(&run, &replay)) {
            fail_msg("%s diverges at tick %d", path, run.tick);
        }
    }
    const Status status = playthrough_status(&run);
    assert_int_not_equal(status.outcome, OUTCOME_PLAYING);
    if (mode->chapter_count > 0 && (status.outcome != OUTCOME_WON || status.stars != MAX_STARS)) {
        fail_msg("%s earns %d stars", path, status.stars);
    }
    playthrough_close(&run);
    replay_free(&replay);
}

static void every_stored_replay_plays_as_recorded(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        const Game *const game = GAMES[i];
        for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
            for (int level = 1; mode->chapter_count > 0 && level <= mode->level_count; level++) {
                check_replay(game, mode, level);
            }
        }
        if (game_mapped_mode(game) == NULL && !game->modes->is_unscored) {
            check_replay(game, game->modes, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_stored_replay_plays_as_recorded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
