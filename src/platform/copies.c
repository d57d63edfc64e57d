#include "platform/copies.h"

#include "core/animation.h"
#include "platform/pixels.h"

static const Uint32 FORMAT = SDL_PIXELFORMAT_ARGB8888;

static SDL_Surface *new_surface(int width, int height, Problem *problem)
{
    SDL_Surface *const surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, FORMAT);
    if (surface == NULL) {
        problem_set(problem, 0, "cannot make a picture of %d by %d: %s", width, height,
                    SDL_GetError());
    }
    return surface;
}

static void tint_row(Uint32 *row, int count, Color tint)
{
    if ((tint | 0xffU) == COLOR_WHITE) {
        return;
    }
    const Uint32 red = (tint >> 24) + 1;
    const Uint32 green = (tint >> 16 & 255) + 1;
    const Uint32 blue = (tint >> 8 & 255) + 1;
    for (int x = 0; x < count; x++) {
        const Uint32 pixel = row[x];
        row[x] = (pixel & 0xff000000U) | ((pixel & 0xff0000U) * red >> 8 & 0xff0000U) |
                 ((pixel & 0xff00U) * green >> 8 & 0xff00U) | (pixel & 0xffU) * blue >> 8;
    }
}

static Quad premultiplied(Quad pixels)
{
    return quad_scaled(pixels | 0xff000000U, (pixels >> 24) + 1);
}

static void premultiply_row(Uint32 *to, const Uint32 *from, int count)
{
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        quad_store(to + x, premultiplied(quad_load(from + x)));
    }
    for (; x < count; x++) {
        to[x] = premultiplied(quad_of(from[x]))[0];
    }
}

void copy_premultiply(SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        premultiply_row(row_of(surface, y), row_of(surface, y), surface->w);
    }
}

/* Working on the palette, and not on every pixel, saves most of a room's time. */
static void cut_from_palette(const SDL_Surface *sheet, SourceRect part, Color tint,
                             SDL_Surface *cut)
{
    const SDL_Palette *const palette = sheet->format->palette;
    Uint32 colors[UINT8_MAX + 1] = {0};
    for (int i = 0; i < palette->ncolors; i++) {
        const SDL_Color color = palette->colors[i];
        colors[i] = SDL_MapRGBA(cut->format, color.r, color.g, color.b, color.a);
    }
    premultiply_row(colors, colors, palette->ncolors);
    tint_row(colors, palette->ncolors, tint);
    for (int y = 0; y < part.h; y++) {
        const Uint8 *const indices =
            (Uint8 *)sheet->pixels + (ptrdiff_t)(part.y + y) * sheet->pitch;
        Uint32 *const row = row_of(cut, y);
        for (int x = 0; x < part.w; x++) {
            row[x] = colors[indices[part.x + x]];
        }
    }
}

static void cut_from_colors(const SDL_Surface *sheet, SourceRect part, Color tint, SDL_Surface *cut)
{
    for (int y = 0; y < part.h; y++) {
        premultiply_row(row_of(cut, y), row_of(sheet, part.y + y) + part.x, part.w);
        tint_row(row_of(cut, y), part.w, tint);
    }
}

static void mirror(SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        Uint32 *const row = row_of(surface, y);
        for (int left = 0, right = surface->w - 1; left < right; left++, right--) {
            const Uint32 swapped = row[left];
            row[left] = row[right];
            row[right] = swapped;
        }
    }
}

/* Frees `source`. Shrinking by more than half at once would skip pixels, so
 * it takes steps. */
static SDL_Surface *scale_to(SDL_Surface *source, Point size, Problem *problem)
{
    while (source != NULL && (source->w != size.x || source->h != size.y)) {
        SDL_Surface *const scaled =
            new_surface(max_int(size.x, source->w / 2), max_int(size.y, source->h / 2), problem);
        if (scaled != NULL) {
            SDL_SoftStretchLinear(source, NULL, scaled, NULL);
        }
        SDL_FreeSurface(source);
        source = scaled;
    }
    return source;
}

/* Colours are multiplied by their opacity before being scaled, or the unseen colour of clear pixels
 * would bleed into the edges. */
SDL_Surface *copy_of_frame(const SDL_Surface *sheet, const Picture *picture, Pose pose,
                           Problem *problem)
{
    const Strip strip = {.columns = picture->columns,
                         .rows = picture->rows,
                         .frame_width = sheet->w / picture->columns,
                         .frame_height = sheet->h / picture->rows};
    const SourceRect part = strip_source_rect(&strip, pose.frame % (strip.columns * strip.rows));
    SDL_Surface *const cut = new_surface(part.w, part.h, problem);
    if (cut == NULL) {
        return NULL;
    }
    if (sheet->format->palette != NULL) {
        cut_from_palette(sheet, part, pose.tint, cut);
    } else {
        cut_from_colors(sheet, part, pose.tint, cut);
    }
    if (pose.flipped) {
        mirror(cut);
    }
    return scale_to(cut, pose.size, problem);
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

SDL_Surface *copy_of_mask(const Mask *mask, const SDL_Surface *tile, Point size, Color tint,
                          Problem *problem)
{
    SDL_Surface *const surface = new_surface(size.x, size.y, problem);
    for (int y = 0; surface != NULL && y < size.y; y++) {
        Uint32 *const row = row_of(surface, y);
        for (int x = 0; x < size.x; x++) {
            const Point in_mask = {x * mask->width / size.x, y * mask->height / size.y};
            if (mask_is_solid(mask, in_mask)) {
                row[x] = tile != NULL ? patterned_pixel(tile, (Point){x, y}, mask, in_mask) : ~0U;
            }
        }
        tint_row(row, size.x, tint);
    }
    return surface;
}

void copy_undo_premultiply(SDL_Surface *surface)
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
