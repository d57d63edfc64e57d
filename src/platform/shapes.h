/* Draws boxes, rings, arcs and lines with smooth edges, which SDL cannot do by itself. */
#ifndef PLATFORM_SHAPES_H
#define PLATFORM_SHAPES_H

#include <SDL.h>

#include "draw/draw_list.h"

/* `shape` and `clip` are in the renderer's own pixels. */
void shape_draw(SDL_Renderer *renderer, DrawKind kind, Shape shape, Color color, Box clip);

#endif
