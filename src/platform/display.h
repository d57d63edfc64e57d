/* Gets frames onto a window: through the GPU if there is a real one, and otherwise by painting only
 * what has changed into the window's own pixels. */
#ifndef PLATFORM_DISPLAY_H
#define PLATFORM_DISPLAY_H

#include "platform/painter.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL without a GPU */
    SDL_Surface *canvas;    /* only if the window keeps its pixels in a format of its own */
    Painter *painter;
    Point size;
    bool is_intact; /* the window still shows the last frame */
} Display;

/* Makes the window, hidden. Close the display even if this fails. */
bool display_open(Display *display, const char *title, Box box, Problem *problem);
void display_close(Display *display);

/* Fails if a picture cannot be loaded. stamper.h explains the deadline. */
bool display_show(Display *display, const DrawList *frame, int64_t deadline_us, Problem *problem);

/* The largest part of a window of this size that has the canvas's shape. */
Box display_letterbox(int width, int height);

#endif
