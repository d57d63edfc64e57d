#include "platform/marks.h"

#include <SDL_image.h>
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
    IMG_Init(IMG_INIT_PNG); /* or two threads might both be the first to */
    return fonts_open(&marker->fonts, problem);
}

void marker_close(Marker *marker)
{
    stamps_clear(&marker->stamps);
    orders_free(&marker->orders);
    pictures_free(&marker->pictures);
    fonts_close(&marker->fonts);
}

static void begin_frame(Marker *marker, Point size)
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

static Source source_of(const Image *image)
{
    return (Source){image->picture, is_room(image->picture) && image->size.x <= SMALL_ROOM_WIDTH};
}

static bool is_image(const DrawItem *item)
{
    return item->kind == DRAW_BACKDROP || item->kind == DRAW_IMAGE;
}

static bool has_assets(Marker *marker, const DrawList *list, const DrawItem *item)
{
    if (item->kind == DRAW_TEXT) {
        return fonts_have_arrived(&marker->fonts, (int)item->label.style.font,
                                  draw_list_text(list, item));
    }
    if (is_image(item)) {
        return source_has_arrived(source_of(&item->image));
    }
    return item->kind != DRAW_MASK || item->cutout.pattern == NULL ||
           source_has_arrived((Source){.picture = item->cutout.pattern});
}

bool marker_has_assets(Marker *marker, const DrawList *list)
{
    int missing = 0;
    for (size_t i = 0; i < list->count; i++) {
        missing += !has_assets(marker, list, &list->items[i]); /* so all are asked for at once */
    }
    return missing == 0;
}

static Stamp *image_stamp(Marker *marker, const DrawItem *item, bool is_first)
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
        stamps_remove(&marker->stamps, marker->room); /* too large to keep on the off chance */
        marker->room = key;
    }
    Stamp *const stamp = stamps_add_blank(&marker->stamps, key, size);
    stamp->is_opaque = item->kind == DRAW_BACKDROP || is_room(image->picture);
    orders_add(&marker->orders, stamp, source_of(image),
               (Pose){image->picture, image->frame, size, item->color, image->flipped});
    return stamp;
}

static SDL_Surface *cut_out(Marker *marker, const DrawItem *item, Point size, Problem *problem)
{
    const Mask *const mask = &item->cutout.mask;
    const Picture *const pattern = item->cutout.pattern;
    if (pattern == NULL) {
        return copy_of_mask(mask, NULL, size, item->color, problem);
    }
    const float scale = (float)size.x / (float)mask->width;
    const Point tile_size = {max_int(1, round_to_int((float)pattern->width * scale)),
                             max_int(1, round_to_int((float)pattern->height * scale))};
    SDL_Surface *const tile =
        pictures_copy(&marker->pictures, plain_pose(pattern, tile_size), problem);
    SDL_Surface *const pixels =
        tile != NULL ? copy_of_mask(mask, tile, size, item->color, problem) : NULL;
    SDL_FreeSurface(tile);
    return pixels;
}

/* NULL if its pattern cannot be loaded. */
static Stamp *mask_stamp(Marker *marker, const DrawItem *item, Problem *problem)
{
    const Point size = scaled_size(marker, item->cutout.size);
    Hash key = key_for(item, item->cutout.pattern, size);
    mask_hash(&key, &item->cutout.mask);
    Stamp *const kept = stamps_find(&marker->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    SDL_Surface *const pixels = cut_out(marker, item, size, problem);
    return pixels != NULL ? stamps_add(&marker->stamps, key, pixels) : NULL;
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
    return stamps_add(&marker->stamps, key,
                      fonts_render(&marker->fonts, text, *style, marker->scale));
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

static void clip_mark(const Marker *marker, const DrawItem *item, Mark *mark)
{
    const Box clip = scaled_clip(marker, item->clip);
    mark->bounds = box_intersection(mark->bounds, clip);
    mark->solid = box_intersection(mark->solid, clip);
    hash_word(&mark->look, item->color);
    hash_bytes(&mark->look, &mark->bounds, sizeof mark->bounds);
}

static void mark_images(Marker *marker, const DrawList *list, Mark marks[])
{
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *const item = &list->items[i];
        if (is_image(item)) {
            marks[i] =
                stamp_mark(marker, item, image_stamp(marker, item, i == 0), item->image.center);
        }
    }
}

static bool mark_the_rest(Marker *marker, const DrawList *list, Mark marks[], Problem *problem)
{
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *const item = &list->items[i];
        if (item->kind == DRAW_MASK) {
            Stamp *const stamp = mask_stamp(marker, item, problem);
            if (stamp == NULL) {
                return false;
            }
            marks[i] = stamp_mark(marker, item, stamp, item->cutout.center);
        } else if (item->kind == DRAW_TEXT) {
            marks[i] = text_mark(marker, item, draw_list_text(list, item));
        } else if (item->kind == DRAW_DOTS) {
            marks[i] = dots_mark(list, item, scaled_clip(marker, item->clip));
        } else if (!is_image(item)) {
            marks[i] = shape_mark(marker, item);
        }
        clip_mark(marker, item, &marks[i]);
    }
    return true;
}

/* Images go first, so that other cores can load them while this one sets the text. */
bool marker_mark(Marker *marker, const DrawList *list, Point size, Mark marks[], Problem *problem)
{
    begin_frame(marker, size);
    mark_images(marker, list, marks);
    orders_start(&marker->orders, &marker->pictures);
    const bool is_marked = mark_the_rest(marker, list, marks, problem);
    return orders_finish(&marker->orders, &marker->pictures, problem) && is_marked;
}
