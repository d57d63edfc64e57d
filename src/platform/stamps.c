#include "platform/stamps.h"

#include <stdlib.h>

#include "core/memory.h"

static size_t size_of(const Stamp *stamp)
{
    return sizeof *stamp + 4 * (size_t)stamp->width * (size_t)stamp->height;
}

const Stamp *stamps_find(Stamps *stamps, Hash key)
{
    for (Stamp *stamp = stamps->buckets[key % STAMP_BUCKETS]; stamp != NULL; stamp = stamp->next) {
        if (stamp->key == key) {
            stamp->used = true;
            return stamp;
        }
    }
    return NULL;
}

static SDL_Texture *make_texture(SDL_Renderer *renderer, const SDL_Surface *surface, bool opaque)
{
    /* Without alpha the pixels are laid out as the window's are, and are simply copied. */
    const Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    /* "Streaming" stops the software renderer from run-length coding it anew at every fade. */
    SDL_Texture *const texture =
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, surface->w, surface->h);
    SDL_UpdateTexture(texture, NULL, surface->pixels, surface->pitch);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

const Stamp *stamps_add(Stamps *stamps, Hash key, SDL_Renderer *renderer, SDL_Surface *surface,
                        bool opaque)
{
    Stamp **const bucket = &stamps->buckets[key % STAMP_BUCKETS];
    Stamp *const stamp = memory_new(1, sizeof *stamp);
    *stamp = (Stamp){.key = key, .used = true, .next = *bucket};
    if (surface != NULL) {
        stamp->texture = make_texture(renderer, surface, opaque);
        stamp->width = surface->w;
        stamp->height = surface->h;
        SDL_FreeSurface(surface);
    }
    *bucket = stamp;
    stamps->bytes += size_of(stamp);
    return stamp;
}

static void drop_unused(Stamps *stamps)
{
    for (int i = 0; i < STAMP_BUCKETS; i++) {
        Stamp **link = &stamps->buckets[i];
        while (*link != NULL) {
            Stamp *const stamp = *link;
            if (stamp->used) {
                stamp->used = false;
                link = &stamp->next;
            } else {
                *link = stamp->next;
                stamps->bytes -= size_of(stamp);
                SDL_DestroyTexture(stamp->texture);
                free(stamp);
            }
        }
    }
    stamps->bytes_after_sweep = stamps->bytes;
}

void stamps_sweep(Stamps *stamps, size_t growth_bytes)
{
    if (stamps->bytes > stamps->bytes_after_sweep + growth_bytes) {
        drop_unused(stamps);
    }
}

void stamps_clear(Stamps *stamps)
{
    drop_unused(stamps); /* which marks the rest as unused */
    drop_unused(stamps);
}
