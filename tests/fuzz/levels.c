/* Offers the file to each game that has level files, and plays it in any that accepts it. */
#include "app/catalog.h"
#include "core/array.h"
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

static void try_level(const Game *game, Text file)
{
    const Setup setup = {.mode = game->modes, .level = 1, .level_file = file};
    Playthrough run;
    Problem problem = {0};
    if (!playthrough_load(&run, game, setup, &problem)) {
        fuzz_check_refusal(file, &problem);
        return;
    }
    fuzz_require(text_is_printable(run.stage.title), "the title can be shown");
    fuzz_draw(&run);
    while (run.tick < TICKS) {
        playthrough_step(&run, input_on(run.tick));
    }
    fuzz_draw(&run);
    playthrough_close(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const games[] = {"bears", "bubbles", "bread"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        try_level(catalog_find(games[i]), (Text){(const char *)bytes, size});
    }
    return 0;
}
