/* Lecture 3: where a shot goes, and where it settles.
 *
 * The whole flight is worked out at once. The guide, the bots and the shot itself all call
 * shot_trace, so they cannot disagree. */
#ifndef GAMES_BUBBLES_SHOT_H
#define GAMES_BUBBLES_SHOT_H

#include "collide/sweep.h"
#include "games/bubbles/board.h"

enum {
    SHOT_WALLS = 3,       /* left, right and ceiling */
    MAX_SHOT_POINTS = 24, /* without pegs, the flattest shot bounces ten times */
};

typedef struct {
    Vec2 point, normal; /* on what the shot bounced off */
    bool is_off_peg;
} Bounce;

typedef struct {
    Vec2 points[MAX_SHOT_POINTS];    /* the start, each bounce, and where it stops */
    Bounce bounces[MAX_SHOT_POINTS]; /* at each of those points but the first and the last */
    int point_count;
    float length;
    Sweep stop;
    HexCell cell; /* always free; it can hold the bubble, unless pegs have worn the shot out */
} Shot;

typedef struct {
    Vec2 position;
    Vec2 direction;
    int bounces; /* so far */
} ShotPlace;

Vec2 shot_launcher(const Board *board);

/* An aim is in degrees clockwise from straight up. */
Vec2 shot_direction(float aim_degrees);
float shot_aim_at(const Board *board, Point pointer);

/* Where to point, `reach` pixels from the launcher, to take this aim. */
Point shot_pointer(const Board *board, float aim_degrees, float reach);

/* The shapes that a shot collides with. */
Box shot_wall(const Board *board, int wall);
Box shot_floor(const Board *board); /* only a peg can send a shot down to it */
Circle shot_core(Vec2 center);
Circle shot_peg(Vec2 center);

Shot shot_trace(const Board *board, Vec2 from, float aim_degrees);
ShotPlace shot_place(const Shot *shot, float distance);

#endif
