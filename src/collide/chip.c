#include "collide/chip.h"

/* The part of the mask between these edges, which may lie beyond what an int holds. */
static Box clipped(MaskRows rows, double left, double top, double right, double bottom)
{
    const Box box = box_from_edges(fmax(left, 0.0), fmax(top, 0.0), right, bottom);
    return box_intersection(box, (Box){.w = rows.width, .h = rows.height});
}

/* 1 if that changed the pixel, otherwise 0. */
static int change(MaskRows rows, Point pixel, bool solid)
{
    const Mask mask = {.width = rows.width, .height = rows.height, .words = rows.words};
    const bool was_solid = mask_is_solid(&mask, pixel);
    mask_set(rows.words, rows.width, pixel, solid);
    return was_solid != solid;
}

static int change_box(MaskRows rows, Box box, bool solid)
{
    const Box area = box_intersection(box, (Box){.w = rows.width, .h = rows.height});
    int changed = 0;
    for (int y = area.y; y < box_bottom(area); y++) {
        for (int x = area.x; x < box_right(area); x++) {
            changed += change(rows, (Point){x, y}, solid);
        }
    }
    return changed;
}

static Box crater_area(MaskRows rows, Point center, double radius)
{
    if (radius < 0.0) {
        return (Box){0};
    }
    return clipped(rows, center.x - radius, center.y - radius, center.x + radius + 1.0,
                   center.y + radius + 1.0);
}

static bool is_within(Point pixel, Point center, int radius)
{
    const int64_t dx = (int64_t)pixel.x - center.x;
    const int64_t dy = (int64_t)pixel.y - center.y;
    return dx * dx + dy * dy <= (int64_t)radius * radius;
}

int chip_crater(MaskRows rows, Point center, int radius)
{
    const Box area = crater_area(rows, center, radius);
    int gone = 0;
    for (int y = area.y; y < box_bottom(area); y++) {
        for (int x = area.x; x < box_right(area); x++) {
            const Point pixel = {x, y};
            if (is_within(pixel, center, radius)) {
                gone += change(rows, pixel, false);
            }
        }
    }
    return gone;
}

int chip_box(MaskRows rows, Box box)
{
    return change_box(rows, box, false);
}

int chip_fill_box(MaskRows rows, Box box)
{
    return change_box(rows, box, true);
}
