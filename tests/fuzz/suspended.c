/* Reads a suspended game, which must save and open again, and resumes it if that is quick. */
#include "app/catalog.h"
#include "fuzz.h"
#include "save/suspended_file.h"

enum {
    MOST_TICKS = 3 * TICKS_PER_SECOND
};

static void check_comes_back(SuspendedGame *game)
{
    TextBuffer saved = {0};
    suspended_write(game, &saved);
    SuspendedGame again = {0};
    Problem problem;
    fuzz_require(suspended_read(text_in(&saved), catalog_find, &again, &problem),
                 "a saved game opens");
    fuzz_require(again.head.score == game->head.score && again.replay.ticks == game->replay.ticks,
                 "it keeps its score and its length");
    suspended_free(&again);
    text_free(&saved);
}

static void resume(Text file, const Replay *replay)
{
    Playthrough run;
    if (replay->ticks > MOST_TICKS || !fuzz_open(&run, replay->game, replay->setup, file)) {
        return;
    }
    playthrough_close(&run);
    Text level_file;
    Problem problem = {0};
    if (suspended_open(file, catalog_find, &run, &level_file, &problem)) {
        fuzz_draw(&run);
        playthrough_close(&run);
    } else {
        fuzz_check_refusal(file, &problem);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Text file = {(const char *)bytes, size};
    SuspendedHead head;
    Problem problem = {0};
    if (!suspended_read_head(file, catalog_find, &head, &problem)) {
        fuzz_check_refusal(file, &problem);
    }
    SuspendedGame game = {0};
    if (suspended_read(file, catalog_find, &game, &problem)) {
        check_comes_back(&game);
        resume(file, &game.replay);
    }
    suspended_free(&game);
    return 0;
}
