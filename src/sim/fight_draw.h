/* A boss's health: one piece for each hit that it can take, grouped by phase. */
#ifndef SIM_FIGHT_DRAW_H
#define SIM_FIGHT_DRAW_H

#include "draw/draw_list.h"
#include "sim/fight.h"

/* The bar empties from the right. */
void fight_draw_bar(DrawList *list, Box box, const Fight *fight, Health health);

/* The same in a pill, after the boss's name, which is given `name_width` of it. */
void fight_draw_pill(DrawList *list, Box pill, int name_width, const char *name, const Fight *fight,
                     Health health);

#endif
