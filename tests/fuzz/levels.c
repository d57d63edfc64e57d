/* Offers the file, a level or a pack, to each game, and plays it in any that accepts it. */
#include "app/catalog.h"
#include "core/array.h"
#include "formats/level_format.h"
#include "formats/load.h"
#include "formats/printable.h"
#include "fuzz.h"

enum {
    TICKS = 12
};

/* Presses and lets go in the middle of the canvas, which lights, fires or serves. */
static Input input_on(int tick)
{
    const unsigned action = button_bit(BUTTON_ACTION);
    return (Input){.players[0] = {
                       .pointing = true,
                       .pointer = {CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2},
                       .held = tick % 4 < 2 ? action : 0,
                       .pressed = tick % 4 == 0 ? action : 0,
                   }};
}

static void check_first_comes_back(const LevelFormat *format, const Levels *levels)
{
    const LevelHead *const first = levels_at(levels, 0);
    fuzz_require(text_is_printable(first->name), "the name can be shown");
    TextBuffer written = {0};
    level_write(format, first, &written);
    Levels again = {0};
    Problem problem = {0};
    fuzz_require(level_read(format, text_in(&written), level_add(format, &again), &problem),
                 "a written level opens");
    levels_free(&again);
    text_free(&written);
}

static void try_level(const Game *game, const Mode *mode, Text file)
{
    Setup setup = {.mode = mode, .level = 1, .level_file = file};
    Problem problem = {0};
    if (!setup_load_levels(&setup, game, &problem)) {
        fuzz_check_refusal(file, &problem);
        return;
    }
    check_first_comes_back(game->level_format, &setup.levels);
    Playthrough run;
    const bool opened = fuzz_open(&run, game, setup, file);
    levels_free(&setup.levels);
    if (!opened) {
        return;
    }
    fuzz_draw(&run);
    while (run.tick < TICKS) {
        playthrough_step(&run, input_on(run.tick));
    }
    fuzz_draw(&run);
    playthrough_close(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const games[] = {"bears", "bubbles", "bread", "invaders"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const Game *const game = catalog_find(games[i]);
        const Text file = {(const char *)bytes, size};
        try_level(game, game->modes, file);
        if (game_default_mode(game) != game->modes) {
            try_level(game, game_default_mode(game), file);
        }
    }
    return 0;
}
