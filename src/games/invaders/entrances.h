/* The ways that toys fly in to their places, a row each. They can be shot on the way.
 *
 * A flight only ever blends points inside the field, so it cannot leave the field. */
#ifndef GAMES_INVADERS_ENTRANCES_H
#define GAMES_INVADERS_ENTRANCES_H

#include "games/invaders/level.h"

/* One toy's flight. */
typedef struct {
    Entrance entrance;
    int row, column;
    int turn; /* how many of the wave's toys come before it, reading its rows like a page */
} Flight;

const char *entrance_name(int entrance);

/* How long it has been flying, that far into the battle. Negative while it waits to. */
int flight_ticks(Flight flight, int battle_ticks);

bool flight_is_over(Flight flight, int battle_ticks);

/* `place` is where it is bound for, and may itself be moving. */
Vec2 flight_position(Flight flight, int battle_ticks, Vec2 place);

#endif
