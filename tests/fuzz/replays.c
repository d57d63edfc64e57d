/* Reads a replay, and plays the start of it. */
#include "app/catalog.h"
#include "formats/replay_file.h"
#include "fuzz.h"

enum {
    MOST_CHANGES = 20 /* of input */
};

/* Each change of input gets one tick, so that a short run reaches many of them. */
static void play(const Replay *replay, Text file)
{
    Playthrough run;
    if (!fuzz_open(&run, replay->game, replay->setup, file)) {
        return;
    }
    for (size_t i = 0; i < replay->change_count && i < MOST_CHANGES; i++) {
        playthrough_step(&run, replay_input(replay, replay->changes[i].tick));
    }
    fuzz_draw(&run);
    playthrough_close(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Text file = {(const char *)bytes, size};
    Replay replay;
    Problem problem = {0};
    if (replay_read(file, catalog_find, &replay, &problem)) {
        play(&replay, file);
        replay_free(&replay);
    } else {
        fuzz_check_refusal(file, &problem);
    }
    return 0;
}
