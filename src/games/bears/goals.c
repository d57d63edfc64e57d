#include "games/bears/goals.h"

#include "games/bears/match.h"

const Box BEARS_FINISH_BUTTON = {1066, 588, 170, 48};

bool bears_chain_is_running(const Bears *game)
{
    return game->lit_bears > 0 || game->flying_rockets > 0 || game->blast_count > 0;
}

bool bears_is_too_soon_to_feed(const Bears *game, const BearsLevel *level)
{
    return bears_chain_is_running(game) && game->chain < level->feed_after;
}

int bears_pots_each(const Bears *game, const BearsLevel *level)
{
    if (match_is_on(game, level)) {
        return level->pots;
    }
    return (level->pots + game->paw_count - 1) / game->paw_count;
}

int bears_pots_left(const Bears *game)
{
    return game->paws[0].pots_left + game->paws[1].pots_left;
}

bool bears_is_settled(const Bears *game)
{
    for (int seat = 0; seat < game->paw_count; seat++) {
        if (game->paws[seat].pot.is_down || game->paws[seat].clock.is_down) {
            return false;
        }
    }
    return !bears_chain_is_running(game);
}

int bears_goals_met(const Bears *game, const BearsLevel *level)
{
    if (level->has_boss) {
        return boss_stars(&game->boss, &level->boss, bears_pots_left(game));
    }
    int met = 0;
    while (met < MAX_STARS && game->caught >= level->catches_for_star[met]) {
        met++;
    }
    return met;
}

int bears_stars_lost(const Bears *game, const BearsLevel *level)
{
    return level->cubs_cost_stars ? game->cubs_caught : 0;
}

int bears_stars(const Bears *game, const BearsLevel *level)
{
    return max_int(0, bears_goals_met(game, level) - bears_stars_lost(game, level));
}

bool bears_can_finish(const Bears *game, const BearsLevel *level)
{
    return level->early_finish != FINISH_NEVER && !match_is_on(game, level) && !game->finishing &&
           bears_stars(game, level) > 0;
}

bool bears_time_is_up(const Bears *game, const BearsLevel *level)
{
    return level->time_limit_seconds > 0 && game->tick >= bears_level_time_limit_ticks(level);
}

bool bears_is_out_of_fuses(const Bears *game, const BearsLevel *level)
{
    return game->fuses_worn == 0 && level->fuses == 0 && bears_level_has_fuses(level);
}

bool bears_is_spent(const Bears *game, const BearsLevel *level)
{
    const bool no_more_pots = bears_pots_left(game) == 0 && bears_level_pots_run_out(level);
    const bool no_more_bears = game->bears_left == 0 && level->arrivals.crowd == 0;
    return no_more_pots || no_more_bears || bears_is_out_of_fuses(game, level) ||
           bears_stars_lost(game, level) >= MAX_STARS;
}

/* Where the only star is for the very last bear, there is nothing to cut short. */
bool bears_offers_finish(const Bears *game, const BearsLevel *level)
{
    const bool needs_every_bear =
        level->arrivals.crowd == 0 && level->catches_for_star[0] >= bears_level_catchable(level);
    return !needs_every_bear && bears_can_finish(game, level);
}
