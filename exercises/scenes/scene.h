/* What each lecture's scene provides, and the drawing that they share.
 *
 * A scene is played twice over, on the same keys: once with the student's function, and once, as
 * its ghost, with the solution. It must survive any answer. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "calls.h"
#include "draw/draw_list.h"
#include "jobs.h"

enum {
    SCENE_WIDTH = 800,
    SCENE_HEIGHT = 600,
};

typedef struct {
    int tick;        /* from 0 */
    Point arrows;    /* each -1, 0 or 1 */
    bool is_steered; /* until an arrow key is pressed, the scene plays itself */
} Turn;

/* `state` is plain data, `state_size` bytes that start as zeros. */
typedef struct {
    const char *title;
    const char *steering; /* what the arrow keys do, or NULL */
    size_t state_size;
    void (*step)(void *state, Turn turn, Calls *calls);
    Words (*describe)(const void *state, Job job);
    void (*draw)(const void *state, Job job, DrawList *list);
    void (*draw_ghost)(const void *state, Job job, DrawList *list); /* faintly, over the other */
} Scene;

extern const Scene BEARS_SCENE, BOXES_SCENE, BALLS_SCENE, SHIELDS_SCENE, CHASE_SCENE;

extern const TextStyle SCENE_LABEL;

FORMATS_LIKE_PRINTF(1) Words words_of(const char *format, ...);

/* Draws the image, or points to where it has gone, or says that it is nowhere. */
void scene_draw_actor(DrawList *list, Image image);

/* A white outline that stays clear although the rest of the ghost is faint. */
void scene_mark_ghost(DrawList *list, Box box, float corner_radius);

#endif
