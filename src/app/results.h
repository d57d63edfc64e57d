/* What a game has earned the player. */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include "app/app.h"

/* A player's own game, on one of our levels, with time left alone. */
bool results_count(const Play *play);

/* Stores the game's result, once, if it counts. A score-table game that is given up keeps the
 * score that it had reached. */
void results_record(App *app);

/* A level opens when either of the two before it has been won, so no one level blocks the way. */
bool results_unlock(const App *app, int level);

/* In the chosen game's mode. */
int results_stars(const App *app, const Mode *mode, int level);
int results_total_stars(const App *app, const Game *game, const Mode *mode);

#endif
