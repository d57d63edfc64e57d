/* A boss, and the questions that can be asked of one. boss_fight.h is what changes it.
 *
 * Its body and its weak spot are both circles (lecture 3). Only ask in a level that has one. */
#ifndef GAMES_BEARS_BOSS_H
#define GAMES_BEARS_BOSS_H

#include "core/hash.h"
#include "games/bears/level.h"

enum {
    BOSS_SPOT_RADIUS = 28,
    BOSS_DAZED_TICKS = 110, /* longer than most chains, so that one chain is one hit */
    BOSS_WARNING_TICKS = 60,
    BOSS_TRICK_TICKS = 30,
    BOSS_TRICK_RANGE = 250,
};

typedef struct {
    BossKind kind;
    Vec2 center, previous;
    Fight fight;     /* its attacks are its tricks */
    int phase_ticks; /* since the phase began, not counting those spent dazed */
    int awake_ticks; /* since it was last dazed; stands for the fight's clock in the hash */
    int dazed_ticks; /* left after a hit, in which it does nothing and cannot be hit again */
    float spot_degrees;
} Boss;

const KindOfBoss *boss_kind(const Boss *boss);
const BossPhase *boss_phase(const Boss *boss);
int boss_hits_taken(const Boss *boss);
bool boss_is_beaten(const Boss *boss);

Circle boss_body(const Boss *boss);
Circle boss_weak_spot(const Boss *boss);
Circle boss_trick_range(const Boss *boss);

/* Where a boss's centre may be. */
Box boss_roaming_area(Box room);

/* The way that the middle of its shield faces. */
float boss_shield_degrees(const Boss *boss);

bool boss_lid_is_shut(const Boss *boss);

/* How much is left, from 1 to 0, of the time until the lid next opens or shuts. */
float boss_lid_share_left(const Boss *boss);

/* Whether a blast on the weak spot would count now. */
bool boss_is_open(const Boss *boss);

/* How long it has been playing its trick. During the warning, this counts up to 0 from below. */
int boss_trick_age_ticks(const Boss *boss);
bool boss_is_warning(const Boss *boss);
bool boss_is_playing_trick(const Boss *boss);

/* The stars for beating it with so many pots left. */
int boss_stars_for(const BossPlan *plan, int pots_left);

/* The same, but none until it is beaten. */
int boss_stars(const Boss *boss, const BossPlan *plan, int pots_left);

/* Says how the fight went, and what the next star would take. */
void boss_summarize(const Boss *boss, const BossPlan *plan, int pots_left, Status *status);

void boss_hash(Hash *sum, const Boss *boss);

#endif
