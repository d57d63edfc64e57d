#include "games/bears/rules.h"

const Box BEARS_FINISH_BUTTON = {1086, 588, 150, 48};

bool bears_is_settled(const Bears *game)
{
    return !game->pot.is_down && game->lit_bears == 0 && game->blast_count == 0;
}

int bears_stars(const Bears *game, const BearsLevel *level)
{
    int stars = 0;
    while (stars < MAX_STARS && game->caught >= level->catches_for_star[stars]) {
        stars++;
    }
    return stars;
}

static bool asks_to_finish(const Bears *game, Controls controls)
{
    const bool on_button = box_contains(BEARS_FINISH_BUTTON, point_nearest(game->cursor.position));
    return controls_pressed(controls, BUTTON_SECOND) ||
           (on_button && controls_pressed(controls, BUTTON_ACTION));
}

static void read_controls(Bears *game, const BearsLevel *level, Controls controls)
{
    cursor_update(&game->cursor, controls, level->room);
    if (bears_stars(game, level) > 0 && asks_to_finish(game, controls)) {
        game->finishing = true;
    }
}

static void judge_level(Bears *game, const BearsLevel *level)
{
    if (!bears_is_settled(game)) {
        return;
    }
    game->chain = 0;
    if (game->pots_left == 0 || game->bears_left == 0 || game->finishing) {
        game->outcome = bears_stars(game, level) > 0 ? OUTCOME_WON : OUTCOME_LOST;
    }
}

void bears_step(Bears *game, BearsStage *stage, Controls controls, Events *events)
{
    const BearsTick tick = {game, stage, events};
    game->tick++;
    read_controls(game, &stage->level, controls);
    crowd_move(&tick);
    crowd_find_contacts(&tick);
    chain_burn_fuses(&tick);
    chain_spread_blasts(&tick);
    pot_update(&tick, controls);
    crowd_push_apart(&tick);
    judge_level(game, &stage->level);
}
