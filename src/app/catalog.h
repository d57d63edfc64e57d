/* The table of games and the table of lessons. Nothing else in `app` names any of them. */
#ifndef APP_CATALOG_H
#define APP_CATALOG_H

#include "sim/game.h"

extern const Game *const GAMES[];
extern const int GAME_COUNT;

extern const Game *const LESSONS[]; /* lecture 1 first */
extern const int LESSON_COUNT;

/* Names, in a sentence, the first thing that a game or a lesson needs and lacks. */
bool catalog_check(Problem *problem);

/* The game or lesson with this id, or the game whose mode with a card has it. NULL for none. */
const Game *catalog_find(const char *id);

/* The lecture that this is the lesson of, from 1; 0 for a game. */
int catalog_lecture_of(const Game *game);

#endif
