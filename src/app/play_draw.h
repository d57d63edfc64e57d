/* Draws a game in play, for whichever screen shows it. */
#ifndef APP_PLAY_DRAW_H
#define APP_PLAY_DRAW_H

#include "app/play.h"

/* The scene and its effects, without the game's panel. */
void play_draw_scene(const Play *play, Look look, bool shake, DrawList *list);
void play_draw_panel(const Play *play, Look look, DrawList *list);

#endif
