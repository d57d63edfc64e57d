#include "sim/held.h"

#include <assert.h>

void held_take(Held *held, DropKinds kinds, int kind)
{
    assert(kinds.count <= MAX_DROP_KINDS && "raise MAX_DROP_KINDS");
    const DropKind *const taken = &kinds.rows[kind];
    for (int other = 0; other < kinds.count; other++) {
        if (taken->family != 0 && kinds.rows[other].family == taken->family) {
            held->ticks_left[other] = 0;
        }
    }
    held->ticks_left[kind] = taken->ticks;
}

bool held_has(const Held *held, int kind)
{
    return held->ticks_left[kind] != 0;
}

bool held_use(Held *held, int kind)
{
    const bool was_held = held_has(held, kind);
    held->ticks_left[kind] = 0;
    return was_held;
}

void held_pass_tick(Held *held)
{
    for (int kind = 0; kind < MAX_DROP_KINDS; kind++) {
        if (held->ticks_left[kind] > 0) {
            held->ticks_left[kind]--;
        }
    }
}

/* Only what is held counts, so that a game can gain a kind and keep its hashes. */
void held_hash(Hash *hash, const Held *held)
{
    for (int kind = 0; kind < MAX_DROP_KINDS; kind++) {
        if (held_has(held, kind)) {
            hash_int(hash, kind);
            hash_int(hash, held->ticks_left[kind]);
        }
    }
}
