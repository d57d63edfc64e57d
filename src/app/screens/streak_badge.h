/* A rosette with the length of a streak on it, for the calendar and a Daily's results. */
#ifndef APP_SCREENS_STREAK_BADGE_H
#define APP_SCREENS_STREAK_BADGE_H

#include "draw/draw_list.h"

/* About 110 pixels across, and grey for a streak of 0. */
void streak_badge_draw(DrawList *list, Vec2 center, int days);

#endif
