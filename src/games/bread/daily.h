/* The Daily: one layout made by rule from the date, with a twist for each day of the week. */
#ifndef GAMES_BREAD_DAILY_H
#define GAMES_BREAD_DAILY_H

#include "sim/mode.h"

void bread_make_daily(const Setup *setup, Levels *levels);

#endif
