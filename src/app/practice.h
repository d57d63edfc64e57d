/* Once time has been held, stepped or slowed, the rest of a game is practice. What was earned
 * until then is kept. */
#ifndef APP_PRACTICE_H
#define APP_PRACTICE_H

#include "app/results.h"

/* Call this before bending time. */
void practice_begin(Play *play, Store *store);

/* False where there is no score to give up: a lesson, a sandbox, a bot's game or a replay. */
bool practice_is_on(const Play *play);

/* Says that this is practice, and what was kept. */
void practice_describe(const Play *play, char *text, size_t capacity);

/* The label that stays over the game. */
void practice_draw(const Play *play, DrawList *list);

#endif
