/* Colours, and the one small palette that all the art shares. */
#ifndef DRAW_COLOR_H
#define DRAW_COLOR_H

#include <stdint.h>

#include "core/scalar.h"

typedef uint32_t Color; /* 0xRRGGBBAA */

#define COLOR_WHITE 0xffffffffU
#define COLOR_INK 0x3b2233ffU
#define COLOR_MIDNIGHT 0x17152effU
#define COLOR_NIGHT 0x262347ffU
#define COLOR_DUSK 0x4a4577ffU
#define COLOR_LAVENDER 0x8f86c9ffU
#define COLOR_MIST 0xcfc9f2ffU
#define COLOR_CREAM 0xfff3dcffU
#define COLOR_HONEY 0xffc23cffU
#define COLOR_AMBER 0xe8892bffU
#define COLOR_FUR 0xcf8f55ffU
#define COLOR_BERRY 0xe5565fffU
#define COLOR_ROSE 0xf59ab0ffU
#define COLOR_MINT 0x6fd0a8ffU
#define COLOR_SKY 0x6db7eeffU

/* `opacity` runs from 0, unseen, to 1, unchanged. */
static inline Color color_faded(Color color, float opacity)
{
    const float alpha = (float)(color & 0xffU) * clamp_float(opacity, 0.0f, 1.0f);
    return (color & 0xffffff00U) | (Color)round_to_int(alpha);
}

static inline Color color_multiplied(Color a, Color b)
{
    if (b == COLOR_WHITE) {
        return a;
    }
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= (a >> shift & 0xffU) * (b >> shift & 0xffU) / 0xffU << shift;
    }
    return product;
}

#endif
