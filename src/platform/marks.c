#include "platform/marks.h"

#include "core/angle.h"
#include "platform/shapes.h"

typedef enum {
    TURN_LARGE_IMAGES,
    TURN_TEXT_AND_SHAPES,
    TURN_SMALL_IMAGES,
    TURN_COUNT,
} Turn;

static Box turned_bounds(Box box, float degrees)
{
    const Vec2 way = angle_direction(degrees);
    const Vec2 size = {(float)box.w, (float)box.h};
    const int margin = 4;
    return box_around(box_center(box),
                      (int)(size.x * fabsf(way.x) + size.y * fabsf(way.y)) + margin,
                      (int)(size.x * fabsf(way.y) + size.y * fabsf(way.x)) + margin);
}

static Mark stamp_mark(const Stamper *stamper, const DrawItem *item, Stamp *stamp, Vec2 center)
{
    const Box box = box_around(vec2_scale(center, stamper->scale), stamp->width, stamp->height);
    const bool can_turn = item->kind == DRAW_IMAGE && !box_is_empty(box);
    const float degrees = can_turn ? item->image.degrees : 0.0f;
    const Uint8 opacity = (Uint8)item->color;
    const Box ink = {box.x + stamp->ink.x, box.y + stamp->ink.y, stamp->ink.w, stamp->ink.h};
    Mark mark = {.bounds = degrees != 0.0f ? turned_bounds(box, degrees) : ink,
                 .look = stamp->key,
                 .impression = {stamp, {box.x, box.y}, degrees, opacity}};
    if (stamp->is_opaque && opacity == UINT8_MAX && degrees == 0.0f) {
        mark.solid = box;
    }
    hash_int(&mark.look, box.x);
    hash_int(&mark.look, box.y);
    hash_float(&mark.look, degrees);
    return mark;
}

static Mark text_mark(Stamper *stamper, const DrawItem *item, const char *text)
{
    const Label *const label = &item->label;
    Stamp *const stamp = stamper_text(stamper, &label->style, text);
    const float half_width = (float)stamp->width / 2.0f / stamper->scale;
    const float to_center[] = {[ALIGN_LEFT] = half_width, [ALIGN_RIGHT] = -half_width};
    return stamp_mark(stamper, item, stamp,
                      vec2_add(label->position, (Vec2){to_center[label->style.align], 0.0f}));
}

Shape shape_in_window(float scale, const DrawItem *item)
{
    Shape shape = item->shape;
    shape.center = vec2_scale(shape.center, scale);
    shape.reach = vec2_scale(shape.reach, scale);
    shape.radius *= scale;
    shape.thickness *= scale;
    return shape;
}

static Mark shape_mark(const Stamper *stamper, const DrawItem *item)
{
    const Shape shape = shape_in_window(stamper->scale, item);
    Mark mark = {.bounds = shape_bounds(item->kind, shape), .look = HASH_START};
    if ((Uint8)item->color == UINT8_MAX) {
        mark.solid = shape_inside(item->kind, shape);
    }
    hash_int(&mark.look, (int)item->kind);
    hash_bytes(&mark.look, &shape, sizeof shape);
    return mark;
}

static Mark dots_mark(const DrawList *list, const DrawItem *item, Box clip)
{
    Mark mark = {.bounds = clip, .look = HASH_START};
    hash_float(&mark.look, item->dots.size);
    hash_bytes(&mark.look, list->dots + item->dots.start, item->dots.count * sizeof(Vec2));
    return mark;
}

static Box scaled_clip(const Stamper *stamper, Box clip)
{
    const Point corner =
        point_nearest(vec2_scale(point_to_vec2((Point){clip.x, clip.y}), stamper->scale));
    const Point size = stamper_scale_size(stamper, point_to_vec2((Point){clip.w, clip.h}));
    return (Box){corner.x, corner.y, size.x, size.y};
}

static void clip_mark(const Stamper *stamper, const DrawItem *item, Mark *mark)
{
    const Box clip = scaled_clip(stamper, item->clip);
    mark->bounds = box_intersection(mark->bounds, clip);
    mark->solid = box_intersection(mark->solid, clip);
    hash_word(&mark->look, item->color);
    hash_bytes(&mark->look, &mark->bounds, sizeof mark->bounds);
}

/* The last frame's room stands in for one that is late. Failing that, the mark has no stamp. */
static Mark stand_in_for(Stamper *stamper, const DrawItem *item)
{
    const Point size = stamper_scale_size(stamper, item->image.size);
    Stamp *const last = stamps_find(&stamper->stamps, stamper->room);
    if (last != NULL && last->width == size.x) {
        return stamp_mark(stamper, item, last, item->image.center);
    }
    const Box box = box_around(vec2_scale(item->image.center, stamper->scale), size.x, size.y);
    return (Mark){.bounds = box, .solid = box, .look = HASH_START};
}

static bool mark_item(Stamper *stamper, const DrawList *list, const DrawItem *item, Mark *mark,
                      Problem *problem)
{
    if (draw_item_is_image(item) || item->kind == DRAW_MASK) {
        const bool is_mask = item->kind == DRAW_MASK;
        Stamp *const stamp =
            is_mask ? stamper_mask(stamper, item, problem) : stamper_image(stamper, item, problem);
        if (stamp == NULL) {
            return false;
        }
        *mark = stamp == &stamper->late && item->kind == DRAW_BACKDROP
                    ? stand_in_for(stamper, item)
                    : stamp_mark(stamper, item, stamp,
                                 is_mask ? item->cutout.center : item->image.center);
    } else if (item->kind == DRAW_TEXT) {
        *mark = text_mark(stamper, item, draw_list_text(list, item));
    } else if (item->kind == DRAW_DOTS) {
        *mark = dots_mark(list, item, scaled_clip(stamper, item->clip));
    } else {
        *mark = shape_mark(stamper, item);
    }
    clip_mark(stamper, item, mark);
    return true;
}

/* Another thread loads large images meanwhile. Small ones get the time that is left. */
static Turn turn_of(const DrawItem *item)
{
    if (!draw_item_is_image(item)) {
        return TURN_TEXT_AND_SHAPES;
    }
    return stamper_is_large(item) ? TURN_LARGE_IMAGES : TURN_SMALL_IMAGES;
}

bool marks_make(Stamper *stamper, const DrawList *list, Mark marks[], Problem *problem)
{
    for (Turn turn = 0; turn < TURN_COUNT; turn++) {
        for (size_t i = 0; i < list->count; i++) {
            const DrawItem *const item = &list->items[i];
            if (turn_of(item) == turn && !mark_item(stamper, list, item, &marks[i], problem)) {
                return false;
            }
        }
        loader_start(&stamper->loader);
    }
    const Stamp *const room = draw_list_backdrop(list) != NULL ? marks[0].impression.stamp : NULL;
    stamper->room = room != NULL ? room->key : 0;
    return true;
}
