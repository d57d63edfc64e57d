/* A Bumper Bears level, and how it is read from INI text. */
#ifndef GAMES_BEARS_LEVEL_H
#define GAMES_BEARS_LEVEL_H

#include "sim/game.h"

enum {
    MAX_GROUPS = 200,
    MAX_LEVEL_BEARS = 2000,
    HINT_SIZE = 180,
};

/* Some bears that start alike. */
typedef struct {
    int count;
    Box area; /* they start somewhere in it */
    float min_speed, max_speed;
} Group;

typedef struct {
    char name[TITLE_SIZE];
    char hint[HINT_SIZE];
    uint32_t seed;
    Box room;
    int pots;
    int bear_size;
    int catches_for_star[MAX_STARS]; /* the first is the quota */
    Group groups[MAX_GROUPS];
    int group_count;
} BearsLevel;

bool bears_level_read(Text file, BearsLevel *level, Problem *problem);
int bears_level_population(const BearsLevel *level);

#endif
