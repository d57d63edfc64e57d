/* The game that runs, silent and dimmed, behind the menus. */
#ifndef APP_BACKDROP_H
#define APP_BACKDROP_H

#include "app/play.h"

/* A bot plays the mode. Nothing changes if one already is. */
void backdrop_show_bot(Play *backdrop, const Game *game, const Mode *mode);

/* A level runs with nobody playing. */
void backdrop_show_level(Play *backdrop, const Game *game, const Mode *mode, int level);

void backdrop_tick(Play *backdrop);
void backdrop_draw(const Play *backdrop, const Look *look, Color shade, DrawList *list);

#endif
