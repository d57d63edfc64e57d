/* Sums on pixels, four at a time.
 *
 * A pixel is 0xAARRGGBB, with its colour already multiplied by its opacity. So laying one pixel
 * over another is a single sum: top + bottom * (1 - top's opacity). */
#ifndef PLATFORM_PIXELS_H
#define PLATFORM_PIXELS_H

#include <SDL.h>
#include <string.h>

enum {
    QUAD = 4,
    WHOLE_SHARE = 256, /* shares are in 256ths, so that dividing is a shift */
};

/* Four pixels, and the same bytes as eight halves. The compiler works on all of either at once. */
typedef Uint32 Quad __attribute__((vector_size(16)));
typedef Uint16 Halves __attribute__((vector_size(16)));

static inline Quad quad_of(Uint32 value)
{
    return (Quad){value, value, value, value};
}

/* Each pixel by its own share. A half has room to multiply one byte, so the two take turns. */
static inline Quad quad_scaled(Quad pixels, Quad shares)
{
    const Halves by = (Halves)(shares | shares << 16);
    const Halves low = ((Halves)pixels & 0xff) * by >> 8;
    const Halves high = ((Halves)pixels >> 8) * by & 0xff00;
    return (Quad)(low | high);
}

static inline Quad quad_over(Quad top, Quad bottom)
{
    return top + quad_scaled(bottom, WHOLE_SHARE - (top >> 24));
}

static inline Quad quad_load(const Uint32 *pixels)
{
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(Uint32 *pixels, Quad quad)
{
    memcpy(pixels, &quad, sizeof quad);
}

static inline Quad quad_faded(Quad pixels, Uint32 share)
{
    return share < WHOLE_SHARE ? quad_scaled(pixels, quad_of(share)) : pixels;
}

static inline void row_lay(Uint32 *bottom, const Uint32 *top, int count, Uint32 share)
{
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        quad_store(bottom + x,
                   quad_over(quad_faded(quad_load(top + x), share), quad_load(bottom + x)));
    }
    for (; x < count; x++) {
        bottom[x] = quad_over(quad_faded(quad_of(top[x]), share), quad_of(bottom[x]))[0];
    }
}

/* Of a surface with four bytes to a pixel. */
static inline Uint32 *row_of(const SDL_Surface *surface, int y)
{
    return (Uint32 *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

#endif
