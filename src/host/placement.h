/* Where the window is on the desktop, and where it should open. */
#ifndef HOST_PLACEMENT_H
#define HOST_PLACEMENT_H

#include "collide/box.h"

enum {
    SMALLEST_WINDOW_WIDTH = 320,
    SMALLEST_WINDOW_HEIGHT = 180,
    DESKTOP_REACH = 100000, /* no position or size is beyond this */
};

typedef struct {
    Box box; /* when neither maximised nor fullscreen; empty if the window has never been left */
    bool maximised;
} Placement;

bool placements_equal(Placement a, Placement b);

/* The box that was left, brought wholly onto the screen that has most of it. If no screen has any,
 * or there is no such box, it goes in the middle of the first screen. */
Box placement_on_screens(Box left, const Box *screens, int screen_count);

#endif
