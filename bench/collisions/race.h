/* Times contenders on one scene, taking turns, and stops the program if their pairs differ. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "contender.h"

enum {
    MAX_RUNNERS = MAX_CHOICES * MAX_CHOICES,
    MAX_ROUNDS = 9,
};

typedef struct {
    const Contender *contender;
    double setting[2];
    double tick_ms; /* the mean of its median round */
    size_t bytes;   /* allocated when it was made */
} Runner;

typedef struct {
    SceneKind kind;
    size_t boxes;
    int warm_up_ticks, rounds, round_ticks;
} Race;

void race_run(Race race, Runner *runners, int count);

/* Races every setting of a contender, and lists them quickest first. Returns how many. */
int race_settings(Race race, const Contender *contender, Runner runners[MAX_RUNNERS]);

#endif
