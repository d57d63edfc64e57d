#include "draw/xray.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"

void xray_free(Xray *xray)
{
    free(xray->shapes);
    *xray = (Xray){0};
}

static void add(Xray *xray, Box bounds, XrayShape shape)
{
    if (xray->count < MAX_XRAY_SHAPES && box_overlaps(bounds, xray->visible)) {
        xray->shapes = memory_grow(xray->shapes, &xray->capacity, xray->count + 1, sizeof shape);
        xray->shapes[xray->count++] = shape;
    }
}

static void add_pointing(Xray *xray, XrayKind kind, Vec2 from, Vec2 vector)
{
    const Box bounds = circle_bounds((Circle){from, vec2_length(vector)});
    add(xray, bounds, (XrayShape){.kind = kind, .from = from, .vector = vector});
}

void xray_box(Xray *xray, Box box)
{
    add(xray, box, (XrayShape){.kind = XRAY_BOX, .box = box});
}

void xray_circle(Xray *xray, Circle circle)
{
    add(xray, circle_bounds(circle), (XrayShape){.kind = XRAY_CIRCLE, .circle = circle});
}

void xray_mask(Xray *xray, const Mask *mask, Point top_left)
{
    const Box box = {top_left.x, top_left.y, mask->width, mask->height};
    add(xray, box, (XrayShape){.kind = XRAY_MASK, .box = box, .mask = *mask});
}

void xray_velocity(Xray *xray, Vec2 position, Vec2 velocity)
{
    if (!vec2_is_zero(velocity)) {
        add_pointing(xray, XRAY_VELOCITY, position, velocity);
    }
}

void xray_overlap(Xray *xray, Box overlap)
{
    add(xray, overlap, (XrayShape){.kind = XRAY_OVERLAP, .box = overlap});
}

void xray_contact(Xray *xray, Vec2 point, Vec2 normal)
{
    add_pointing(xray, XRAY_CONTACT, point, normal);
}

void xray_target(Xray *xray, Vec2 chaser, Vec2 target)
{
    add_pointing(xray, XRAY_TARGET, chaser, vec2_subtract(target, chaser));
}

void xray_grid(Xray *xray, GridCells cells)
{
    add(xray, xray->visible, (XrayShape){.kind = XRAY_CELLS, .cells = cells});
}

void xray_round_cell(Xray *xray, Circle cell)
{
    add(xray, circle_bounds(cell), (XrayShape){.kind = XRAY_CELLS, .circle = cell});
}

void xray_note(Xray *xray, Box area, const char *format, ...)
{
    const bool smallest =
        box_is_empty(xray->noted) || area.w + area.h < xray->noted.w + xray->noted.h;
    if (smallest && box_contains(area, xray->pointer)) {
        xray->noted = area;
        va_list values;
        va_start(values, format);
        vsnprintf(xray->note, sizeof xray->note, format, values);
        va_end(values);
    }
}

void xray_ball(Xray *xray, const char *name, Circle circle, Vec2 velocity)
{
    xray_circle(xray, circle);
    xray_velocity(xray, circle.center, velocity);
    xray_note(xray, circle_bounds(circle),
              "%s\ncentre   %.1f, %.1f\nvelocity %.2f, %.2f\nradius   %.1f", name,
              (double)circle.center.x, (double)circle.center.y, (double)velocity.x,
              (double)velocity.y, (double)circle.radius);
}
