/* Paints through SDL's renderer, where there is a real GPU behind it. */
#include "platform/medium.h"

enum {
    CORNERS = 6, /* of the two triangles that make a rectangle */
    CORNERS_PER_BATCH = 256 * CORNERS,
};

static void begin_plain_colors(SDL_Renderer *renderer)
{
    SDL_RenderSetClipRect(renderer, NULL);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

static void fill(void *context, const SDL_Rect *rects, int count, Color color)
{
    SDL_Renderer *const renderer = context;
    begin_plain_colors(renderer);
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                           (Uint8)(color >> 8), (Uint8)color);
    SDL_RenderFillRects(renderer, rects, count);
}

static void set_corners(SDL_Vertex corners[CORNERS], Box box, SDL_Color color)
{
    static const Point OFFSETS[CORNERS] = {{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < CORNERS; i++) {
        const SDL_FPoint position = {(float)(box.x + OFFSETS[i].x * box.w),
                                     (float)(box.y + OFFSETS[i].y * box.h)};
        corners[i] = (SDL_Vertex){.position = position, .color = color};
    }
}

/* As triangles, since a batch of those can be of many colours. */
static void dab(void *context, const Dab *dabs, int count, Color color)
{
    SDL_Vertex batch[CORNERS_PER_BATCH];
    int used = 0;
    begin_plain_colors(context);
    for (int i = 0; i < count; i++) {
        const Box box = dabs[i].box;
        for (int x = 0; x < box.w; x++) {
            const SDL_Color shade = {(Uint8)(color >> 24), (Uint8)(color >> 16),
                                     (Uint8)(color >> 8), (Uint8)dabs[i].opacities[x]};
            set_corners(batch + used, (Box){box.x + x, box.y, 1, box.h}, shade);
            used += shade.a > 0 ? CORNERS : 0;
        }
        if (used > 0 && (i + 1 == count || used + DAB_WIDTH * CORNERS > CORNERS_PER_BATCH)) {
            SDL_RenderGeometry(context, NULL, batch, used, NULL, 0);
            used = 0;
        }
    }
}

/* From now on the GPU has the only copy of the pixels. */
static void upload(SDL_Renderer *renderer, Stamp *stamp)
{
    const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    stamp->texture = SDL_CreateTextureFromSurface(renderer, stamp->pixels);
    SDL_SetTextureBlendMode(stamp->texture, premultiplied);
    SDL_SetTextureScaleMode(stamp->texture, SDL_ScaleModeLinear);
    SDL_FreeSurface(stamp->pixels);
    stamp->pixels = NULL;
}

static void press(void *context, Impression impression, Box clip)
{
    SDL_Renderer *const renderer = context;
    Stamp *const stamp = impression.stamp;
    const Uint8 opacity = impression.opacity;
    if (stamp->pixels != NULL) {
        upload(renderer, stamp);
    }
    const SDL_Rect target = {impression.corner.x, impression.corner.y, stamp->width, stamp->height};
    SDL_RenderSetClipRect(renderer, &(SDL_Rect){clip.x, clip.y, clip.w, clip.h});
    SDL_SetTextureAlphaMod(stamp->texture, opacity);
    SDL_SetTextureColorMod(stamp->texture, opacity, opacity, opacity);
    SDL_RenderCopyEx(renderer, stamp->texture, NULL, &target, (double)impression.degrees, NULL,
                     SDL_FLIP_NONE);
}

Medium gpu_medium(SDL_Renderer *renderer)
{
    return (Medium){renderer, fill, dab, press};
}
