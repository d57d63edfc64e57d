/* What a shot and a cleared board are worth, under each scoring that a level can ask for. */
#ifndef GAMES_BUBBLES_SCORING_H
#define GAMES_BUBBLES_SCORING_H

#include "games/bubbles/state.h"

/* For the bubbles that the well's latest shot popped, and for those that it cut loose. */
int scoring_pop_points(const Well *well, const BubblesLevel *level, int popped);
int scoring_fall_points(const Well *well, const BubblesLevel *level, int fallen);

/* What a cut earns under SCORING_TIME. */
int scoring_doubled_points(int fallen);

/* Whether that shot bounced, and earns more for it. */
bool scoring_is_bank_shot(const Well *well, const BubblesLevel *level);

/* For clearing the board with the shots fired so far, and for doing it after so many seconds. */
int scoring_clear_points(const Well *well, const BubblesLevel *level);
int scoring_time_points(const BubblesLevel *level, int seconds);

#endif
