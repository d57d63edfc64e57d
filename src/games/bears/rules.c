#include "games/bears/rules.h"

const Box BEARS_FINISH_BUTTON = {1066, 588, 170, 48};

bool bears_is_settled(const Bears *game)
{
    return !game->pot.is_down && game->lit_bears == 0 && game->flying_rockets == 0 &&
           game->blast_count == 0;
}

int bears_goals_met(const Bears *game, const BearsLevel *level)
{
    int met = 0;
    while (met < MAX_STARS && game->caught >= level->catches_for_star[met]) {
        met++;
    }
    return met;
}

/* In Rush a Cub costs only its points. */
int bears_stars(const Bears *game, const BearsLevel *level)
{
    return max_int(0, bears_goals_met(game, level) - (level->is_rush ? 0 : game->cubs_caught));
}

bool bears_can_finish(const Bears *game, const BearsLevel *level)
{
    return !level->is_rush && !game->finishing && bears_stars(game, level) > 0;
}

View bears_view(const Bears *game, const BearsLevel *level, float blend)
{
    return level->is_stampede ? camera_view(&game->camera, blend) : view_whole_canvas();
}

static void read_controls(Bears *game, const BearsLevel *level, Controls controls)
{
    cursor_update(&game->cursor, controls, CAMERA_WINDOW);
    if (level->is_stampede) {
        camera_update(&game->camera, &game->cursor, controls, level->room);
        game->pots_left = level->pots;
    }
    const bool on_button = box_contains(BEARS_FINISH_BUTTON, point_nearest(game->cursor.position));
    const bool asks_to_finish = controls_pressed(controls, BUTTON_SECOND) ||
                                (on_button && controls_pressed(controls, BUTTON_ACTION));
    if (asks_to_finish && bears_can_finish(game, level)) {
        game->finishing = true;
    }
}

static void judge_level(Bears *game, const BearsLevel *level)
{
    if (!bears_is_settled(game)) {
        return;
    }
    game->chain = 0;
    const bool is_spent =
        game->pots_left == 0 || game->bears_left == 0 || game->cubs_caught >= MAX_STARS;
    if (game->finishing || (is_spent && !level->is_rush)) {
        game->outcome = bears_stars(game, level) > 0 ? OUTCOME_WON : OUTCOME_LOST;
    }
}

void bears_step(Bears *game, BearsStage *stage, Controls controls, Events *events)
{
    const BearsTick tick = {game, stage, events};
    game->tick++;
    read_controls(game, &stage->level, controls);
    rush_update(&tick);
    crowd_move(&tick);
    crowd_find_contacts(&tick);
    chain_burn_fuses(&tick);
    chain_fly_rockets(&tick);
    chain_spread_blasts(&tick);
    pot_update(&tick, controls);
    chain_mark_danger(&tick);
    crowd_push_apart(&tick);
    judge_level(game, &stage->level);
}
