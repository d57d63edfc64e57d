/* Opening and playing Bubbles, for its tests. */
#ifndef BUBBLES_FIXTURE_H
#define BUBBLES_FIXTURE_H

#include <string.h>

#include "formats/load.h"
#include "games/bubbles/bubbles.h"
#include "games/bubbles/cues.h"
#include "games/bubbles/level_format.h"
#include "games/bubbles/scoring.h"
#include "games/bubbles/well.h"
#include "sim/playthrough.h"
#include "support/check.h"

/* In the order of the game's modes. */
typedef enum {
    BUBBLES_PUZZLE,
    BUBBLES_ENDLESS,
    BUBBLES_VERSUS,
    BUBBLES_DUEL,
    BUBBLES_MODE_COUNT,
} BubblesMode;

/* `level` is the text of a level, or NULL for the mode's own. */
static inline Playthrough open_game(BubblesMode mode, const char *level, uint32_t seed)
{
    const Setup setup = {.mode = &BUBBLES_GAME.modes[mode],
                         .level = 1,
                         .level_file = {level, level == NULL ? 0 : strlen(level)},
                         .has_seed = true,
                         .seed = seed};
    Playthrough run;
    Problem problem;
    if (!playthrough_load(&run, &BUBBLES_GAME, setup, &problem)) {
        fail_msg("line %d: %s", problem.line, problem.cause);
    }
    return run;
}

static inline Well *well_of(const Playthrough *run, int player)
{
    return &((Bubbles *)run->state)->wells[player];
}

/* Returns how many events of that kind there were. */
static inline int run_ticks(Playthrough *run, int ticks, Controls controls, const EventKind *kind)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        playthrough_step(run, (Input){{controls}});
        controls.pressed = 0;
        for (int i = 0; i < run->events.count; i++) {
            count += run->events.items[i].kind == kind;
        }
    }
    return count;
}

static inline int shoot_at(Playthrough *run, int x, int y, const EventKind *kind)
{
    return run_ticks(
        run, 60,
        (Controls){.pointing = true, .pointer = {x, y}, .pressed = button_bit(BUTTON_ACTION)},
        kind);
}

#endif
