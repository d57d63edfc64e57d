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
    MAX_SHOT_POINTS = 16, /* the flattest shot bounces ten times */
};

typedef struct {
    Vec2 points[MAX_SHOT_POINTS]; /* the start, each bounce, and where it stops */
    int point_count;
    float length;
    Sweep stop;
    HexCell cell;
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

/* The shapes that a shot collides with. */
Box shot_wall(const Board *board, int wall);
Circle shot_core(Vec2 center);

Shot shot_trace(const Board *board, Vec2 from, float aim_degrees);
ShotPlace shot_place(const Shot *shot, float distance);

#endif
