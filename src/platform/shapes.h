/* Draws boxes, rings, arcs and lines with smooth edges, which SDL cannot do by itself. */
#ifndef PLATFORM_SHAPES_H
#define PLATFORM_SHAPES_H

#include "draw/draw_list.h"
#include "platform/medium.h"

/* All three work in the window's own pixels. */
Box shape_bounds(DrawKind kind, Shape shape);

/* A box that the shape fills completely. It may be empty. */
Box shape_inside(DrawKind kind, Shape shape);

/* The clip lies within the shape's bounds. */
void shape_draw(Medium medium, DrawKind kind, Shape shape, Color color, Box clip);

#endif
