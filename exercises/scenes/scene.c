#include "scene.h"

#include <stdarg.h>
#include <stdio.h>

const TextStyle SCENE_LABEL = {
    .size = 20.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER};

static const Box FIELD = {0, 0, SCENE_WIDTH, SCENE_HEIGHT};
static const int SIGN_INSET = 90;
static const float ARROW_START = 40.0f;
static const float ARROW_END = 80.0f;

Words words_of(const char *format, ...)
{
    Words words;
    va_list values;
    va_start(values, format);
    vsnprintf(words.text, sizeof words.text, format, values);
    va_end(values);
    return words;
}

static void draw_signpost(DrawList *list, const Picture *picture, int frame, Vec2 gone_to)
{
    const Vec2 sign = box_nearest(box_grown(FIELD, -SIGN_INSET), gone_to);
    const Vec2 way = vec2_normalize(vec2_subtract(gone_to, sign));
    draw_arrow(list, vec2_add(sign, vec2_scale(way, ARROW_START)),
               vec2_add(sign, vec2_scale(way, ARROW_END)), 5.0f, COLOR_CREAM);
    draw_disc(list, sign, 28.0f, COLOR_CREAM);
    draw_image(list, (Image){picture, frame, sign, .size = {36, 36}});
    draw_text(list, (Vec2){sign.x, sign.y + (way.y > 0.0f ? -44.0f : 44.0f)}, SCENE_LABEL,
              "off the screen");
}

void scene_draw_actor(DrawList *list, Image image)
{
    if (isnan(image.center.x) || isnan(image.center.y)) {
        draw_text(list, box_center(FIELD), SCENE_LABEL,
                  "It is nowhere: its position is NaN, not a number.");
        return;
    }
    image.center = box_nearest(box_grown(FIELD, FAR_AWAY), image.center);
    if (box_overlaps(box_around(image.center, image.picture->width, image.picture->height),
                     FIELD)) {
        draw_image(list, image);
    } else {
        draw_signpost(list, image.picture, image.frame, image.center);
    }
}

void scene_mark_ghost(DrawList *list, Box box, float corner_radius)
{
    const float opacity = list->opacity;
    list->opacity = 0.85f;
    draw_box_outline(list, box, corner_radius, 2.0f, COLOR_WHITE);
    list->opacity = opacity;
}
