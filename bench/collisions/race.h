/* Times contenders on one scene, taking turns, and stops the program if their pairs differ. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "contender.h"

enum {
    MAX_RUNNERS = MAX_CHOICES * MAX_CHOICES,
};

typedef struct {
    const Contender *contender;
    double setting[2];
    double tick_ms; /* the mean, since a tree or a tracker does its work in bursts */
    size_t bytes;   /* allocated when it was made */
} Runner;

typedef struct {
    SceneKind kind;
    size_t boxes;
    int warm_up_ticks, rounds, round_ticks;
} Race;

/* After the first few rounds, only the quickest setting of each contender goes on. The others get
 * a `tick_ms` of infinity. */
void race_run(Race race, Runner *runners, int count);

/* Races every setting of a contender, and lists them quickest first. Returns how many. */
int race_settings(Race race, const Contender *contender, Runner runners[MAX_RUNNERS]);

#endif
