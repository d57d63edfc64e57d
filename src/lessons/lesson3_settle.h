/* What lecture 3's rules (lesson3_settle.c) share with its scene and its drawing.
 *
 * The board is in the lecture's pixels, and is magnified to fill the field. */
#ifndef LESSONS_LESSON3_SETTLE_H
#define LESSONS_LESSON3_SETTLE_H

#include "collide/hex.h"
#include "core/tick_clock.h"
#include "lessons/lesson.h"

enum {
    BOARD_ZOOM = 2,
    BOARD_COLUMNS = 10,
    BOARD_ROWS = 7,
    BALL_RADIUS = 20,
    LAUNCHER_Y = 272,
    MAX_BALLS = BOARD_COLUMNS * BOARD_ROWS,
    NO_BALL = -1,
};

enum {
    KNOB_SPEED,
    KNOB_FRAME_RATE,
    KNOB_LAUNCHER
};

enum {
    PRESET_LECTURE,
    PRESET_FRAME_RATE,
    PRESET_FIRST_HIT,
    PRESET_PUSHED_IN,
    PRESET_TOO_FAST
};

typedef enum {
    SHOT_LOADED,
    SHOT_FLYING,
    SHOT_SETTLING,
    SHOT_RESTING
} ShotPhase;

typedef enum {
    NUDGE_NONE,
    NUDGE_SIDEWAYS,
    NUDGE_DOWN
} Nudge;

typedef struct {
    ShotPhase phase;
    Vec2 center, velocity;
    Vec2 stop;    /* where its flight ended */
    int hit;      /* the ball that stopped it, or NO_BALL */
    Nudge nudge;  /* the latest */
    HexCell cell; /* that it eases into */
    int moves, eased_ticks;
    int flight_ticks, waited_ticks; /* of real time */
} Shot;

typedef struct {
    Vec2 balls[MAX_BALLS];
    int ball_count;
    int shots_landed; /* they are the last of `balls` */
    Shot shot;
    Vec2 launcher;
    Grip grip;
    int gripped;       /* a ball, or NO_BALL for the launcher */
    int launcher_knob; /* as last seen */
    int frame_rate;
    int frame_sixtieths; /* of the pretend screen's next frame */
    int frame_updates;   /* how many times its last frame ran the rules */
    TickClock clock;
} SettleScene;

extern const HexGrid SETTLE_GRID;

static inline Circle ball_at(Vec2 center)
{
    return (Circle){center, BALL_RADIUS};
}

static inline Vec2 board_to_field(Vec2 position)
{
    return vec2_scale(position, BOARD_ZOOM);
}

/* How far the shot is inside the ball that it overlaps most. */
static inline float settle_depth(const SettleScene *scene)
{
    float deepest = 0.0f;
    for (int i = 0; i < scene->ball_count; i++) {
        deepest = max_float(deepest,
                            2 * BALL_RADIUS - vec2_distance(scene->shot.center, scene->balls[i]));
    }
    return deepest;
}

extern const Watch SETTLE_WATCHES[MAX_WATCHES];

void settle_draw(const void *data, const Choices *choices, float blend, DrawList *list);
void settle_xray(const void *data, const Choices *choices, Xray *shapes);
void settle_explain(const void *data, const Choices *choices, Explanation *out);

/* The rules, as the scene calls them. */
void frame_as_taught(SettleScene *scene);
int frame_improved(SettleScene *scene, int elapsed_us);
HexCell nearest_free_cell(const SettleScene *scene, Vec2 position);

#endif
