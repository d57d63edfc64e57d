/* The game that runs, silent and dimmed, behind the menus. */
#ifndef APP_BACKDROP_H
#define APP_BACKDROP_H

#include "app/app.h"

/* A bot plays the game. Nothing changes if one already is. */
void backdrop_show_bot(App *app, const Game *game);

/* A level of the chosen mode runs with nobody playing. */
void backdrop_show_level(App *app, int level);

void backdrop_tick(App *app);
void backdrop_draw(const App *app, const Look *look, Color shade, DrawList *list);

#endif
