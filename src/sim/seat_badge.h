/* What tells two players apart: a colour, and a badge with a shape and a number of its own. */
#ifndef SIM_SEAT_BADGE_H
#define SIM_SEAT_BADGE_H

#include "draw/draw_list.h"
#include "sim/input.h"

extern const Color SEAT_COLORS[MAX_PLAYERS];

void seat_draw_badge(DrawList *list, int seat, Vec2 center);

#endif
