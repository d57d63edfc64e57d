/* Paints straight into pixels, where there is no GPU. SDL's software renderer can do the same, but
 * takes several times as long over anything that is faded or turned. */
#include <assert.h>
#include <string.h>

#include "core/angle.h"
#include "platform/medium.h"
#include "platform/pixels.h"

enum {
    TURNED_RUN = 128,
    FRACTION_BITS = 16,
};

static void fill_row(Uint32 *row, int count, Uint32 pixel)
{
    const Quad top = quad_of(pixel);
    const bool is_opaque = pixel >> 24 == UINT8_MAX;
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        quad_store(row + x, is_opaque ? top : quad_over(top, quad_load(row + x)));
    }
    for (; x < count; x++) {
        row[x] = is_opaque ? pixel : quad_over(top, quad_of(row[x]))[0];
    }
}

static Uint32 opaque_pixel(Color color)
{
    return 0xff000000U | color >> 8;
}

static void fill(void *context, const SDL_Rect *rects, int count, Color color)
{
    const Uint32 pixel = quad_scaled(quad_of(opaque_pixel(color)), quad_of((color & 0xffU) + 1))[0];
    for (const SDL_Rect *rect = rects; rect < rects + count; rect++) {
        for (int y = rect->y; y < rect->y + rect->h; y++) {
            fill_row(row_of(context, y) + rect->x, rect->w, pixel);
        }
    }
}

static void dab(void *context, const Dab *dabs, int count, Color color)
{
    static_assert(sizeof dabs->opacities == sizeof(Quad), "a dab is one quad wide");
    for (int i = 0; i < count; i++) {
        const Box box = dabs[i].box;
        const Quad shares = quad_load((const Uint32 *)dabs[i].opacities) + 1;
        Uint32 top[QUAD];
        quad_store(top, quad_scaled(quad_of(opaque_pixel(color)), shares));
        for (int y = box.y; y < box.y + box.h; y++) {
            row_lay(row_of(context, y) + box.x, top, box.w, WHOLE_SHARE);
        }
    }
}

static void press_upright(const SDL_Surface *surface, Impression impression, Box clip)
{
    const Stamp *const stamp = impression.stamp;
    const Point corner = impression.corner;
    const Box box = box_intersection((Box){corner.x, corner.y, stamp->width, stamp->height}, clip);
    for (int y = box.y; y < box.y + box.h; y++) {
        const Uint32 *const top = row_of(stamp->pixels, y - corner.y) + (box.x - corner.x);
        Uint32 *const bottom = row_of(surface, y) + box.x;
        if (stamp->is_opaque && impression.opacity == UINT8_MAX) {
            memcpy(bottom, top, (size_t)box.w * sizeof *top);
        } else {
            row_lay(bottom, top, box.w, impression.opacity + 1U);
        }
    }
}

static Uint32 pixel_or_clear(const SDL_Surface *pixels, int x, int y)
{
    return x >= 0 && y >= 0 && x < pixels->w && y < pixels->h ? row_of(pixels, y)[x] : 0;
}

/* A mix of the four pixels round a place, which is counted in 65,536ths. */
static Uint32 sample(const SDL_Surface *pixels, Point place)
{
    const int x = place.x >> FRACTION_BITS;
    const int y = place.y >> FRACTION_BITS;
    if (x < -1 || y < -1 || x >= pixels->w || y >= pixels->h) {
        return 0;
    }
    const Quad near = {pixel_or_clear(pixels, x, y), pixel_or_clear(pixels, x + 1, y),
                       pixel_or_clear(pixels, x, y + 1), pixel_or_clear(pixels, x + 1, y + 1)};
    if ((near[0] | near[1] | near[2] | near[3]) == 0) {
        return 0;
    }
    const Uint32 right = (Uint32)place.x >> 8 & 0xffU;
    const Uint32 down = (Uint32)place.y >> 8 & 0xffU;
    const Uint32 both = right * down >> 8;
    const Quad shares = {WHOLE_SHARE - right - down + both, right - both, down - both, both};
    const Quad parts = quad_scaled(near, shares);
    return parts[0] + parts[1] + parts[2] + parts[3];
}

static Point in_fractions(Vec2 vector)
{
    return point_nearest(vec2_scale(vector, (float)(1 << FRACTION_BITS)));
}

/* Each pixel of the screen looks back to where it came from. That is worked out from the stamp's
 * corner, and not the clip's, so that it is the same however the stamp is cut into patches. */
static void press_turned(const SDL_Surface *surface, Impression impression, Box clip)
{
    const SDL_Surface *const pixels = impression.stamp->pixels;
    const Vec2 middle = {(float)(pixels->w - 1) / 2.0f, (float)(pixels->h - 1) / 2.0f};
    const Point origin =
        in_fractions(vec2_subtract(middle, angle_rotate(middle, -impression.degrees)));
    const Point step = in_fractions(angle_direction(-impression.degrees));
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        for (int x = clip.x; x < clip.x + clip.w; x += TURNED_RUN) {
            const Point from = {x - impression.corner.x, y - impression.corner.y};
            Point place = {origin.x + from.x * step.x - from.y * step.y,
                           origin.y + from.x * step.y + from.y * step.x};
            const int count = min_int(TURNED_RUN, clip.x + clip.w - x);
            Uint32 run[TURNED_RUN];
            for (int i = 0; i < count; i++) {
                run[i] = sample(pixels, place);
                place = (Point){place.x + step.x, place.y + step.y};
            }
            row_lay(row_of(surface, y) + x, run, count, impression.opacity + 1U);
        }
    }
}

static void press(void *context, Impression impression, Box clip)
{
    if (impression.degrees == 0.0f) {
        press_upright(context, impression, clip);
    } else {
        press_turned(context, impression, clip);
    }
}

Medium raster_medium(SDL_Surface *surface)
{
    return (Medium){surface, fill, dab, press};
}
