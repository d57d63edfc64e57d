/* Where a game's own pixels land on the canvas: a camera. */
#ifndef DRAW_VIEW_H
#define DRAW_VIEW_H

#include "collide/box.h"

enum {
    CANVAS_WIDTH = 1280,
    CANVAS_HEIGHT = 720,
};

typedef struct {
    Vec2 offset; /* where the game's (0, 0) lands */
    float scale;
    Box clip; /* nothing is drawn outside this part of the canvas */
} View;

static inline View view_whole_canvas(void)
{
    return (View){.scale = 1.0f, .clip = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}};
}

static inline Vec2 view_to_canvas(View view, Vec2 position)
{
    return vec2_add(vec2_scale(position, view.scale), view.offset);
}

static inline Vec2 view_from_canvas(View view, Vec2 position)
{
    return vec2_scale(vec2_subtract(position, view.offset), 1.0f / view.scale);
}

/* The part of the game that shows. */
static inline Box view_visible(View view)
{
    const Vec2 center = view_from_canvas(view, box_center(view.clip));
    return box_around(center, (int)((float)view.clip.w / view.scale) + 2,
                      (int)((float)view.clip.h / view.scale) + 2);
}

#endif
