/* Measures one level of any game: how the skilled bot fares, and whether it can be won blind.
 *
 * A trial is many games in a row. It runs as few ticks at a time as its caller likes, so a window
 * can go on drawing, and the result is the same however it is cut up. */
#ifndef SIM_TRIAL_H
#define SIM_TRIAL_H

#include "sim/playthrough.h"
#include "sim/routine.h"

enum {
    MAX_TRIAL_TRIES = 1000,
    MAX_TRIAL_ROUTINES = 1000,
};

/* How to tell whether one of a game's levels needs skill, and where its stars belong. */
struct Yardstick {
    const Habit *habits; /* the ways that it is played blind */
    int habit_count;
    const char *mark_name;          /* what stars are given for, such as "catch" */
    int (*mark)(const void *state); /* NULL for the score */
    bool is_less_better;
    bool is_won_by_mark; /* the first star has a mark too; otherwise any win earns it */
};

typedef struct {
    int tries;      /* by the skilled bot, which takes every seat */
    int routines;   /* the game's habits take turns */
    int draw;       /* which set of routines; another number draws fresh ones */
    int most_ticks; /* after which a game is given up */
} TrialPlan;

/* How one game went. One that is given up counts as won if it has a star by then. */
typedef struct {
    bool is_won;
    int stars, score, mark, ticks;
} Attempt;

typedef struct {
    Playthrough *run; /* borrowed, and played over and over */
    TrialPlan plan;
    int played; /* the skilled bot's games come first, then the routines', then the idle one */
    Bot bots[MAX_PLAYERS];
    Routine routine;
    Attempt attempts[MAX_TRIAL_TRIES + MAX_TRIAL_ROUTINES + 1];
} Trial;

typedef struct {
    int wins, perfect_wins; /* the skilled bot's, and those with every star */
    int mean_score, mean_ticks;
    int marks[MAX_STARS]; /* proposed for one, two and three stars; zeros if it cannot tell */
    int best_mark;
    uint32_t best_try; /* for trial_play_skilled, to see its best win again; 0 if it never won */
    int blind_wins, best_blind_mark;
    bool is_won_idle;
} Verdict;

void trial_begin(Trial *trial, Playthrough *run, TrialPlan plan);

/* Runs at most so many ticks. Returns whether the trial is over. */
bool trial_advance(Trial *trial, int ticks);

/* From 0 to 1. */
float trial_progress(const Trial *trial);

/* These two are for a trial that is over. Routines count from 0. */
Verdict trial_verdict(const Trial *trial);
Attempt trial_routine_attempt(const Trial *trial, int routine);

/* A trial's routine, and the habit that it is one of. */
Routine trial_routine(const Yardstick *yardstick, int draw, int routine);
const Habit *trial_habit(const Yardstick *yardstick, int routine);

/* The bots that play a trial's try, from 1. */
void trial_seat_bots(Bot bots[MAX_PLAYERS], uint32_t try_number);

/* Plays a trial's try, from 1, by itself and all at once. `run` is left with its recording. */
Status trial_play_skilled(Playthrough *run, uint32_t try_number, int most_ticks);

#endif
