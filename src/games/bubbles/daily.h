/* The Daily: one board for each date, built round the weekday's special, with a deal that wins. */
#ifndef GAMES_BUBBLES_DAILY_H
#define GAMES_BUBBLES_DAILY_H

#include "sim/mode.h"

void bubbles_make_daily(const Setup *setup, Levels *levels);

/* The day's name and hint, without the search for its board. */
LevelHead bubbles_daily_head(Date date);

#endif
