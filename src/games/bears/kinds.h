/* The kinds of bear, as rows of a table. */
#ifndef GAMES_BEARS_KINDS_H
#define GAMES_BEARS_KINDS_H

#include <stdbool.h>

#include "core/problem.h"
#include "draw/picture.h"

typedef enum {
    BEAR_PLAIN,
    BEAR_BIG,
    BEAR_ROCKET,
    BEAR_KNIGHT,
    BEAR_SLEEPY,
    BEAR_SHY,
    BEAR_NESTING,
    BEAR_CUB,
    BEAR_GRUMP,
    /* A level starts with only those above. These are what some of them turn into.
     * A new kind goes last in its half, so that stored replays keep their hashes. */
    BEAR_BARE_KNIGHT,
    BEAR_WOKEN,
    BEAR_NESTLING,
    BEAR_KIND_COUNT,
    BEAR_STARTING_KINDS = BEAR_BARE_KNIGHT,
} BearKind;

typedef enum {
    HONEY_IGNORED,
    HONEY_WANTED,
    HONEY_FEARED,
    HONEY_EATEN, /* wanted from anywhere in the room, and gone once reached */
} Appetite;

typedef struct {
    const char *name;
    const char *rule; /* in a line, for when it is introduced */
    Picture picture;
    float size;  /* as a share of the level's bear size */
    float blast; /* its radius, likewise */
    float mass;
    Appetite appetite;
    float pull; /* of the honey on it, as a share of LURE_PULL */
    bool has_helmet, is_asleep, flies, splits, must_be_spared;
} KindOfBear;

extern const KindOfBear BEAR_KINDS[BEAR_KIND_COUNT];

/* Names, in a sentence, the first thing that a row of such a table needs and lacks. */
bool bear_kinds_check(const KindOfBear *kinds, int count, Problem *problem);

#endif
