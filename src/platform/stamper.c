#include "platform/stamper.h"

#include <SDL_image.h>
#include <assert.h>
#include <string.h>

#include "platform/clock.h"
#include "platform/threads.h"
#include "sim/sprite.h"

/* Stamps may grow by this many screenfuls before the unused ones are dropped. */
static const size_t SCREENS_OF_STAMPS = 1;
static const int LARGE_AREA = 200 * 200; /* of all its frames, on the canvas: some 2 ms to load */
static const float SMALL_ROOM_WIDTH = CANVAS_WIDTH / 4.0f;

bool stamper_open(Stamper *stamper, Problem *problem)
{
    *stamper = (Stamper){0};
    IMG_Init(IMG_INIT_PNG); /* or two threads might both be the first to */
    return fonts_open(&stamper->fonts, problem);
}

void stamper_close(Stamper *stamper)
{
    assert(!loader_is_busy(&stamper->loader) && "let the loader finish first");
    Problem unused; /* nobody wants its pictures now */
    loader_deliver(&stamper->loader, &stamper->pictures, &stamper->stamps, &unused);
    stamps_clear(&stamper->stamps);
    pictures_free(&stamper->pictures);
    fonts_close(&stamper->fonts);
}

bool stamper_begin(Stamper *stamper, Point size, int64_t deadline_us, Problem *problem)
{
    const float scale = (float)size.x / CANVAS_WIDTH;
    if (scale != stamper->scale) {
        stamps_clear(&stamper->stamps);
        stamper->scale = scale;
    }
    if (stamper->room_before != stamper->room) { /* too large to keep on the off chance */
        stamps_remove(&stamper->stamps, stamper->room_before);
        stamper->room_before = stamper->room;
    }
    stamps_sweep(&stamper->stamps, SCREENS_OF_STAMPS * 4 * (size_t)size.x * (size_t)size.y);
    stamper->deadline_us = deadline_us;
    stamper->has_gone_without = false;
    return loader_deliver(&stamper->loader, &stamper->pictures, &stamper->stamps, problem);
}

Point stamper_scale_size(const Stamper *stamper, Vec2 size)
{
    const Point nearest = point_nearest(vec2_scale(size, stamper->scale));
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

static bool has_assets(Stamper *stamper, const DrawList *list, const DrawItem *item)
{
    if (item->kind == DRAW_TEXT) {
        return fonts_have_arrived(&stamper->fonts, (int)item->label.style.font,
                                  draw_list_text(list, item));
    }
    if (draw_item_is_image(item)) {
        return source_has_arrived(source_of(&item->image));
    }
    return item->kind != DRAW_MASK || item->cutout.pattern == NULL ||
           source_has_arrived((Source){.picture = item->cutout.pattern});
}

bool stamper_has_assets(Stamper *stamper, const DrawList *list)
{
    int missing = 0;
    for (size_t i = 0; i < list->count; i++) {
        missing += !has_assets(stamper, list, &list->items[i]); /* so all are asked for at once */
    }
    return missing == 0;
}

static bool is_opaque(const DrawItem *item)
{
    return item->kind == DRAW_BACKDROP || is_room(item->image.picture);
}

bool stamper_is_large(const DrawItem *item)
{
    const Picture *const picture = item->image.picture;
    const int area = picture->columns * picture->width * picture->rows * picture->height;
    return area >= LARGE_AREA && !source_of(&item->image).is_small;
}

/* A sprite whose file is loaded never is, so that no animation blinks. */
static bool is_for_loader(const Stamper *stamper, const DrawItem *item)
{
    if (stamper->deadline_us == NO_DEADLINE || threads_starter() == NULL) {
        return false;
    }
    if (pictures_have(&stamper->pictures, source_of(&item->image))) {
        return is_opaque(item) && stamper_is_large(item);
    }
    return stamper_is_large(item) || clock_now_us() >= stamper->deadline_us;
}

static Stamp *new_image_stamp(Stamper *stamper, Hash key, const DrawItem *item, Pose pose,
                              Problem *problem)
{
    const Source source = source_of(&item->image);
    if (is_for_loader(stamper, item)) {
        loader_ask(&stamper->loader, &stamper->pictures, key, source, pose);
        stamper->has_gone_without = true;
        return &stamper->late;
    }
    SDL_Surface *const pixels = pictures_copy(&stamper->pictures, source, pose, problem);
    return pixels != NULL ? stamps_add(&stamper->stamps, key, pixels) : NULL;
}

Stamp *stamper_image(Stamper *stamper, const DrawItem *item, Problem *problem)
{
    const Image *const image = &item->image;
    const Pose pose = {image->frame, stamper_scale_size(stamper, image->size), item->color,
                       image->flipped};
    Hash key = key_for(item, image->picture, pose.size);
    hash_int(&key, 2 * image->frame + image->flipped);
    Stamp *const kept = stamps_find(&stamper->stamps, key);
    Stamp *const stamp = kept != NULL ? kept : new_image_stamp(stamper, key, item, pose, problem);
    if (stamp != NULL) {
        stamp->is_opaque = is_opaque(item);
    }
    return stamp;
}

static SDL_Surface *cut_out(Stamper *stamper, const DrawItem *item, Point size, Problem *problem)
{
    const Mask *const mask = &item->cutout.mask;
    const Picture *const pattern = item->cutout.pattern;
    if (pattern == NULL) {
        return copy_of_mask(mask, NULL, size, item->color, problem);
    }
    const float scale = (float)size.x / (float)mask->width;
    const Point tile_size = {max_int(1, round_to_int((float)pattern->width * scale)),
                             max_int(1, round_to_int((float)pattern->height * scale))};
    SDL_Surface *const tile = pictures_copy(&stamper->pictures, (Source){.picture = pattern},
                                            plain_pose(tile_size), problem);
    SDL_Surface *const pixels =
        tile != NULL ? copy_of_mask(mask, tile, size, item->color, problem) : NULL;
    SDL_FreeSurface(tile);
    return pixels;
}

Stamp *stamper_mask(Stamper *stamper, const DrawItem *item, Problem *problem)
{
    const Point size = stamper_scale_size(stamper, item->cutout.size);
    Hash key = key_for(item, item->cutout.pattern, size);
    mask_hash(&key, &item->cutout.mask);
    Stamp *const kept = stamps_find(&stamper->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    SDL_Surface *const pixels = cut_out(stamper, item, size, problem);
    return pixels != NULL ? stamps_add(&stamper->stamps, key, pixels) : NULL;
}

Stamp *stamper_text(Stamper *stamper, const TextStyle *style, const char *text)
{
    Hash key = HASH_START;
    hash_bytes(&key, style, sizeof *style);
    hash_bytes(&key, text, strlen(text));
    Stamp *const kept = stamps_find(&stamper->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    return stamps_add(&stamper->stamps, key,
                      fonts_render(&stamper->fonts, text, *style, stamper->scale));
}
