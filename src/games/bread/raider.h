/* The fight with a raider. The cheese wears it down, and the level ends when it is beaten.
 *
 * It marks its lanes, and then holds its fire until the cheese is next returned. So the bat is
 * never made to choose between catching the cheese and dodging. */
#ifndef GAMES_BREAD_RAIDER_H
#define GAMES_BREAD_RAIDER_H

#include "games/bread/state.h"

enum {
    RAIDER_WARNING_TICKS = 60, /* at the least */
    RAIDER_FLINCH_TICKS = 50,
    RAIDER_HIT_POINTS = 100,
    RAIDER_BEATEN_POINTS = 1000,
};

Raider raider_make(RaiderKind kind);

/* Whether there is one, and it is not yet beaten. */
bool raider_is_fighting(const Raider *raider);

/* The cheese passes a raider that is in mid-dive, or not yet back from one. */
bool raider_is_solid(const Raider *raider);
bool raider_holds_lid(const Raider *raider);
Circle raider_circle(const Raider *raider);

/* Between rallies it keeps still, and drops its attack. */
void raider_settle(Raider *raider);

/* Call this after the cheeses have flown. Returns whether a strike has met a bat. */
bool raider_update(Bread *game, Events *events);

void raider_hash(Hash *sum, const Raider *raider);
void raider_xray(const Raider *raider, Xray *xray);

#endif
