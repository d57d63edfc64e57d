/* The window: a 1280x720 canvas, letterboxed in whatever size it has. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "core/problem.h"
#include "host/output.h"
#include "host/placement.h"

typedef struct Window Window;

/* NULL, with the problem set, if there is no display. */
Window *window_open(Placement left, bool fullscreen, Problem *problem);

/* It cannot be closed while another thread is loading pictures for it. */
bool window_is_loading(const Window *window);
void window_close(Window *window);

/* Shows the output's frame, unless the window already does, and obeys its other wishes. */
bool window_show(Window *window, Output *output, Problem *problem);

/* Makes the next window_show draw, because the system has lost the pixels or the textures. */
void window_forget_frame(Window *window, bool textures_too);

/* From the coordinates of SDL's mouse events to the nearest pixel of the canvas. */
Point window_to_canvas(const Window *window, Point position);

/* From a share of the window's width and height. The bars come out beyond the canvas. */
Point window_share_to_canvas(const Window *window, Vec2 share);

/* Ask at each of SDL's motion events, which also come when the window opens or goes fullscreen
 * under a pointer that is lying still. False for those. */
bool window_pointer_has_moved(Window *window, Point position);

/* Call each frame. True, with the placement set, when the player has finished moving, resizing or
 * maximising the window. */
bool window_was_placed(Window *window, bool is_closing, Placement *placement);

/* Minimised or hidden. Nothing is drawn then. */
bool window_is_unseen(const Window *window);

/* Whether the latest frame could not be shown, because a browser is still fetching its pictures. */
bool window_awaits_pictures(const Window *window);

/* Returns the time since the last frame began. */
int64_t window_begin_frame_us(Window *window);

/* Returns the time until the display's next frame is due. */
int64_t window_end_frame_us(Window *window);

#endif
