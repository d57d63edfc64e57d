/* Finds what lies at a place in a level. Places are in the level's own pixels. */
#ifndef EDIT_REACH_H
#define EDIT_REACH_H

#include "edit/kit.h"

/* To walk over a layer: `for (GridCell cell = {0}; layer_has(...); cell = layer_next(...))`. */
bool layer_has(const Layer *layer, const void *level, GridCell cell);
GridCell layer_next(const Layer *layer, const void *level, GridCell cell);

/* The boxes of a honeycomb's cells overlap, so the nearest centre decides. False if there is no
 * cell there. */
bool layer_cell_at(const Layer *layer, const void *level, Vec2 place, GridCell *found);

/* Does nothing where there is no cell. */
void layer_paint_at(const Layer *layer, void *level, Vec2 place, int value);

int layer_flipped(const Layer *layer, int value);

/* Half way across its top row, which is where a mirror stands. */
float layer_middle(const Layer *layer, const void *level);

int kit_thing_count(const Kit *kit, const void *level);

/* Of several, the smallest, which could not be reached otherwise. NO_THING if there is none. */
int kit_thing_at(const Kit *kit, const void *level, Vec2 place);

#endif
