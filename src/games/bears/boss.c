#include "games/bears/boss.h"

#include <stdio.h>

#include "core/angle.h"
#include "core/array.h"

const KindOfBoss *boss_kind(const Boss *boss)
{
    return &BOSS_KINDS[boss->kind];
}

const BossPhase *boss_phase(const Boss *boss)
{
    return &boss_kind(boss)->phases[fight_shown_phase(&boss->fight, boss_kind(boss)->health)];
}

int boss_hits_taken(const Boss *boss)
{
    return fight_hits_taken(&boss->fight, boss_kind(boss)->health);
}

bool boss_is_beaten(const Boss *boss)
{
    return fight_is_over(&boss->fight, boss_kind(boss)->health);
}

Circle boss_body(const Boss *boss)
{
    return (Circle){boss->center, BOSS_RADIUS};
}

Circle boss_weak_spot(const Boss *boss)
{
    const Vec2 spoke = vec2_scale(angle_direction(boss->spot_degrees), BOSS_RADIUS);
    return (Circle){vec2_add(boss->center, spoke), BOSS_SPOT_RADIUS};
}

Circle boss_trick_range(const Boss *boss)
{
    return (Circle){boss->center, BOSS_TRICK_RANGE};
}

Box boss_roaming_area(Box room)
{
    return box_grown(room, -(BOSS_RADIUS + BOSS_WALL_GAP));
}

float boss_shield_degrees(const Boss *boss)
{
    return boss_phase(boss)->shield_turn * (float)boss->phase_ticks;
}

static bool is_spot_shielded(const Boss *boss)
{
    const float apart = angle_of(angle_direction(boss->spot_degrees - boss_shield_degrees(boss)));
    return fabsf(apart) < boss_phase(boss)->shield_degrees / 2.0f;
}

/* The lid starts shut. This counts up to 0 while it is, and on from there while it is open. */
static int lid_open_ticks(const Boss *boss)
{
    const BossPhase *const phase = boss_phase(boss);
    return boss->phase_ticks % (phase->shut_ticks + phase->open_ticks) - phase->shut_ticks;
}

bool boss_lid_is_shut(const Boss *boss)
{
    return boss_phase(boss)->shut_ticks > 0 && lid_open_ticks(boss) < 0;
}

float boss_lid_share_left(const Boss *boss)
{
    const BossPhase *const phase = boss_phase(boss);
    if (phase->shut_ticks == 0) {
        return 1.0f;
    }
    const float ticks = (float)lid_open_ticks(boss);
    return ticks < 0.0f ? -ticks / (float)phase->shut_ticks
                        : 1.0f - ticks / (float)phase->open_ticks;
}

static bool is_awake(const Boss *boss)
{
    return boss->dazed_ticks == 0 && !boss_is_beaten(boss);
}

bool boss_is_open(const Boss *boss)
{
    return is_awake(boss) && !boss_lid_is_shut(boss) && !is_spot_shielded(boss);
}

int boss_trick_age_ticks(const Boss *boss)
{
    return boss->fight.step_ticks - (boss->fight.step == FIGHT_WARNING ? BOSS_WARNING_TICKS : 0);
}

static bool has_trick_ready(const Boss *boss)
{
    return is_awake(boss) && boss_phase(boss)->trick != TRICK_NONE;
}

bool boss_is_warning(const Boss *boss)
{
    return has_trick_ready(boss) && boss->fight.step == FIGHT_WARNING;
}

bool boss_is_playing_trick(const Boss *boss)
{
    return has_trick_ready(boss) && boss->fight.step == FIGHT_ATTACKING;
}

int boss_stars_for(const BossPlan *plan, int pots_left)
{
    return 1 + (pots_left >= plan->spare_pots[0]) + (pots_left >= plan->spare_pots[1]);
}

int boss_stars(const Boss *boss, const BossPlan *plan, int pots_left)
{
    return boss_is_beaten(boss) ? boss_stars_for(plan, pots_left) : 0;
}

void boss_summarize(const Boss *boss, const BossPlan *plan, int pots_left, Status *status)
{
    const int stars = boss_stars(boss, plan, pots_left);
    if (stars == 0) {
        snprintf(status->summary, sizeof status->summary, "%d of %d hits landed",
                 boss_hits_taken(boss), health_total(boss_kind(boss)->health));
    } else if (stars < MAX_STARS) {
        snprintf(status->summary, sizeof status->summary, "Pots left: %d; the next star is %d",
                 pots_left, plan->spare_pots[stars - 1]);
    } else {
        snprintf(status->summary, sizeof status->summary, "%s is beaten!", boss_kind(boss)->name);
    }
}

void boss_hash(Hash *sum, const Boss *boss)
{
    const int phase = fight_shown_phase(&boss->fight, boss_kind(boss)->health);
    const int counts[] = {boss_hits_taken(boss), phase, boss->phase_ticks, boss->awake_ticks,
                          boss->dazed_ticks};
    hash_ints(sum, counts, COUNT_OF(counts));
    hash_vec2(sum, boss->center);
    hash_float(sum, boss->spot_degrees);
}
