/* What a game has earned the player. */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include "app/play.h"
#include "save/store.h"

/* Played by people alone, with time left alone, on our levels or on a pack's. */
bool results_count(const Play *play);

/* Stores the game's result, once, if it counts. A score-table game that is given up keeps the
 * score that it had reached. */
void results_record(Play *play, Store *store);

/* A level opens when either of the two before it has been won, so no one level blocks the way. */
bool results_unlock(const Progress *progress, RecordPlace place, int level);

int results_stars(const Progress *progress, RecordPlace place, int level);

/* On the mode's own levels. */
int results_total_stars(const Progress *progress, const Game *game, const Mode *mode);

#endif
