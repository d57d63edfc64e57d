#include "platform/pictures.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "core/animation.h"
#include "core/memory.h"
#include "platform/assets.h"

static const Uint32 FORMAT = SDL_PIXELFORMAT_ARGB8888;
static const size_t KEPT_BYTES = (size_t)14 * 1024 * 1024; /* more than any one screen shows */
static const uint64_t FOR_EVER = UINT64_MAX;

static SDL_Surface *new_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, FORMAT);
}

/* A picture with a palette stays as it is, at a byte a pixel. Frees `file`, which may be NULL. */
static SDL_Surface *in_kept_format(SDL_Surface *file)
{
    if (file == NULL ||
        (file->format->format == SDL_PIXELFORMAT_INDEX8 && !SDL_HasColorKey(file))) {
        return file;
    }
    SDL_Surface *const converted = SDL_ConvertSurfaceFormat(file, FORMAT, 0);
    SDL_FreeSurface(file);
    return converted;
}

static SDL_Surface *load(const char *folder, const Picture *picture, Problem *problem)
{
    const Path path = asset_path("%s/%s.png", folder, picture->name);
    SDL_Surface *const pixels = in_kept_format(IMG_Load(path.text));
    if (pixels == NULL) {
        problem_set(problem, 0, "%s: %s", path.text, SDL_GetError());
    }
    return pixels;
}

bool picture_has_arrived(const Picture *picture)
{
    return asset_has_arrived("images", picture->name, "png");
}

bool picture_small_room_has_arrived(const Picture *room)
{
    return asset_has_arrived("images/small", room->name, "png");
}

static void look_up_premultiplied(const SDL_Surface *whole, SDL_Rect part, SDL_Surface *cut)
{
    const SDL_Palette *const palette = whole->format->palette;
    Uint32 colors[UINT8_MAX + 1] = {0};
    for (int i = 0; i < palette->ncolors; i++) {
        const SDL_Color color = palette->colors[i];
        colors[i] = SDL_MapRGBA(cut->format, (Uint8)(color.r * color.a / 255),
                                (Uint8)(color.g * color.a / 255), (Uint8)(color.b * color.a / 255),
                                color.a);
    }
    for (int y = 0; y < part.h; y++) {
        const Uint8 *const indices =
            (Uint8 *)whole->pixels + (ptrdiff_t)(part.y + y) * whole->pitch;
        Uint32 *const row = row_of(cut, y);
        for (int x = 0; x < part.w; x++) {
            row[x] = colors[indices[part.x + x]];
        }
    }
}

/* Frees `whole`. Colours are multiplied by their opacity while being scaled, or the unseen
 * colour of clear pixels would bleed into the edges. */
static SDL_Surface *cut_premultiplied(SDL_Surface *whole, SDL_Rect part)
{
    SDL_Surface *const cut = new_surface(part.w, part.h);
    if (cut != NULL && whole->format->palette != NULL) {
        look_up_premultiplied(whole, part, cut);
    } else if (cut != NULL) {
        SDL_PremultiplyAlpha(part.w, part.h, FORMAT, row_of(whole, part.y) + part.x, whole->pitch,
                             FORMAT, cut->pixels, cut->pitch);
    }
    SDL_FreeSurface(whole);
    return cut;
}

void pictures_undo_premultiply(SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        Uint32 *const row = row_of(surface, y);
        for (int x = 0; x < surface->w; x++) {
            const Uint32 alpha = row[x] >> 24;
            if (alpha == 0 || alpha == 255) {
                continue;
            }
            Uint32 pixel = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                const Uint32 level = (row[x] >> shift & 255) * 255 / alpha;
                pixel |= (level < 255 ? level : 255) << shift;
            }
            row[x] = pixel;
        }
    }
}

static size_t bytes_of(const SDL_Surface *pixels)
{
    return (size_t)pixels->pitch * (size_t)pixels->h;
}

static void drop_longest_unused(Pictures *pictures)
{
    LoadedPicture *oldest = pictures->loaded;
    for (size_t i = 1; i < pictures->count; i++) {
        oldest = pictures->loaded[i].last_use < oldest->last_use ? &pictures->loaded[i] : oldest;
    }
    pictures->bytes -= bytes_of(oldest->pixels);
    SDL_FreeSurface(oldest->pixels);
    *oldest = pictures->loaded[--pictures->count];
}

static LoadedPicture *find_or_load(Pictures *pictures, const Picture *picture, Problem *problem)
{
    for (size_t i = 0; i < pictures->count; i++) {
        if (pictures->loaded[i].picture == picture) {
            return &pictures->loaded[i];
        }
    }
    SDL_Surface *const pixels = load("images", picture, problem);
    if (pixels == NULL) {
        return NULL;
    }
    pictures->bytes += bytes_of(pixels);
    while (pictures->bytes > KEPT_BYTES && pictures->count > 0) {
        drop_longest_unused(pictures);
    }
    pictures->loaded = memory_grow(pictures->loaded, &pictures->capacity, pictures->count + 1,
                                   sizeof(LoadedPicture));
    pictures->loaded[pictures->count] = (LoadedPicture){picture, pixels, 0};
    return &pictures->loaded[pictures->count++];
}

bool pictures_preload(Pictures *pictures, const Picture *picture, Problem *problem)
{
    if (!picture_has_arrived(picture)) {
        return true;
    }
    LoadedPicture *const loaded = find_or_load(pictures, picture, problem);
    if (loaded != NULL) {
        loaded->last_use = FOR_EVER;
    }
    return loaded != NULL;
}

/* The caller frees the result, as it would one from `load`. SDL counts the references. */
static SDL_Surface *borrow(Pictures *pictures, const Picture *picture, Problem *problem)
{
    LoadedPicture *const loaded = find_or_load(pictures, picture, problem);
    if (loaded == NULL) {
        return NULL;
    }
    loaded->last_use = loaded->last_use == FOR_EVER ? FOR_EVER : ++pictures->uses;
    loaded->pixels->refcount++;
    return loaded->pixels;
}

/* Frees `source`, which may be NULL. Shrinking by more than half at once would skip pixels, so
 * it takes steps. */
static SDL_Surface *scale_to(SDL_Surface *source, Point size)
{
    while (source != NULL && (source->w != size.x || source->h != size.y)) {
        SDL_Surface *const scaled =
            new_surface(max_int(size.x, source->w / 2), max_int(size.y, source->h / 2));
        if (scaled != NULL) {
            SDL_SoftStretchLinear(source, NULL, scaled, NULL);
        }
        SDL_FreeSurface(source);
        source = scaled;
    }
    return source;
}

/* Frees `whole`, which may be NULL. */
static SDL_Surface *frame_of(SDL_Surface *whole, const Picture *picture, int frame, Point size,
                             Problem *problem)
{
    if (whole == NULL) {
        return NULL;
    }
    const Strip strip = {.columns = picture->columns,
                         .rows = picture->rows,
                         .frame_width = whole->w / picture->columns,
                         .frame_height = whole->h / picture->rows};
    const SourceRect part = strip_source_rect(&strip, frame % (strip.columns * strip.rows));
    SDL_Surface *const cut = cut_premultiplied(whole, (SDL_Rect){part.x, part.y, part.w, part.h});
    SDL_Surface *const scaled = scale_to(cut, size);
    if (scaled == NULL) {
        problem_set(problem, 0, "cannot scale %s: %s", picture->name, SDL_GetError());
    }
    return scaled;
}

SDL_Surface *pictures_frame(Pictures *pictures, const Picture *picture, int frame, Point size,
                            Problem *problem)
{
    return frame_of(borrow(pictures, picture, problem), picture, frame, size, problem);
}

/* From the small copy that scripts/make-art makes, which loads far sooner. */
SDL_Surface *pictures_small_room(const Picture *room, Point size, Problem *problem)
{
    return frame_of(load("images/small", room, problem), room, 0, size, problem);
}

static bool is_near_an_edge(const Mask *mask, Point pixel)
{
    const int reach = 2;
    return !mask_is_solid(mask, (Point){pixel.x - reach, pixel.y}) ||
           !mask_is_solid(mask, (Point){pixel.x + reach, pixel.y}) ||
           !mask_is_solid(mask, (Point){pixel.x, pixel.y - reach}) ||
           !mask_is_solid(mask, (Point){pixel.x, pixel.y + reach});
}

/* Darker along the mask's edges, which outlines every hole. */
static Uint32 patterned_pixel(const SDL_Surface *tile, Point at, const Mask *mask, Point in_mask)
{
    const Uint32 rgb = row_of(tile, at.y % tile->h)[at.x % tile->w] & 0xffffffU;
    return 0xff000000U | (is_near_an_edge(mask, in_mask) ? rgb >> 1 & 0x7f7f7fU : rgb);
}

SDL_Surface *pictures_cutout(Pictures *pictures, const Cutout *cutout, float scale, Point size,
                             Problem *problem)
{
    const Mask *const mask = &cutout->mask;
    SDL_Surface *tile = NULL;
    if (cutout->pattern != NULL) {
        const Point tile_size = {max_int(1, round_to_int((float)cutout->pattern->width * scale)),
                                 max_int(1, round_to_int((float)cutout->pattern->height * scale))};
        tile = pictures_frame(pictures, cutout->pattern, 0, tile_size, problem);
        if (tile == NULL) {
            return NULL;
        }
    }
    SDL_Surface *const surface = new_surface(size.x, size.y);
    for (int y = 0; surface != NULL && y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const Point in_mask = {x * mask->width / size.x, y * mask->height / size.y};
            if (mask_is_solid(mask, in_mask)) {
                row_of(surface, y)[x] =
                    tile != NULL ? patterned_pixel(tile, (Point){x, y}, mask, in_mask) : ~0U;
            }
        }
    }
    SDL_FreeSurface(tile);
    if (surface == NULL) {
        problem_set(problem, 0, "cannot draw a mask: %s", SDL_GetError());
    }
    return surface;
}

static void tint_row(Uint32 *row, int count, Color tint)
{
    const Uint32 red = (tint >> 24) + 1;
    const Uint32 green = (tint >> 16 & 255) + 1;
    const Uint32 blue = (tint >> 8 & 255) + 1;
    for (int x = 0; x < count; x++) {
        const Uint32 pixel = row[x];
        row[x] = (pixel & 0xff000000U) | ((pixel & 0xff0000U) * red >> 8 & 0xff0000U) |
                 ((pixel & 0xff00U) * green >> 8 & 0xff00U) | (pixel & 0xffU) * blue >> 8;
    }
}

void pictures_adjust(SDL_Surface *surface, Color tint, bool flipped)
{
    for (int y = 0; y < surface->h; y++) {
        Uint32 *const row = row_of(surface, y);
        if (tint != COLOR_WHITE) {
            tint_row(row, surface->w, tint);
        }
        for (int left = 0, right = surface->w - 1; flipped && left < right; left++, right--) {
            const Uint32 swapped = row[left];
            row[left] = row[right];
            row[right] = swapped;
        }
    }
}

void pictures_free(Pictures *pictures)
{
    for (size_t i = 0; i < pictures->count; i++) {
        SDL_FreeSurface(pictures->loaded[i].pixels);
    }
    free(pictures->loaded);
    *pictures = (Pictures){0};
}
