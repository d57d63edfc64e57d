#include "draw/draw_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/angle.h"
#include "core/memory.h"

enum {
    MAX_FORMATTED_SIZE = 512
};

void draw_list_clear(DrawList *list)
{
    list->count = 0;
    list->words.size = 0;
    list->dot_count = 0;
    list->view = view_whole_canvas();
    list->opacity = 1.0f;
    list->shade = COLOR_WHITE;
    list->has_introduction = false;
}

void draw_list_free(DrawList *list)
{
    free(list->items);
    free(list->dots);
    text_free(&list->words);
    *list = (DrawList){0};
}

const char *draw_list_text(const DrawList *list, const DrawItem *item)
{
    return list->words.bytes + item->label.start;
}

static Box fit_box(Box box, View view)
{
    const Point from = point_nearest(view_to_canvas(view, (Vec2){(float)box.x, (float)box.y}));
    const Point to =
        point_nearest(view_to_canvas(view, (Vec2){(float)box_right(box), (float)box_bottom(box)}));
    return (Box){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void fit_item(DrawItem *item, View view)
{
    item->clip = fit_box(item->clip, view);
    switch (item->kind) {
    case DRAW_BACKDROP:
    case DRAW_IMAGE:
        item->image.center = view_to_canvas(view, item->image.center);
        item->image.size = vec2_scale(item->image.size, view.scale);
        break;
    case DRAW_BOX:
    case DRAW_ARC:
    case DRAW_LINE:
        item->shape.center = view_to_canvas(view, item->shape.center);
        item->shape.reach = vec2_scale(item->shape.reach, view.scale);
        item->shape.radius *= view.scale;
        item->shape.thickness *= view.scale;
        break;
    case DRAW_TEXT:
        item->label.position = view_to_canvas(view, item->label.position);
        item->label.style.size *= view.scale;
        item->label.style.width *= view.scale;
        break;
    case DRAW_MASK:
        item->cutout.center = view_to_canvas(view, item->cutout.center);
        item->cutout.size = vec2_scale(item->cutout.size, view.scale);
        break;
    case DRAW_DOTS:
        item->dots.size *= view.scale;
        break;
    }
}

void draw_list_fit_from(DrawList *list, size_t first, View view)
{
    for (size_t i = first; i < list->count; i++) {
        DrawItem *const item = &list->items[i];
        fit_item(item, view);
        for (size_t dot = 0; item->kind == DRAW_DOTS && dot < item->dots.count; dot++) {
            Vec2 *const center = &list->dots[item->dots.start + dot];
            *center = view_to_canvas(view, *center);
        }
    }
}

void draw_list_fit(DrawList *list, View view)
{
    draw_list_fit_from(list, 0, view);
}

Box draw_list_clip_to(DrawList *list, Box box)
{
    const Box before = list->view.clip;
    const Vec2 center = view_to_canvas(list->view, box_center(box));
    list->view.clip =
        box_intersection(before, box_around(center, round_to_int((float)box.w * list->view.scale),
                                            round_to_int((float)box.h * list->view.scale)));
    return before;
}

static DrawItem *add_item(DrawList *list, DrawKind kind, Color color)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(DrawItem));
    DrawItem *const item = &list->items[list->count++];
    memset(item, 0, sizeof *item); /* so that equal frames are equal byte for byte */
    item->kind = kind;
    item->color = color_faded(color_multiplied(color, list->shade), list->opacity);
    item->clip = list->view.clip;
    return item;
}

/* `reach` is how far from its centre a thing extends, on the canvas. */
static bool is_in_view(const DrawList *list, Vec2 center, float reach)
{
    const Box clip = list->view.clip;
    return center.x + reach > (float)clip.x && center.x - reach < (float)(clip.x + clip.w) &&
           center.y + reach > (float)clip.y && center.y - reach < (float)(clip.y + clip.h);
}

void draw_backdrop(DrawList *list, const Picture *picture)
{
    DrawItem *const item = add_item(list, DRAW_BACKDROP, COLOR_WHITE);
    item->clip = view_whole_canvas().clip;
    item->image.picture = picture;
    item->image.center = box_center(item->clip);
    item->image.size = (Vec2){CANVAS_WIDTH, CANVAS_HEIGHT};
}

void draw_image(DrawList *list, Image image)
{
    const Vec2 own_size = {(float)image.picture->width, (float)image.picture->height};
    const Vec2 size =
        vec2_scale(vec2_is_zero(image.size) ? own_size : image.size, list->view.scale);
    const Vec2 center = view_to_canvas(list->view, image.center);
    if (!is_in_view(list, center, max_float(size.x, size.y))) {
        return;
    }
    const Color tint = image.tint != 0 ? image.tint : COLOR_WHITE;
    Image *const added = &add_item(list, DRAW_IMAGE, tint)->image;
    added->picture = image.picture;
    added->frame = image.frame;
    added->center = center;
    added->size = size;
    added->degrees = image.degrees;
    added->flipped = image.flipped;
}

static void add_shape(DrawList *list, DrawKind kind, Shape shape, Color color)
{
    const float scale = list->view.scale;
    shape.center = view_to_canvas(list->view, shape.center);
    shape.reach = vec2_scale(shape.reach, scale);
    shape.radius *= scale;
    shape.thickness *= scale;
    if (is_in_view(list, shape.center, vec2_length(shape.reach) + shape.thickness)) {
        add_item(list, kind, color)->shape = shape;
    }
}

void draw_box(DrawList *list, Box box, float corner_radius, Color color)
{
    draw_box_outline(list, box, corner_radius, 0.0f, color);
}

void draw_box_outline(DrawList *list, Box box, float corner_radius, float thickness, Color color)
{
    if (box_is_empty(box)) {
        return;
    }
    const Vec2 reach = {(float)box.w / 2.0f, (float)box.h / 2.0f};
    const float radius = min_float(corner_radius, min_float(reach.x, reach.y));
    add_shape(list, DRAW_BOX, (Shape){box_center(box), reach, radius, thickness, 1.0f}, color);
}

void draw_disc(DrawList *list, Vec2 center, float radius, Color color)
{
    draw_ring(list, center, radius, 0.0f, color);
}

void draw_ring(DrawList *list, Vec2 center, float radius, float thickness, Color color)
{
    add_shape(list, DRAW_BOX, (Shape){center, {radius, radius}, radius, thickness, 1.0f}, color);
}

void draw_arc(DrawList *list, Vec2 center, float radius, float thickness, float share, Color color)
{
    if (share > 0.0f) {
        const Shape arc = {center, {radius, radius}, radius, thickness, min_float(share, 1.0f)};
        add_shape(list, DRAW_ARC, arc, color);
    }
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, float thickness, Color color)
{
    const Vec2 center = vec2_lerp(from, to, 0.5f);
    const Shape line = {center, vec2_subtract(to, center), 0.0f, thickness, 1.0f};
    add_shape(list, DRAW_LINE, line, color);
}

void draw_arrow(DrawList *list, Vec2 from, Vec2 to, float thickness, Color color)
{
    const Vec2 barb = vec2_limit(vec2_subtract(from, to), 4.0f * thickness);
    draw_line(list, from, to, thickness, color);
    draw_line(list, to, vec2_add(to, angle_rotate(barb, 32.0f)), thickness, color);
    draw_line(list, to, vec2_add(to, angle_rotate(barb, -32.0f)), thickness, color);
}

void draw_text(DrawList *list, Vec2 position, TextStyle style, const char *text)
{
    if (text[0] == '\0') {
        return;
    }
    /* The item carries the opacity, so that text which fades is set in type only once. */
    Label *const label = &add_item(list, DRAW_TEXT, style.color | 0xffffff00U)->label;
    label->position = view_to_canvas(list->view, position);
    label->style.size = style.size * list->view.scale;
    label->style.color = color_multiplied(style.color, list->shade) | 0xffU;
    label->style.outline = style.outline;
    label->style.font = style.font;
    label->style.align = style.align;
    label->style.width = style.width * list->view.scale;
    label->style.wraps = style.wraps;
    label->start = list->words.size;
    text_append(&list->words, (Text){text, strlen(text) + 1});
}

void draw_textf(DrawList *list, Vec2 position, TextStyle style, const char *format, ...)
{
    char text[MAX_FORMATTED_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    draw_text(list, position, style, text);
}

Point draw_measure_text(const DrawList *list, TextStyle style, const char *text)
{
    const Ruler ruler = list->ruler;
    const bool takes_room = text[0] != '\0' && ruler.measure != NULL;
    return takes_room ? ruler.measure(ruler.context, style, text) : (Point){0};
}

void draw_mask(DrawList *list, const Mask *mask, Box box, const Picture *pattern, Color color)
{
    const Vec2 center = view_to_canvas(list->view, box_center(box));
    const Vec2 size = vec2_scale((Vec2){(float)box.w, (float)box.h}, list->view.scale);
    if (is_in_view(list, center, max_float(size.x, size.y))) {
        add_item(list, DRAW_MASK, color)->cutout = (Cutout){*mask, center, size, pattern};
    }
}

void draw_dots(DrawList *list, float size, Color color)
{
    Dots *const dots = &add_item(list, DRAW_DOTS, color)->dots;
    dots->start = list->dot_count;
    dots->size = size * list->view.scale;
}

void draw_dot(DrawList *list, Vec2 center)
{
    const Vec2 on_canvas = view_to_canvas(list->view, center);
    if (is_in_view(list, on_canvas, 0.0f)) {
        list->dots =
            memory_grow(list->dots, &list->dot_capacity, list->dot_count + 1, sizeof(Vec2));
        list->dots[list->dot_count++] = on_canvas;
        list->items[list->count - 1].dots.count++;
    }
}
