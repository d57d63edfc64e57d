/* Puts the window on the desktop, and follows where the player takes it. */
#ifndef PLATFORM_DESKTOP_H
#define PLATFORM_DESKTOP_H

#include <SDL.h>

#include "host/placement.h"

typedef struct {
    Placement settled;
    Placement latest; /* its box may be a maximised one */
    int64_t latest_since_us;
} PlacementWatch;

/* False for a web page, which only its tab can close. */
bool desktop_can_quit(void);

/* Where to open a window that was left in this box, given the screens that there are now. */
Box desktop_opening_box(Box left);

/* Shows a window that was created, hidden, in the placement's box. */
PlacementWatch desktop_show(SDL_Window *window, Placement placement);

/* Call each frame. True when `settled` has changed, which waits until the window has lain still
 * for a moment, unless it is closing. */
bool desktop_follow(PlacementWatch *watch, SDL_Window *window, bool is_closing);

void desktop_set_fullscreen(SDL_Window *window, bool fullscreen);

/* With no GPU: shows these parts of `painted`, which is the window's own surface or one of the
 * same size in SDL_PIXELFORMAT_RGB888. */
void desktop_send(SDL_Window *window, SDL_Surface *painted, SDL_Rect rects[], int count);

#endif
