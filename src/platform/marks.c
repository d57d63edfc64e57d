#include "platform/marks.h"

#include <string.h>

#include "core/angle.h"
#include "platform/shapes.h"
#include "sim/sprite.h"

/* Stamps may grow by this many screenfuls before the unused ones are dropped. */
static const size_t SCREENS_OF_STAMPS = 2;
static const float SMALL_ROOM_WIDTH = CANVAS_WIDTH / 4.0f;

bool marker_open(Marker *marker, Problem *problem)
{
    *marker = (Marker){0};
    return fonts_open(&marker->fonts, problem);
}

void marker_close(Marker *marker)
{
    stamps_clear(&marker->stamps);
    pictures_free(&marker->pictures);
    fonts_close(&marker->fonts);
}

void marker_begin(Marker *marker, Point size)
{
    const float scale = (float)size.x / CANVAS_WIDTH;
    if (scale != marker->scale) {
        stamps_clear(&marker->stamps);
        marker->scale = scale;
    }
    stamps_sweep(&marker->stamps, SCREENS_OF_STAMPS * 4 * (size_t)size.x * (size_t)size.y);
}

static Point scaled_size(const Marker *marker, Vec2 size)
{
    const Point nearest = point_nearest(vec2_scale(size, marker->scale));
    return (Point){max_int(nearest.x, 1), max_int(nearest.y, 1)};
}

static Hash key_for(const DrawItem *item, const Picture *picture, Point size)
{
    Hash key = HASH_START;
    hash_int(&key, (int)item->kind);
    hash_word(&key, item->color | 0xffU);
    hash_word(&key, (uintptr_t)picture);
    hash_int(&key, size.x);
    hash_int(&key, size.y);
    return key;
}

static bool is_room(const Picture *picture)
{
    static const char folder[] = "rooms/";
    return strncmp(picture->name, folder, sizeof folder - 1) == 0;
}

static bool is_small_room(const Image *image)
{
    return is_room(image->picture) && image->size.x <= SMALL_ROOM_WIDTH;
}

static bool has_assets(Marker *marker, const DrawList *list, const DrawItem *item)
{
    if (item->kind == DRAW_TEXT) {
        return fonts_have_arrived(&marker->fonts, (int)item->label.style.font,
                                  draw_list_text(list, item));
    }
    if (item->kind == DRAW_BACKDROP || item->kind == DRAW_IMAGE) {
        return is_small_room(&item->image) ? picture_small_room_has_arrived(item->image.picture)
                                           : picture_has_arrived(item->image.picture);
    }
    return item->kind != DRAW_MASK || item->cutout.pattern == NULL ||
           picture_has_arrived(item->cutout.pattern);
}

bool marker_has_assets(Marker *marker, const DrawList *list)
{
    int missing = 0;
    for (size_t i = 0; i < list->count; i++) {
        missing += !has_assets(marker, list, &list->items[i]); /* so all are asked for at once */
    }
    return missing == 0;
}

/* These two give NULL if a picture cannot be loaded. */
static Stamp *image_stamp(Marker *marker, const DrawItem *item, bool is_first, Problem *problem)
{
    const Image *const image = &item->image;
    const Point size = scaled_size(marker, image->size);
    Hash key = key_for(item, image->picture, size);
    hash_int(&key, 2 * image->frame + image->flipped);
    Stamp *const kept = stamps_find(&marker->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    if (is_first && item->kind == DRAW_BACKDROP) {
        stamps_sweep(&marker->stamps, 0); /* a new room needs few of the old ones' stamps */
    }
    SDL_Surface *const pixels =
        is_small_room(image)
            ? pictures_small_room(image->picture, size, problem)
            : pictures_frame(&marker->pictures, image->picture, image->frame, size, problem);
    if (pixels == NULL) {
        return NULL;
    }
    pictures_adjust(pixels, item->color | 0xffU, image->flipped);
    Stamp *const stamp = stamps_add(&marker->stamps, key, pixels);
    stamp->is_opaque = item->kind == DRAW_BACKDROP || is_room(image->picture);
    return stamp;
}

static Stamp *mask_stamp(Marker *marker, const DrawItem *item, Problem *problem)
{
    const Cutout *const cutout = &item->cutout;
    const Point size = scaled_size(marker, cutout->size);
    Hash key = key_for(item, cutout->pattern, size);
    mask_hash(&key, &cutout->mask);
    Stamp *const kept = stamps_find(&marker->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    const float scale = (float)size.x / (float)cutout->mask.width;
    SDL_Surface *const pixels = pictures_cutout(&marker->pictures, cutout, scale, size, problem);
    if (pixels == NULL) {
        return NULL;
    }
    pictures_adjust(pixels, item->color | 0xffU, false);
    return stamps_add(&marker->stamps, key, pixels);
}

static Stamp *text_stamp(Marker *marker, const TextStyle *style, const char *text)
{
    Hash key = HASH_START;
    hash_bytes(&key, style, sizeof *style);
    hash_bytes(&key, text, strlen(text));
    Stamp *const kept = stamps_find(&marker->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    SDL_Surface *const pixels = fonts_render(&marker->fonts, text, *style, marker->scale);
    if (pixels != NULL) {
        SDL_PremultiplyAlpha(pixels->w, pixels->h, pixels->format->format, pixels->pixels,
                             pixels->pitch, pixels->format->format, pixels->pixels, pixels->pitch);
    }
    return stamps_add(&marker->stamps, key, pixels);
}

static Box turned_bounds(Box box, float degrees)
{
    const Vec2 way = angle_direction(degrees);
    const Vec2 size = {(float)box.w, (float)box.h};
    const int margin = 4;
    return box_around(box_center(box),
                      (int)(size.x * fabsf(way.x) + size.y * fabsf(way.y)) + margin,
                      (int)(size.x * fabsf(way.y) + size.y * fabsf(way.x)) + margin);
}

static Mark stamp_mark(const Marker *marker, const DrawItem *item, Stamp *stamp, Vec2 center)
{
    const Box box = box_around(vec2_scale(center, marker->scale), stamp->width, stamp->height);
    const float degrees = item->kind == DRAW_IMAGE ? item->image.degrees : 0.0f;
    const Uint8 opacity = (Uint8)item->color;
    Mark mark = {.bounds = degrees != 0.0f ? turned_bounds(box, degrees) : box,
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

static Mark text_mark(Marker *marker, const DrawItem *item, const char *text)
{
    const Label *const label = &item->label;
    Stamp *const stamp = text_stamp(marker, &label->style, text);
    const float half_width = (float)stamp->width / 2.0f / marker->scale;
    const float to_center[] = {[ALIGN_LEFT] = half_width, [ALIGN_RIGHT] = -half_width};
    return stamp_mark(marker, item, stamp,
                      vec2_add(label->position, (Vec2){to_center[label->style.align], 0.0f}));
}

Shape marker_shape(const Marker *marker, const DrawItem *item)
{
    Shape shape = item->shape;
    shape.center = vec2_scale(shape.center, marker->scale);
    shape.reach = vec2_scale(shape.reach, marker->scale);
    shape.radius *= marker->scale;
    shape.thickness *= marker->scale;
    return shape;
}

static Mark shape_mark(const Marker *marker, const DrawItem *item)
{
    const Shape shape = marker_shape(marker, item);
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

static Box scaled_clip(const Marker *marker, Box clip)
{
    const Point corner =
        point_nearest(vec2_scale(point_to_vec2((Point){clip.x, clip.y}), marker->scale));
    const Point size = scaled_size(marker, point_to_vec2((Point){clip.w, clip.h}));
    return (Box){corner.x, corner.y, size.x, size.y};
}

bool marker_mark(Marker *marker, const DrawList *list, size_t index, Mark *mark, Problem *problem)
{
    const DrawItem *const item = &list->items[index];
    const Box clip = scaled_clip(marker, item->clip);
    if (item->kind == DRAW_BACKDROP || item->kind == DRAW_IMAGE || item->kind == DRAW_MASK) {
        const bool is_mask = item->kind == DRAW_MASK;
        Stamp *const stamp = is_mask ? mask_stamp(marker, item, problem)
                                     : image_stamp(marker, item, index == 0, problem);
        if (stamp == NULL) {
            return false;
        }
        *mark = stamp_mark(marker, item, stamp, is_mask ? item->cutout.center : item->image.center);
    } else if (item->kind == DRAW_TEXT) {
        *mark = text_mark(marker, item, draw_list_text(list, item));
    } else {
        *mark = item->kind == DRAW_DOTS ? dots_mark(list, item, clip) : shape_mark(marker, item);
    }
    mark->bounds = box_intersection(mark->bounds, clip);
    mark->solid = box_intersection(mark->solid, clip);
    hash_word(&mark->look, item->color);
    hash_bytes(&mark->look, &mark->bounds, sizeof mark->bounds);
    return true;
}
