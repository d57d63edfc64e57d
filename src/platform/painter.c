#include "platform/painter.h"

#include <string.h>

#include "platform/shapes.h"
#include "sim/sprite.h"

/* Stamps may grow by this many screenfuls before the unused ones are dropped. */
static const size_t SCREENS_OF_STAMPS = 3;

enum {
    DOTS_PER_BATCH = 512
};

bool painter_open(Painter *painter, SDL_Renderer *renderer, Problem *problem)
{
    *painter = (Painter){.renderer = renderer};
    return fonts_open(&painter->fonts, problem);
}

void painter_close(Painter *painter)
{
    stamps_clear(&painter->stamps);
    pictures_free(&painter->pictures);
    fonts_close(&painter->fonts);
}

static Point scaled_size(const Painter *painter, Vec2 size)
{
    const Point nearest = point_nearest(vec2_scale(size, painter->scale));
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

static void press(const Painter *painter, const Stamp *stamp, const DrawItem *item, Vec2 center)
{
    const Box box = box_around(vec2_scale(center, painter->scale), stamp->width, stamp->height);
    const SDL_Rect target = {box.x, box.y, box.w, box.h};
    const Uint8 alpha = (Uint8)item->color;
    const bool covers = item->kind == DRAW_BACKDROP && alpha == 255;
    SDL_SetTextureBlendMode(stamp->texture, covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(stamp->texture, alpha);
    if (item->kind == DRAW_IMAGE && item->image.degrees != 0.0f) {
        SDL_RenderCopyEx(painter->renderer, stamp->texture, NULL, &target,
                         (double)item->image.degrees, NULL, SDL_FLIP_NONE);
    } else {
        SDL_RenderCopy(painter->renderer, stamp->texture, NULL, &target);
    }
}

static bool is_small_room(const Image *image)
{
    static const char folder[] = "rooms/";
    return image->size.x <= CANVAS_WIDTH / 4.0f &&
           strncmp(image->picture->name, folder, sizeof folder - 1) == 0;
}

static bool paint_image(Painter *painter, const DrawItem *item, Problem *problem)
{
    const Image *const image = &item->image;
    const Point size = scaled_size(painter, image->size);
    Hash key = key_for(item, image->picture, size);
    hash_int(&key, 2 * image->frame + image->flipped);
    const Stamp *stamp = stamps_find(&painter->stamps, key);
    if (stamp == NULL) {
        if (item->kind == DRAW_BACKDROP) {
            stamps_sweep(&painter->stamps, 0); /* a new room needs few of the old ones' stamps */
        }
        SDL_Surface *const pixels =
            is_small_room(image)
                ? pictures_small_room(image->picture, size, problem)
                : pictures_frame(&painter->pictures, image->picture, image->frame, size, problem);
        if (pixels == NULL) {
            return false;
        }
        pictures_adjust(pixels, item->color | 0xffU, image->flipped);
        stamp = stamps_add(&painter->stamps, key, painter->renderer, pixels,
                           item->kind == DRAW_BACKDROP || is_small_room(image));
    }
    press(painter, stamp, item, image->center);
    return true;
}

static bool paint_mask(Painter *painter, const DrawItem *item, Problem *problem)
{
    const Cutout *const cutout = &item->cutout;
    const Point size = scaled_size(painter, cutout->size);
    Hash key = key_for(item, cutout->pattern, size);
    mask_hash(&key, &cutout->mask);
    const Stamp *stamp = stamps_find(&painter->stamps, key);
    if (stamp == NULL) {
        const float scale = (float)size.x / (float)cutout->mask.width;
        SDL_Surface *const pixels =
            pictures_cutout(&painter->pictures, cutout, scale, size, problem);
        if (pixels == NULL) {
            return false;
        }
        pictures_adjust(pixels, item->color | 0xffU, false);
        stamp = stamps_add(&painter->stamps, key, painter->renderer, pixels, false);
    }
    press(painter, stamp, item, cutout->center);
    return true;
}

static void paint_text(Painter *painter, const DrawItem *item, const char *text)
{
    const TextStyle *const style = &item->label.style;
    Hash key = HASH_START;
    hash_bytes(&key, style, sizeof *style);
    hash_bytes(&key, text, strlen(text));
    const Stamp *stamp = stamps_find(&painter->stamps, key);
    if (stamp == NULL) {
        SDL_Surface *const pixels = fonts_render(&painter->fonts, text, *style, painter->scale);
        stamp = stamps_add(&painter->stamps, key, painter->renderer, pixels, false);
    }
    const float half_width = (float)stamp->width / 2.0f / painter->scale;
    const float to_center[] = {[ALIGN_LEFT] = half_width, [ALIGN_RIGHT] = -half_width};
    press(painter, stamp, item, vec2_add(item->label.position, (Vec2){to_center[style->align], 0}));
}

static void paint_shape(const Painter *painter, const DrawItem *item, Box clip)
{
    Shape shape = item->shape;
    shape.center = vec2_scale(shape.center, painter->scale);
    shape.reach = vec2_scale(shape.reach, painter->scale);
    shape.radius *= painter->scale;
    shape.thickness *= painter->scale;
    shape_draw(painter->renderer, item->kind, shape, item->color, clip);
}

static void paint_dots(const Painter *painter, const DrawItem *item, const Vec2 *centers)
{
    const int size = max_int(1, round_to_int(item->dots.size * painter->scale));
    const Color color = item->color;
    SDL_Rect batch[DOTS_PER_BATCH];
    SDL_SetRenderDrawBlendMode(painter->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(painter->renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                           (Uint8)(color >> 8), 255);
    for (size_t done = 0; done < item->dots.count;) {
        int count = 0;
        for (; count < DOTS_PER_BATCH && done < item->dots.count; count++, done++) {
            const Vec2 center = vec2_scale(centers[item->dots.start + done], painter->scale);
            batch[count] =
                (SDL_Rect){(int)center.x - size / 2, (int)center.y - size / 2, size, size};
        }
        SDL_RenderFillRects(painter->renderer, batch, count);
    }
}

static bool paint_item(Painter *painter, const DrawList *list, const DrawItem *item,
                       Problem *problem)
{
    const Point corner =
        point_nearest(vec2_scale((Vec2){(float)item->clip.x, (float)item->clip.y}, painter->scale));
    const Point size = scaled_size(painter, (Vec2){(float)item->clip.w, (float)item->clip.h});
    if (item == list->items || memcmp(&item->clip, &item[-1].clip, sizeof(Box)) != 0) {
        SDL_RenderSetClipRect(painter->renderer, &(SDL_Rect){corner.x, corner.y, size.x, size.y});
    }
    switch (item->kind) {
    case DRAW_BACKDROP:
    case DRAW_IMAGE:
        return paint_image(painter, item, problem);
    case DRAW_MASK:
        return paint_mask(painter, item, problem);
    case DRAW_DOTS:
        paint_dots(painter, item, list->dots);
        return true;
    case DRAW_TEXT:
        paint_text(painter, item, draw_list_text(list, item));
        return true;
    default:
        paint_shape(painter, item, (Box){corner.x, corner.y, size.x, size.y});
        return true;
    }
}

bool painter_paint(Painter *painter, const DrawList *list, Box area, Problem *problem)
{
    const float scale = (float)area.w / CANVAS_WIDTH;
    if (scale != painter->scale) {
        stamps_clear(&painter->stamps);
        painter->scale = scale;
    }
    stamps_sweep(&painter->stamps, SCREENS_OF_STAMPS * 4 * (size_t)area.w * (size_t)area.h);
    SDL_RenderSetViewport(painter->renderer, &(SDL_Rect){area.x, area.y, area.w, area.h});
    for (size_t i = 0; i < list->count; i++) {
        if (!paint_item(painter, list, &list->items[i], problem)) {
            return false;
        }
    }
    return true;
}

static bool has_assets(Painter *painter, const DrawList *list, const DrawItem *item)
{
    if (item->kind == DRAW_TEXT) {
        return fonts_have_arrived(&painter->fonts, (int)item->label.style.font,
                                  draw_list_text(list, item));
    }
    if (item->kind == DRAW_BACKDROP || item->kind == DRAW_IMAGE) {
        return is_small_room(&item->image) ? picture_small_room_has_arrived(item->image.picture)
                                           : picture_has_arrived(item->image.picture);
    }
    return item->kind != DRAW_MASK || item->cutout.pattern == NULL ||
           picture_has_arrived(item->cutout.pattern);
}

bool painter_has_assets(Painter *painter, const DrawList *list)
{
    int missing = 0;
    for (size_t i = 0; i < list->count; i++) {
        missing += !has_assets(painter, list, &list->items[i]); /* so all are asked for at once */
    }
    return missing == 0;
}

Hash painter_frame_hash(const DrawList *list)
{
    Hash hash = HASH_START;
    hash_bytes(&hash, list->items, list->count * sizeof(DrawItem));
    hash_bytes(&hash, list->words.bytes, list->words.size);
    hash_bytes(&hash, list->dots, list->dot_count * sizeof(Vec2));
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == DRAW_MASK) {
            mask_hash(&hash, &list->items[i].cutout.mask);
        }
    }
    return hash;
}
