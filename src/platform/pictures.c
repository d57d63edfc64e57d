#include "platform/pictures.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "core/memory.h"
#include "platform/assets.h"

static const size_t KEPT_BYTES = (size_t)14 * 1024 * 1024; /* more than any one screen shows */
static const uint64_t FOR_EVER = UINT64_MAX;

static const char *folder_of(Source source)
{
    return source.is_small ? "images/small" : "images";
}

bool source_has_arrived(Source source)
{
    return asset_has_arrived(folder_of(source), source.picture->name, "png");
}

/* A picture with a palette stays as it is, at a byte a pixel. Frees `file`, which may be NULL. */
static SDL_Surface *in_kept_format(SDL_Surface *file)
{
    if (file == NULL ||
        (file->format->format == SDL_PIXELFORMAT_INDEX8 && !SDL_HasColorKey(file))) {
        return file;
    }
    SDL_Surface *const converted = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(file);
    return converted;
}

SDL_Surface *source_load(Source source, Problem *problem)
{
    const Path path = asset_path("%s/%s.png", folder_of(source), source.picture->name);
    SDL_Surface *const pixels = in_kept_format(IMG_Load(path.text));
    if (pixels == NULL) {
        problem_set(problem, 0, "%s: %s", path.text, SDL_GetError());
    }
    return pixels;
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

static LoadedPicture *find(const Pictures *pictures, Source source)
{
    for (size_t i = 0; i < pictures->count; i++) {
        if (sources_equal(pictures->loaded[i].source, source)) {
            return &pictures->loaded[i];
        }
    }
    return NULL;
}

bool pictures_have(const Pictures *pictures, Source source)
{
    return find(pictures, source) != NULL;
}

SDL_Surface *pictures_borrow(Pictures *pictures, Source source)
{
    LoadedPicture *const loaded = find(pictures, source);
    if (loaded == NULL) {
        return NULL;
    }
    loaded->last_use = loaded->last_use == FOR_EVER ? FOR_EVER : ++pictures->uses;
    loaded->pixels->refcount++;
    return loaded->pixels;
}

void pictures_keep(Pictures *pictures, Source source, SDL_Surface *sheet)
{
    if (pictures_have(pictures, source)) {
        SDL_FreeSurface(sheet);
        return;
    }
    pictures->bytes += bytes_of(sheet);
    while (pictures->bytes > KEPT_BYTES && pictures->count > 0) {
        drop_longest_unused(pictures);
    }
    pictures->loaded = memory_grow(pictures->loaded, &pictures->capacity, pictures->count + 1,
                                   sizeof(LoadedPicture));
    pictures->loaded[pictures->count++] = (LoadedPicture){source, sheet, ++pictures->uses};
}

SDL_Surface *pictures_copy(Pictures *pictures, Source source, Pose pose, Problem *problem)
{
    SDL_Surface *const kept = pictures_borrow(pictures, source);
    SDL_Surface *const sheet = kept != NULL ? kept : source_load(source, problem);
    if (sheet == NULL) {
        return NULL;
    }
    SDL_Surface *const copy = copy_of_frame(sheet, source.picture, pose, problem);
    pictures_keep(pictures, source, sheet);
    return copy;
}

bool pictures_preload(Pictures *pictures, const Picture *picture, Problem *problem)
{
    const Source source = {.picture = picture};
    if (!source_has_arrived(source)) {
        return true;
    }
    SDL_Surface *const sheet = source_load(source, problem);
    if (sheet != NULL) {
        pictures_keep(pictures, source, sheet);
        find(pictures, source)->last_use = FOR_EVER;
    }
    return sheet != NULL;
}

void pictures_free(Pictures *pictures)
{
    for (size_t i = 0; i < pictures->count; i++) {
        SDL_FreeSurface(pictures->loaded[i].pixels);
    }
    free(pictures->loaded);
    *pictures = (Pictures){0};
}
