/* A corner of figures: how long a frame and a tick take, and how much is drawn. */
#ifndef APP_STATS_H
#define APP_STATS_H

#include "sim/game.h"

/* Starts as {0}. */
typedef struct {
    bool is_shown;
    Timings means; /* over the last half second, so that they hold still long enough to read */
    int64_t frame_sum_us, tick_sum_us;
    int frames, ticks;
} Stats;

void stats_add_tick(Stats *stats, int64_t work_us);
void stats_add_frame(Stats *stats, int64_t work_us);

/* Counts the sprites already in the list. */
void stats_draw(const Stats *stats, DrawList *list);

#endif
