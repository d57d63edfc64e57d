/* One lesson for each lecture. */
#ifndef LESSONS_LESSONS_H
#define LESSONS_LESSONS_H

#include "sim/game.h"

extern const Game BOUNCE_LESSON;

#endif
