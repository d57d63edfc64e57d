/* The benchmark's crowds: square boxes that cover a tenth of a square room, and drift. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <stddef.h>

#include "collide/box.h"

enum {
    SCENE_MAX_SPEED = 4, /* pixels a tick, on each axis */
};

typedef enum {
    SCENE_UNIFORM,
    SCENE_MIXED,
    SCENE_CLUSTERED,
    SCENE_KIND_COUNT
} SceneKind;

typedef struct {
    size_t count;
    int mean_size;
    Box *boxes;
    Point *velocities;
    Box *pens; /* where each box's corner stays, so that a cluster never spreads */
} Scene;

const char *scene_name(SceneKind kind);

/* The same scene every time. */
Scene scene_make(SceneKind kind, size_t count);
void scene_free(Scene *scene);
void scene_move(Scene *scene);

#endif
