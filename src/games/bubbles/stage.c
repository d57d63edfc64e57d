#include "games/bubbles/stage.h"

#include "core/memory.h"

static const char *const TUNES[BUBBLES_MUSIC_COUNT] = {
    [BUBBLES_CALM] = "bubbles",
    [BUBBLES_LIVELY] = "bubbles_versus",
};

bool bubbles_open(const Setup *setup, Stage *opened, Problem *problem)
{
    (void)problem;
    const BubblesLevel *const level = levels_at(&setup->levels, 0);
    BubblesStage *const stage = memory_new(1, sizeof *stage);
    stage->level = level;
    stage->has_rival = bubbles_is_match(level) && setup->players < MAX_PLAYERS;
    setup_heading(stage->heading, sizeof stage->heading, setup, "BUBBLES");
    *opened = (Stage){.data = stage,
                      .state_size = sizeof(Bubbles),
                      .max_events = MAX_PLAYERS * BOARD_CELLS,
                      .music = TUNES[level->music]};
    return true;
}
