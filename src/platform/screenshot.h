/* Saves a frame as a 1280x720 PNG. It needs no window. */
#ifndef PLATFORM_SCREENSHOT_H
#define PLATFORM_SCREENSHOT_H

#include "core/problem.h"
#include "draw/draw_list.h"

bool screenshot_save(const DrawList *list, const char *path, Problem *problem);

#endif
