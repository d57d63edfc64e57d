/* Who sits in each seat of a game: a person, or a bot of any kind. */
#ifndef APP_SEATS_H
#define APP_SEATS_H

#include "sim/playthrough.h"

/* {0} is a person. */
typedef struct {
    bool is_bot;
    BotKind kind;
} Pilot;

typedef struct {
    int count;
    Pilot pilots[MAX_PLAYERS];
    Bot bots[MAX_PLAYERS];
} Seats;

/* As many as the setup has players. The bots start afresh, from its seed. */
Seats seats_make(const Pilot pilots[MAX_PLAYERS], const Setup *setup);

int seats_people(const Seats *seats);

/* One tick's input. `people` has the first person's controls first, whichever seat is theirs. */
Input seats_input(Seats *seats, Playthrough *run, Input people);

#endif
