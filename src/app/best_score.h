/* The score to beat, shown beside the game's own, and the moment that it is beaten. */
#ifndef APP_BEST_SCORE_H
#define APP_BEST_SCORE_H

#include "app/play.h"

/* Call as a game starts or is resumed. The score then stays, whatever the game itself stores. */
void best_score_begin(Play *play, const Progress *progress);

void best_score_tick(Play *play, Sounds *sounds);
void best_score_draw(const Play *play, const Look *look, DrawList *list);

#endif
