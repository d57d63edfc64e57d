/* What a level can introduce: any kind of bear that it starts with, and the rows of a table. */
#ifndef GAMES_BEARS_NOVELTIES_H
#define GAMES_BEARS_NOVELTIES_H

#include "games/bears/kinds.h"

enum {
    NOVELTY_COUNT = BEAR_STARTING_KINDS + 13
};

typedef struct {
    const char *name; /* as a level file has it, but for case */
    const char *sort; /* "bear", for the heading "New bear" */
    const Picture *picture;
    const char *rule; /* in a line, which may hold look_fill_prompts's prompts */
} Novelty;

/* A kind of bear's number is its BearKind. */
Novelty novelty_at(int number);

#endif
