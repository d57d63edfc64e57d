/* Starting a pack or a level, and going from the open pack into play or the editor.
 *
 * Levels are counted from 0. Anything that goes wrong is told in a banner. */
#ifndef APP_WORKSHOP_SHELF_MAKING_H
#define APP_WORKSHOP_SHELF_MAKING_H

#include "app/launch.h"

/* Opens a pack with no levels, under a title that is not taken. */
void making_new_pack(App *app, const Game *game);

/* Opens the pack that the player last started for this game, or else a new one. */
void making_own_pack(App *app, const Game *game);

/* Asks for the open pack's title, or else its author. */
void making_ask_for_name(App *app, int is_title);
bool making_has_default_title(const PackHead *head);
bool making_has_default_author(const PackHead *head);

/* Each adds a level at the end of the open pack, and opens it in the editor. */
void making_new_level(App *app, int unused);
void making_add_level(App *app, Text level);

void making_edit(App *app, int index);
void making_play(App *app, int index, int players); /* 0 for the usual number */

#endif
