/* What a game has earned the player. */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include "app/play.h"
#include "save/store.h"

/* Played by people alone, with time left alone, on our levels or on a pack's. */
bool results_count(const Play *play);

/* The same, whether or not the mode keeps records. */
bool results_are_fair(const Play *play);

/* Stores the game's result, once, if it counts. A score-table game that is given up keeps the
 * score that it had reached. */
void results_record(Play *play, Store *store);

/* Whether results_record has anything to store. */
bool results_would_earn(const Play *play);

bool results_have_new_star(const Play *play);

/* Stores any new star, with a replay that plays to it, so it is the player's whatever happens next:
 * even a Cub only takes it from this game's own result. */
void results_keep_stars(Play *play, Store *store);

RecordPlace results_place(const Play *play);

/* On the level, the day or the table that this game is played for, in its edition. NULL if none. */
const Record *results_best(const Play *play, const Progress *progress);

/* What to call a level's or a day's record: "Best", unless it is of an earlier edition. */
const char *results_label(const Record *record, const Mode *mode);

/* A level opens when either of the two before it on the path has been won, so no one level blocks
 * the way. A boss is not counted as one of the two, though beating it opens as much. A bonus level
 * opens for stars. */
bool results_unlock(const Progress *progress, const Game *game, const Mode *mode, int level);

/* Where "Next level" leads from the game just played; 0 for nowhere. It may have to read a pack, so
 * ask once. */
int results_next_level(const Play *play);

int results_stars(const Progress *progress, RecordPlace place, int level);

/* On the mode's own levels. */
int results_total_stars(const Progress *progress, const Game *game, const Mode *mode);

#endif
