/* The toys that do more than march: each goes from act to act, by the rows of one table.
 *
 * Every act that keeps corks off runs out by itself, so a plain cork can always finish a wave. */
#ifndef GAMES_INVADERS_ANTICS_H
#define GAMES_INVADERS_ANTICS_H

#include "games/invaders/tricks.h"

typedef enum {
    KEEPS_PLACE,
    STANDS_STILL,
    GOES_TO_GOAL,
    GOES_HOME
} Going;

typedef struct {
    const char *name;  /* for X-ray */
    int frame, frames; /* of the toy's picture: the first, and how many take turns */
    int ticks;
    Act next;        /* ACT_NONE if this act is for ever */
    int spare_ticks; /* it lasts up to this much longer, so that toys do not act as one */
    Going going;
    bool holds_fire; /* it takes no part in the volleys */
    bool breaks;     /* a cork that does not pop it still breaks a piece off, and scores */
    Act unwound;     /* what the key makes it do instead, if anything */
    const EventKind *cue;
    bool (*is_ready)(Turn turn); /* for the next act; NULL for always */
    void (*begin)(Turn turn);
    Act (*meet_cork)(Turn turn, const Missile *cork, Vec2 tip); /* NULL if any cork pops it */
} ActTraits;

extern const ActTraits ACTS[ACT_COUNT];

typedef enum {
    IMPACT_POPS,
    IMPACT_BREAKS,
    IMPACT_PARRIED
} Impact;

/* Starts each toy on its first act. */
void antics_begin_wave(Invaders *game);

/* While the clockwork is stopped, toys drop their guard, and only finish what they have begun. */
void antics_update(Invaders *game, const Wave *wave, bool is_stopped, Events *events);

/* The toy's own answer to a cork. If it pops, that is left to the caller. */
Impact antics_meet_cork(Invaders *game, Toy *toy, const Missile *cork, Vec2 tip, Events *events);

/* Whether a plain cork would be wasted on it just now. */
bool antics_is_guarded(const Toy *toy);

/* From 0 as the act begins to 1 as it ends. */
float antics_progress(const Toy *toy);

/* Adds nothing for a toy that only marches. */
void antics_hash(Hash *sum, const Toy *toy);

#endif
