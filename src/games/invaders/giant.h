/* A giant, and the questions that can be asked of one. giant_fight.h is what changes it.
 *
 * Its body is one of lecture 4's masks, like a castle. Its weak spots and guns are discs of that
 * mask which no cork can chip. In a wave with no giant, nothing is hit and nothing strikes. */
#ifndef GAMES_INVADERS_GIANT_H
#define GAMES_INVADERS_GIANT_H

#include "collide/chip.h"
#include "collide/circle.h"
#include "collide/walk.h"
#include "games/invaders/giant_kinds.h"
#include "sim/fight.h"

enum {
    GIANT_WORDS = MASK_WORDS_PER_ROW(GIANT_WIDTH) * GIANT_HEIGHT,
    GIANT_FALL_TICKS = 60,
    MAX_LANES = 16,
};

/* The part that was last cut off. It is only for show. */
typedef struct {
    Point corner; /* the giant's, at that moment */
    int ticks_left;
    uint64_t words[GIANT_WORDS];
} Offcut;

typedef struct {
    GiantKind kind;
    Fight fight;
    float degrees; /* along its path */
    Point corner, previous;
    int aim_x;    /* of the attack under way */
    int aim_side; /* 1, or -1 if its lanes run from right to left */
    int flinch_ticks;
    int first_covers[MAX_FIGHT_PHASES]; /* before any digging; only for show */
    uint64_t words[GIANT_WORDS];
    Offcut offcut;
} Giant;

typedef enum {
    GIANT_PART_BODY,
    GIANT_PART_METAL, /* a gun, or the weak spot of a later phase */
    GIANT_PART_SPOT,
} GiantPart;

/* One lane of an attack. It hurts after `starts_in` more ticks, and no longer after `ends_in`. */
typedef struct {
    Box box;
    int beat; /* from 1 */
    int starts_in, ends_in;
} Lane;

typedef struct {
    Lane items[MAX_LANES];
    int count;
} Lanes;

const GiantTraits *giant_traits(const Giant *giant);

/* There is one, and it is not beaten. */
bool giant_stands(const Giant *giant);

Box giant_bounds(const Giant *giant);
Mask giant_mask(const Giant *giant);

/* Detection: the first solid pixel on a path across the canvas. */
WalkHit giant_first_hit(const Giant *giant, Vec2 from, Vec2 to);

/* Every lane that has been warned of and is not yet over. */
Lanes giant_lanes(const Giant *giant);

/* Adds nothing in a wave with no giant. */
void giant_hash(Hash *sum, const Giant *giant);

/* The rest are only for a giant that stands. */

const GiantPhase *giant_phase(const Giant *giant);

/* What is left, rounded up. */
int giant_health_percent(const Giant *giant);

/* The fewest pixels to dig through, straight up, to reach that phase's weak spot. */
int giant_cover(const Giant *giant, int phase);

/* What that pixel is made of, if it is solid. */
GiantPart giant_part_at(const Giant *giant, Point local);

/* The attack of this turn, whether it is still to come or under way. */
const Attack *giant_attack(const Giant *giant);
int attack_length_ticks(const Attack *attack);

/* Where its corner will be in so many ticks, if the phase lasts. */
Point giant_corner_in(const Giant *giant, int ticks);

/* On the canvas, in so many ticks: the place to aim at. */
Circle giant_weak_spot_in(const Giant *giant, int ticks);

/* FROM_THE_SPOT is a gun that it always has. */
bool giant_has_gun(const Giant *giant, int gun);
Circle giant_gun(const Giant *giant, int gun);

#endif
