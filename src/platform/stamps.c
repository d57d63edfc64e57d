#include "platform/stamps.h"

#include <stdlib.h>

#include "core/memory.h"

static size_t size_of(const Stamp *stamp)
{
    return sizeof *stamp + 4 * (size_t)stamp->width * (size_t)stamp->height;
}

Stamp *stamps_find(Stamps *stamps, Hash key)
{
    for (Stamp *stamp = stamps->buckets[key % STAMP_BUCKETS]; stamp != NULL; stamp = stamp->next) {
        if (stamp->key == key) {
            stamp->used = true;
            return stamp;
        }
    }
    return NULL;
}

Stamp *stamps_add(Stamps *stamps, Hash key, SDL_Surface *pixels)
{
    Stamp **const bucket = &stamps->buckets[key % STAMP_BUCKETS];
    Stamp *const stamp = memory_new(1, sizeof *stamp);
    *stamp = (Stamp){.key = key, .pixels = pixels, .used = true, .next = *bucket};
    if (pixels != NULL) {
        stamp->width = pixels->w;
        stamp->height = pixels->h;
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
                SDL_FreeSurface(stamp->pixels);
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
