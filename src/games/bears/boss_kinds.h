/* The bosses, as rows of a table. Each phase of a fight is data: where the boss goes, what guards
 * its weak spot, and the trick that it plays. Stored replays rely on every number. */
#ifndef GAMES_BEARS_BOSS_KINDS_H
#define GAMES_BEARS_BOSS_KINDS_H

#include "core/vec2.h"
#include "games/bears/kinds.h"
#include "sim/fight.h"

enum {
    BOSS_RADIUS = 76,
    BOSS_WALL_GAP = 100, /* it keeps this clear of the walls, so that bears can get all round it */
};

typedef enum {
    BOSS_JACK,
    BOSS_ROBOT,
    BOSS_ADMIRAL,
    BOSS_KING,
    BOSS_OWL,
    BOSS_SANDMAN,
    BOSS_KIND_COUNT,
} BossKind;

/* The frames of every boss's strip. */
typedef enum {
    BOSS_FACE_IDLE,
    BOSS_FACE_WARNING,
    BOSS_FACE_HURT,
    BOSS_FACE_BEATEN,
} BossFace;

typedef enum {
    TRICK_NONE,
    TRICK_THROW, /* more bears into the room */
    TRICK_BLOW,  /* the bears near it away */
    TRICK_GULP,  /* any pot near it */
    TRICK_COUNT,
} Trick;

/* What a phase does not use is zero. */
typedef struct {
    const char *advice; /* shown as it begins; the first phase has the level's hint instead */
    Vec2 sway;          /* how far to each side its figure of eight goes */
    int lap_ticks;
    float spot_turn;            /* degrees a tick */
    int open_ticks, shut_ticks; /* of the weak spot's lid */
    float shield_degrees;       /* how much of the way round the shield reaches */
    float shield_turn;          /* degrees a tick */
    Trick trick;
    int rest_ticks; /* between one trick and the warning of the next */
    BearKind thrown;
} BossPhase;

typedef struct {
    const char *id; /* in a level file */
    const char *name;
    Picture picture;
    Health health;
    BossPhase phases[MAX_FIGHT_PHASES];
} KindOfBoss;

extern const KindOfBoss BOSS_KINDS[BOSS_KIND_COUNT];

bool boss_kind_throws(const KindOfBoss *kind, BearKind bear);

#endif
