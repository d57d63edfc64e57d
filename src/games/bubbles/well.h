/* One player's turn, over and over: aim, fire, fly, land, and the ceiling's answer. */
#ifndef GAMES_BUBBLES_WELL_H
#define GAMES_BUBBLES_WELL_H

#include "games/bubbles/state.h"

void well_start(Well *well, const BubblesLevel *level, int left, uint32_t seed);
/* False once the shots will run out first. */
bool well_drop_can_come(const Well *well);

void well_step(Well *well, const BubblesLevel *level, Controls controls, Events *events);

/* Only lets time pass, so that pops and falls finish after a round has ended. */
void well_age(Well *well, Events *events);

bool well_is_ready(const Well *well);
bool well_is_clear(const Well *well);
bool well_has_overflowed(const Well *well);

/* It has overflowed, or its last shot has landed without clearing it. */
bool well_has_lost(const Well *well);

/* Until the launcher fires by itself; INT_MAX if it never does. */
int well_hurry_ticks_left(const Well *well, const BubblesLevel *level);

/* The shot that firing now would make. */
Shot well_aimed_shot(const Well *well);

#endif
