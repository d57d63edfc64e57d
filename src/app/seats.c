#include "app/seats.h"

#include <assert.h>

Seats seats_make(const Pilot pilots[MAX_PLAYERS], const Setup *setup)
{
    assert(setup->players >= 1 && setup->players <= MAX_PLAYERS);
    Seats seats = {.count = setup->players};
    for (int seat = 0; seat < seats.count; seat++) {
        seats.pilots[seat] = pilots[seat];
        seats.bots[seat] = bot_in_seat(pilots[seat].kind, setup->seed, seat);
    }
    return seats;
}

int seats_people(const Seats *seats)
{
    int people = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        people += !seats->pilots[seat].is_bot;
    }
    return people;
}

Input seats_input(Seats *seats, Playthrough *run, Input people)
{
    Input input = {0};
    for (int seat = 0, person = 0; seat < seats->count; seat++) {
        input.players[seat] = seats->pilots[seat].is_bot
                                  ? playthrough_bot_input(run, &seats->bots[seat]).players[seat]
                                  : people.players[person++];
    }
    return input;
}
