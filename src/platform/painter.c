#include "platform/painter.h"

#include <stdlib.h>

#include "core/memory.h"
#include "platform/shapes.h"

enum {
    DOTS_PER_BATCH = 512
};

Painter *painter_create(Problem *problem)
{
    Painter *const painter = memory_new(1, sizeof *painter);
    if (!stamper_open(&painter->stamper, problem)) {
        painter_free(painter);
        return NULL;
    }
    return painter;
}

void painter_free(Painter *painter)
{
    if (painter != NULL) {
        stamper_close(&painter->stamper);
        free(painter->marks);
        free(painter);
    }
}

bool painter_prepare(Painter *painter, const DrawList *list, Point size, int64_t deadline_us,
                     Problem *problem)
{
    painter->marks =
        memory_grow(painter->marks, &painter->mark_capacity, list->count, sizeof(Mark));
    if (!stamper_begin(&painter->stamper, size, deadline_us, problem) ||
        !marks_make(&painter->stamper, list, painter->marks, problem)) {
        return false;
    }
    damage_begin(&painter->damage, size);
    for (size_t i = 0; i < list->count; i++) {
        const Mark *const mark = &painter->marks[i];
        damage_note(&painter->damage, mark->look, mark->bounds, mark->solid);
    }
    damage_end(&painter->damage);
    return true;
}

static void paint_dots(const DrawList *list, const DrawItem *item, float scale, Box clip,
                       Medium medium)
{
    const int size = max_int(1, round_to_int(item->dots.size * scale));
    SDL_Rect batch[DOTS_PER_BATCH];
    int count = 0;
    for (size_t i = 0; i < item->dots.count; i++) {
        const Vec2 center = vec2_scale(list->dots[item->dots.start + i], scale);
        const Box dot = box_intersection(
            (Box){(int)center.x - size / 2, (int)center.y - size / 2, size, size}, clip);
        batch[count] = (SDL_Rect){dot.x, dot.y, dot.w, dot.h};
        count += dot.w > 0;
        if (count == DOTS_PER_BATCH || i + 1 == item->dots.count) {
            medium.fill(medium.context, batch, count, item->color | 0xffU);
            count = 0;
        }
    }
}

/* box_overlaps with no branches to guess at, since every patch asks this of every mark. */
static bool touches(Box a, Box b)
{
    const int width = min_int(a.x + a.w, b.x + b.w) - max_int(a.x, b.x);
    const int height = min_int(a.y + a.h, b.y + b.h) - max_int(a.y, b.y);
    return min_int(width, height) > 0;
}

void painter_paint(const Painter *painter, const DrawList *list, Patch patch, Medium medium)
{
    for (size_t i = patch.first; i < list->count; i++) {
        const Mark *const mark = &painter->marks[i];
        if (!touches(mark->bounds, patch.box)) {
            continue;
        }
        const DrawItem *const item = &list->items[i];
        const Box clip = box_intersection(mark->bounds, patch.box);
        if (mark->impression.stamp != NULL) {
            medium.press(medium.context, mark->impression, clip);
        } else if (item->kind == DRAW_BACKDROP) { /* still loading */
            medium.fill(medium.context, &(SDL_Rect){clip.x, clip.y, clip.w, clip.h}, 1,
                        COLOR_MIDNIGHT);
        } else if (item->kind == DRAW_DOTS) {
            paint_dots(list, item, painter->stamper.scale, clip, medium);
        } else {
            shape_draw(medium, item->kind, shape_in_window(painter->stamper.scale, item),
                       item->color, clip);
        }
    }
}
