/* The types that the exercises use, and the functions to fill in. As on the screen, y grows
 * downwards. */
#ifndef EXERCISES_H
#define EXERCISES_H

#include <math.h>
#include <stdbool.h>

enum {
    SHIELD_MAX_SIZE = 8
};

typedef struct {
    int x, y;
} Point;

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    int x, y, w, h;
} Box;

typedef struct {
    Vec2 center;
    float radius;
} Circle;

typedef struct {
    int x, width, velocity;
} Bear;

typedef struct {
    int frame, elapsed_ms;
} Timer;

typedef struct {
    Point position;
    int width, height;
    char cells[SHIELD_MAX_SIZE][SHIELD_MAX_SIZE];
} Shield;

Bear bounce_off_walls(Bear bear, int window_width);
Box frame_rectangle(int frame, int columns, int size);
Timer advance_timer(Timer timer, int passed_ms, int frame_ms);
bool boxes_overlap(Box a, Box b);
Box overlap_rectangle(Box a, Box b);
bool circles_touch(Circle a, Circle b);
int nearest_ball(Vec2 shot, const Vec2 *balls, int count);
float time_to_ceiling(Circle ball, float motion_y);
bool shield_is_hit(const Shield *shield, Point missile);
int first_solid_row(const char *column, int from, int to);
Vec2 chase_step(Vec2 chaser, Vec2 target, float speed);
int round_to_pixel(float position);

#endif
