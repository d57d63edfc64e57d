#include "games/bears/match.h"

#include <stdio.h>

#include "games/bears/cues.h"

bool match_is_on(const Bears *game, const BearsLevel *level)
{
    return level->is_match && game->paw_count > 1;
}

void match_hand_over_chain(const BearsTick *tick, int thief, Vec2 where)
{
    Bears *const game = tick->game;
    Paw *const rival = &game->paws[1 - thief];
    game->paws[thief].chain += rival->chain;
    rival->chain = 0;
    for (int i = 0; i < game->blast_count; i++) {
        bears_blasts(game)[i].seat = (int16_t)thief;
    }
    for (int i = 0; i < game->bear_count; i++) {
        if (game->bears[i].flight_ticks > 0) {
            game->bears[i].seat = (int16_t)thief;
        }
    }
    events_add_at(tick->events, &BEARS_STEAL, where);
}

void match_end_spent_chains(Bears *game)
{
    bool is_burning[MAX_PLAYERS] = {false};
    for (int i = 0; i < game->blast_count; i++) {
        is_burning[bears_blast(game, i)->seat] = true;
    }
    for (int i = 0; i < game->bear_count; i++) {
        if (game->bears[i].fuse_ticks > 0 || game->bears[i].flight_ticks > 0) {
            is_burning[game->bears[i].seat] = true;
        }
    }
    for (int seat = 0; seat < game->paw_count; seat++) {
        if (!is_burning[seat] && !game->paws[seat].pot.is_down) {
            game->paws[seat].chain = 0;
        }
    }
}

Status match_status(const Bears *game)
{
    const int first = game->paws[0].score;
    const int second = game->paws[1].score;
    Status now = {
        .outcome = game->outcome, .score = first, .seat_scores = {first, second}, .is_match = true};
    if (now.outcome != OUTCOME_PLAYING) {
        status_settle_match(&now, first, second);
        snprintf(now.summary, sizeof now.summary, "%d bears caught between you", game->caught);
    }
    return now;
}
