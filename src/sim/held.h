/* The drops that one player has caught and still holds, each with the time that it has left. */
#ifndef SIM_HELD_H
#define SIM_HELD_H

#include "sim/drops.h"

enum {
    MAX_DROP_KINDS = 32
};

/* Starts as {0}. */
typedef struct {
    int ticks_left[MAX_DROP_KINDS]; /* by kind: 0 if it is not held, or UNTIL_USED */
} Held;

/* A second of the same kind starts its time again. */
void held_take(Held *held, DropKinds kinds, int kind);

bool held_has(const Held *held, int kind);

/* Gives it up, and returns whether it was held. */
bool held_use(Held *held, int kind);

void held_pass_tick(Held *held);
void held_hash(Hash *hash, const Held *held);

#endif
