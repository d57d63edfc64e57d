#include "sim/fight.h"

#include <assert.h>

#include "core/array.h"
#include "core/scalar.h"

bool fight_tick(Fight *fight, const int lengths_ticks[FIGHT_STEP_COUNT])
{
    if (++fight->step_ticks < lengths_ticks[fight->step]) {
        return false;
    }
    if (fight->step == FIGHT_ATTACKING) {
        fight_call_off(fight);
    } else {
        fight->step = fight->step == FIGHT_RESTING ? FIGHT_WARNING : FIGHT_ATTACKING;
        fight->step_ticks = 0;
    }
    return true;
}

void fight_call_off(Fight *fight)
{
    fight->turn += fight->step != FIGHT_RESTING;
    fight->step = FIGHT_RESTING;
    fight->step_ticks = 0;
}

bool fight_take_hit(Fight *fight, Health health)
{
    assert(!fight_is_over(fight, health) && "a beaten boss takes no hits");
    if (++fight->hits < health.hits[fight->phase]) {
        return false;
    }
    *fight = (Fight){.phase = fight->phase + 1};
    return true;
}

bool fight_is_over(const Fight *fight, Health health)
{
    return fight->phase >= health.phase_count;
}

int fight_shown_phase(const Fight *fight, Health health)
{
    return min_int(fight->phase, health.phase_count - 1);
}

static int hits_before(Health health, int phase)
{
    int hits = 0;
    for (int earlier = 0; earlier < phase; earlier++) {
        hits += health.hits[earlier];
    }
    return hits;
}

int fight_hits_taken(const Fight *fight, Health health)
{
    return hits_before(health, fight->phase) + fight->hits;
}

int health_total(Health health)
{
    return hits_before(health, health.phase_count);
}

void fight_hash(Hash *sum, const Fight *fight)
{
    const int counts[] = {fight->phase, fight->hits, fight->turn, (int)fight->step,
                          fight->step_ticks};
    hash_ints(sum, counts, COUNT_OF(counts));
}
