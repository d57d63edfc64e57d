/* What every fight with a boss has: phases that hits wear down, and a clock for its attacks.
 *
 * The clock goes round rest, warning and attack, so no attack comes unannounced and no two
 * overlap. What a hit or an attack is, is for each game to say. */
#ifndef SIM_FIGHT_H
#define SIM_FIGHT_H

#include <stdbool.h>

#include "core/hash.h"

enum {
    MAX_FIGHT_PHASES = 4
};

/* What it takes to beat a boss. With no phases, there is no boss. */
typedef struct {
    int phase_count;
    int hits[MAX_FIGHT_PHASES]; /* that end each phase */
} Health;

typedef enum {
    FIGHT_RESTING,
    FIGHT_WARNING,
    FIGHT_ATTACKING,
    FIGHT_STEP_COUNT,
} FightStep;

/* Starts as {0}. */
typedef struct {
    int phase; /* from 0, and one past the last once the boss is beaten */
    int hits;  /* taken in this phase */
    int turn;  /* how many attacks of this phase are over */
    FightStep step;
    int step_ticks; /* since that began */
} Fight;

/* One tick, given how long each step lasts. True if it begins a new step. */
bool fight_tick(Fight *fight, const int lengths_ticks[FIGHT_STEP_COUNT]);

/* Drops the attack of this turn, and rests before the next. */
void fight_call_off(Fight *fight);

/* True if the hit ends the phase. The next begins with a rest. */
bool fight_take_hit(Fight *fight, Health health);

bool fight_is_over(const Fight *fight, Health health);

/* The phase to look up in a boss's table: once it is beaten, its last. */
int fight_shown_phase(const Fight *fight, Health health);

/* In all phases together. */
int fight_hits_taken(const Fight *fight, Health health);
int health_total(Health health);

void fight_hash(Hash *sum, const Fight *fight);

#endif
