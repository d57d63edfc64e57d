/* Paints through SDL's renderer, where there is a real GPU behind it. */
#include "platform/medium.h"

static void fill(void *context, const SDL_Rect *rects, int count, Color color)
{
    SDL_Renderer *const renderer = context;
    SDL_RenderSetClipRect(renderer, NULL);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                           (Uint8)(color >> 8), (Uint8)color);
    SDL_RenderFillRects(renderer, rects, count);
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
    return (Medium){renderer, fill, press};
}
