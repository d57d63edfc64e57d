#include "platform/stamps.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/scalar.h"
#include "platform/pixels.h"

static size_t size_of(const Stamp *stamp)
{
    return sizeof *stamp + 4 * (size_t)stamp->width * (size_t)stamp->height;
}

/* The link that leads to the stamp, or the NULL at the end of its bucket. */
static Stamp **link_to(Stamps *stamps, Hash key)
{
    Stamp **link = &stamps->buckets[key % STAMP_BUCKETS];
    while (*link != NULL && (*link)->key != key) {
        link = &(*link)->next;
    }
    return link;
}

Stamp *stamps_find(Stamps *stamps, Hash key)
{
    Stamp *const stamp = *link_to(stamps, key);
    if (stamp != NULL) {
        stamp->used = true;
    }
    return stamp;
}

/* Each row is read only from its ends inwards. */
static Box ink_of(const SDL_Surface *pixels)
{
    Point from = {pixels->w, pixels->h};
    Point to = {0, 0};
    for (int y = 0; y < pixels->h; y++) {
        const Uint32 *const row = row_of(pixels, y);
        int left = 0;
        while (left < pixels->w && row[left] == 0) {
            left++;
        }
        if (left < pixels->w) {
            int right = pixels->w;
            while (right > to.x && row[right - 1] == 0) {
                right--;
            }
            from = (Point){min_int(from.x, left), min_int(from.y, y)};
            to = (Point){right, y + 1};
        }
    }
    return (Box){from.x, from.y, to.x - from.x, to.y - from.y};
}

Stamp *stamps_add(Stamps *stamps, Hash key, SDL_Surface *pixels)
{
    Stamp **const bucket = &stamps->buckets[key % STAMP_BUCKETS];
    Stamp *const stamp = memory_new(1, sizeof *stamp);
    *stamp = (Stamp){.key = key, .pixels = pixels, .used = true, .next = *bucket};
    if (pixels != NULL) {
        stamp->width = pixels->w;
        stamp->height = pixels->h;
        stamp->ink = ink_of(pixels);
    }
    *bucket = stamp;
    stamps->bytes += size_of(stamp);
    return stamp;
}

/* `link` is left leading to the stamp after it. */
static void drop(Stamps *stamps, Stamp **link)
{
    Stamp *const stamp = *link;
    *link = stamp->next;
    stamps->bytes -= size_of(stamp);
    SDL_FreeSurface(stamp->pixels);
    SDL_DestroyTexture(stamp->texture);
    free(stamp);
}

void stamps_remove(Stamps *stamps, Hash key)
{
    Stamp **const link = link_to(stamps, key);
    if (*link != NULL) {
        drop(stamps, link);
    }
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
                drop(stamps, link);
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
