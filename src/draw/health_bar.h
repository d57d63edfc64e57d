/* A boss's health: one piece for each hit that it can take, grouped by phase. */
#ifndef DRAW_HEALTH_BAR_H
#define DRAW_HEALTH_BAR_H

#include "draw/draw_list.h"

/* `phase_hits` has the hits that end each phase. The bar empties from the right. */
void health_bar_draw(DrawList *list, Box box, const int *phase_hits, int phase_count,
                     int hits_taken);

/* The same in a pill, after the boss's name, which is given `name_width` of it. */
void health_pill_draw(DrawList *list, Box pill, int name_width, const char *name,
                      const int *phase_hits, int phase_count, int hits_taken);

#endif
