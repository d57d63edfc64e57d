/* What the skilled bot fears: a chart of the floor, for each moment of the next second and a half.
 *
 * It is drawn from what is on show: shots in the air, and warnings. Worked back from its last
 * moment, it also says which places are safe for now but have no way out. */
#ifndef GAMES_INVADERS_BOT_DANGER_H
#define GAMES_INVADERS_BOT_DANGER_H

#include "games/invaders/state.h"

enum {
    MOMENT_TICKS = 2,
    DANGER_MOMENTS = 48,
    DANGER_CELL_WIDTH = MOMENT_TICKS * BEAR_SPEED, /* so a bear can cross one each moment */
    DANGER_CELLS = (BEAR_RIGHTMOST - BEAR_LEFTMOST) / DANGER_CELL_WIDTH + 1,
    DANGER_OF_A_HIT = 1000,
};

typedef struct {
    int here[DANGER_MOMENTS][DANGER_CELLS];   /* of standing there, then */
    int onward[DANGER_MOMENTS][DANGER_CELLS]; /* of that, and of the best way on from it */
} Danger;

/* A bear going straight for `goal` at full speed, and stopping there. Ticks count from now. */
typedef struct {
    int from, goal;
    int start_ticks;
} Stroll;

int stroll_x(Stroll stroll, int ticks);

/* How a glance falls short. */
typedef struct {
    int misjudgment;     /* how far from its true place everything seems to be */
    unsigned overlooked; /* a bit for each falling shot that goes unseen until it is close */
} Blur;

void danger_chart(Danger *danger, const Invaders *game, int seat, Blur blur);

/* Of being there in so many ticks, and doing the best that can be done from then on. */
int danger_at(const Danger *danger, int x, int ticks);

/* The same, for keeping to a stroll until then. */
int danger_of_stroll(const Danger *danger, Stroll stroll, int end_ticks);

#endif
