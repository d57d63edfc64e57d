/* Turns a frame into a 1280x720 PNG. It needs no window. */
#ifndef PLATFORM_SCREENSHOT_H
#define PLATFORM_SCREENSHOT_H

#include "core/problem.h"
#include "draw/draw_list.h"

/* `png` starts empty, and is the caller's to free. */
bool screenshot_take(const DrawList *list, TextBuffer *png, Problem *problem);

#endif
