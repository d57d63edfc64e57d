/* When a mode's tales are told: a chapter's once, as a person first plays in it, and the ending
 * whenever they win the finale. */
#ifndef APP_TALES_H
#define APP_TALES_H

#include "app/navigation.h"

/* Call once a menu has started a game. Opens the tale over it, if there is one still untold. */
void tales_introduce(App *app);

/* Whether the game just over has earned the ending. */
bool tales_is_ending_due(const App *app);

/* The chapter after the last stands for the ending. */
void tales_open(App *app, const Game *game, const Mode *mode, int chapter);

#endif
