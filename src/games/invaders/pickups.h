/* What the toys drop, and what each does for the bear who catches it. missiles.h fires the
 * weapons among them. */
#ifndef GAMES_INVADERS_PICKUPS_H
#define GAMES_INVADERS_PICKUPS_H

#include "games/invaders/state.h"

/* What the bears hold, and their multiplier, go on. */
void pickups_begin_wave(Invaders *game, const Wave *wave);

/* Gives the toys what they carry. */
void pickups_hand_out(Arms *arms, const Wave *wave);

void pickups_drop(Invaders *game, PickupKind kind, Vec2 from);

/* A tick of battle: toys that have gone let go, bears catch, and what they hold runs down. */
void pickups_update(Invaders *game, const Wave *wave, Events *events);

/* Whether somebody holds the key. */
bool pickups_stop_toys(const Invaders *game);

/* An umbrella takes the hit in place of its bear. Call it once all of a tick's hits are in. */
void pickups_shelter(Invaders *game, Events *events);

#endif
