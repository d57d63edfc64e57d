#include "games/invaders/accuracy.h"

#include "games/invaders/cues.h"

int accuracy_multiplier(const Invaders *game)
{
    return 1 + game->arms.run / HITS_PER_MULTIPLE;
}

int accuracy_score(Invaders *game, int points)
{
    const int multiplied = points * accuracy_multiplier(game);
    game->score = score_plus(game->score, multiplied);
    return multiplied;
}

void accuracy_count_hit(Invaders *game, Missile *cork, Events *events)
{
    const int before = accuracy_multiplier(game);
    if (!cork->is_counted) {
        game->arms.run = min_int(game->arms.run + 1, game->arms.longest_run);
    }
    cork->is_counted = true;
    if (accuracy_multiplier(game) > before) {
        const Vec2 bear = {(float)game->bears[cork->owner].x, MUZZLE_Y};
        events_add(events, (Event){&INVADERS_SHARPER, bear, .count = before});
    }
}

/* The outer corks of a spread were never aimed, so they cannot miss. */
void accuracy_count_miss(Invaders *game, Missile *cork, Events *events)
{
    if (!cork->is_counted && !cork->is_extra) {
        const int before = accuracy_multiplier(game);
        const int after = max_int(before - 1, 1);
        game->misses++;
        game->arms.run = (after - 1) * HITS_PER_MULTIPLE;
        if (after < before) {
            events_add_at(events, &INVADERS_BLUNTER, cork->position);
        }
    }
    cork->is_counted = true;
}
