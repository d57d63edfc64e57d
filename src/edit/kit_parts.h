/* What more than one game's Kit is made from. */
#ifndef EDIT_KIT_PARTS_H
#define EDIT_KIT_PARTS_H

#include "edit/kit.h"

/* How many rows a file needs, to hold every cell that is not empty. */
int kit_rows_in_use(const uint8_t *cells, int rows, int columns);

/* Whether the flaw is in that section of the level's file. */
bool kit_flaw_is_in(const Flaw *flaw, const char *section);

/* Unlike a backdrop, it moves and shrinks with the view. */
void kit_draw_room(DrawList *list, const Picture *room);

#endif
