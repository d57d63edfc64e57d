/* What a level can introduce: any kind of bear that it starts with, and the rows of a table. */
#ifndef GAMES_BEARS_NOVELTIES_H
#define GAMES_BEARS_NOVELTIES_H

#include "games/bears/kinds.h"
#include "sim/novelty.h"

enum {
    NOVELTY_COUNT = BEAR_STARTING_KINDS + 13
};

/* A kind of bear's number is its BearKind. */
Novelty novelty_at(int number);

#endif
