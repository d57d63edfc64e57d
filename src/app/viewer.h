/* The controls for watching a replay: pause, speed and seeking, on every device.
 *
 * Here is what they remember. replay_controls.h works them, and replay_bar.h draws them. */
#ifndef APP_VIEWER_H
#define APP_VIEWER_H

#include "sim/game.h"

enum {
    SLOWEST_DOUBLINGS = -2,
    FASTEST_DOUBLINGS = 2,
};

/* Starts as {0}. */
typedef struct {
    char owner[TITLE_SIZE]; /* the player's name, or else the file's */
    int doublings;          /* of the speed: -1 is half */
    Point pointer;
    bool is_dragging;
    int held_way; /* -1 while a control is held to wind back, and 1 to wind on */
    int held_ticks;
    int stick_way;
} Viewer;

#endif
