#include "sim/fight.h"

#include "core/array.h"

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

bool fight_take_hit(Fight *fight, int hits_in_phase)
{
    if (++fight->hits < hits_in_phase) {
        return false;
    }
    *fight = (Fight){.phase = fight->phase + 1};
    return true;
}

void fight_hash(Hash *sum, const Fight *fight)
{
    const int counts[] = {fight->phase, fight->hits, fight->turn, (int)fight->step,
                          fight->step_ticks};
    hash_ints(sum, counts, COUNT_OF(counts));
}
