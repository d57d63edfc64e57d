/* The camera of a level that has one. It pans and zooms from the whole room down to faces.
 *
 * It is part of the state, because it decides where in the room a click lands. */
#ifndef GAMES_BEARS_CAMERA_H
#define GAMES_BEARS_CAMERA_H

#include "sim/cursor.h"

typedef struct {
    Vec2 center, previous_center;
    float scale, previous_scale;
    float wanted_scale;
    bool pulling_back; /* by itself, until the player zooms */
    bool is_waiting;   /* ... but not yet */
} Camera;

/* The part of the canvas that looks into the room. */
enum {
    CAMERA_LEFT = 24,
    CAMERA_TOP = 96,
    CAMERA_WIDTH = 1232,
    CAMERA_HEIGHT = 600,
};
extern const Box CAMERA_WINDOW;

/* Close on the middle, and pulling back to show all of the room. */
Camera camera_over(Box room);

/* Zooms about the cursor. Pans when that is at an edge, or is dragged with the second button. */
void camera_update(Camera *camera, const Cursor *cursor, Controls controls, Box room);

View camera_view(const Camera *camera, float blend);

#endif
