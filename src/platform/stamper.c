#include "platform/stamper.h"

#include <SDL_image.h>
#include <string.h>

#include "sim/sprite.h"

/* Stamps may grow by this many screenfuls before the unused ones are dropped. */
static const size_t SCREENS_OF_STAMPS = 1;
static const float SMALL_ROOM_WIDTH = CANVAS_WIDTH / 4.0f;

bool stamper_open(Stamper *stamper, Problem *problem)
{
    *stamper = (Stamper){.orders.pictures = &stamper->pictures};
    IMG_Init(IMG_INIT_PNG); /* or two threads might both be the first to */
    return fonts_open(&stamper->fonts, problem);
}

void stamper_forget(Stamper *stamper)
{
    Problem unused; /* it comes up again when the picture is next drawn */
    orders_collect(&stamper->orders, NO_DEADLINE, &unused);
    stamps_clear(&stamper->stamps);
}

void stamper_close(Stamper *stamper)
{
    stamper_forget(stamper);
    orders_free(&stamper->orders);
    pictures_free(&stamper->pictures);
    fonts_close(&stamper->fonts);
}

void stamper_begin(Stamper *stamper, Point size)
{
    const float scale = (float)size.x / CANVAS_WIDTH;
    if (scale != stamper->scale) {
        stamper_forget(stamper);
        stamper->scale = scale;
    }
    if (orders_are_under_way(&stamper->orders)) {
        return;
    }
    if (stamper->room_before != stamper->room) { /* too large to keep on the off chance */
        stamps_remove(&stamper->stamps, stamper->room_before);
        stamper->room_before = stamper->room;
    }
    stamps_sweep(&stamper->stamps, SCREENS_OF_STAMPS * 4 * (size_t)size.x * (size_t)size.y);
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

/* Only loading a file, or copying a whole room, takes long enough to be worth another thread. So an
 * animation never waits for the orders. A room cannot wait its turn, or it would leave a hole. */
static Stamp *new_image_stamp(Stamper *stamper, Hash key, const DrawItem *item, Pose pose,
                              Problem *problem)
{
    const Source source = source_of(&item->image);
    const bool is_whole_room = is_opaque(item) && !source.is_small;
    if (!is_whole_room && pictures_have(&stamper->pictures, source)) {
        SDL_Surface *const pixels = pictures_copy(&stamper->pictures, source, pose, problem);
        return pixels != NULL ? stamps_add(&stamper->stamps, key, pixels) : NULL;
    }
    if (orders_are_under_way(&stamper->orders)) {
        if (!is_whole_room) {
            return &stamper->nothing;
        }
        if (!orders_collect(&stamper->orders, NO_DEADLINE, problem)) {
            return NULL;
        }
    }
    Stamp *const stamp = stamps_add_blank(&stamper->stamps, key, pose.size);
    orders_add(&stamper->orders, stamp, source, pose);
    return stamp;
}

Stamp *stamper_image(Stamper *stamper, const DrawItem *item, Problem *problem)
{
    const Image *const image = &item->image;
    const Pose pose = {image->frame, stamper_scale_size(stamper, image->size), item->color,
                       image->flipped};
    Hash key = key_for(item, image->picture, pose.size);
    hash_int(&key, 2 * image->frame + image->flipped);
    Stamp *const kept = stamps_find(&stamper->stamps, key);
    if (kept != NULL) {
        return kept;
    }
    Stamp *const stamp = new_image_stamp(stamper, key, item, pose, problem);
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
