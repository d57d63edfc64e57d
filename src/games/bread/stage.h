/* What stays the same through a game of Bread and Cheese: the levels that it plays in turn. */
#ifndef GAMES_BREAD_STAGE_H
#define GAMES_BREAD_STAGE_H

#include "games/bread/state.h"

typedef struct {
    Levels levels; /* the setup's */
    int first;     /* the place of the first of them in its pack, from 0 */
    int players;
    const Mode *path; /* that numbers them, or NULL if they count up */
    bool has_numbers;
    char heading[ID_SIZE]; /* in place of a number */
} BreadStage;

/* The stage's data is one block, for `free`. */
bool bread_open(const Setup *setup, Stage *opened, Problem *problem);

/* The level that the game has come to. */
const BreadLevel *bread_level_now(const Bread *game, const BreadStage *stage);
int bread_level_number(const Bread *game, const BreadStage *stage);
bool bread_is_on_last_level(const Bread *game, const BreadStage *stage);

const char *bread_tune(const BreadLevel *level);

#endif
