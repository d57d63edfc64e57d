/* The giants, which are Toy Invaders' bosses, as rows of a table. Places on one are measured from
 * the top-left corner of its picture. Stored replays rely on every number, and on the masks. */
#ifndef GAMES_INVADERS_GIANT_KINDS_H
#define GAMES_INVADERS_GIANT_KINDS_H

#include "collide/box.h"
#include "draw/color.h"
#include "draw/picture.h"
#include "sim/fight.h"

enum {
    GIANT_WIDTH = 448,
    GIANT_HEIGHT = 224,
    GIANT_SPOT_RADIUS = 19,
    GIANT_GUN_RADIUS = 16,
    MAX_GIANT_GUNS = 4,
    MAX_PHASE_ATTACKS = 4,
    FROM_THE_SPOT = -1, /* in place of a gun, for an attack that no cut can stop */
};

typedef enum {
    GIANT_NONE,
    GIANT_BUNNY,
    GIANT_OCTOPUS,
    GIANT_DRAGON,
    GIANT_ENGINE,
    GIANT_MOON,
    GIANT_KIND_COUNT,
} GiantKind;

/* An attack divides the floor into lanes. `pattern` has a character for each: a dot is safe, and a
 * digit is the beat on which that lane is struck. The middle one is laid over a bear. */
typedef struct {
    const char *cry; /* shown during the warning */
    const char *pattern;
    int lane_width;
    int gun;
    int warning_ticks;
    int beat_ticks;
    bool repeats; /* from wall to wall */
    bool is_beam; /* which lingers, where a thrown thing only splashes */
} Attack;

typedef struct {
    Point spot; /* the weak one */
    float pace; /* along its path, in degrees a tick */
    int rest_ticks;
    const Attack *attacks[MAX_PHASE_ATTACKS]; /* in turn, up to the first NULL */
} GiantPhase;

typedef struct {
    const char *id; /* in a level file */
    const char *name;
    Picture picture;
    Color color; /* of its crumbs and beams */
    Point sway;  /* how far it goes to each side, and down */
    int bobs;    /* down and up, in one lap from side to side */
    int gun_count;
    Point guns[MAX_GIANT_GUNS];
    Health health;
    GiantPhase phases[MAX_FIGHT_PHASES];
} GiantTraits;

extern const GiantTraits GIANT_KINDS[GIANT_KIND_COUNT];

#endif
