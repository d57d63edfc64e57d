#include "platform/screenshot.h"

#include <SDL_image.h>

#include "platform/painter.h"

static bool encode(SDL_Surface *surface, TextBuffer *png, Problem *problem)
{
    const int capacity = 2 * surface->pitch * surface->h;
    char *const bytes = SDL_malloc((size_t)capacity);
    SDL_RWops *const memory = SDL_RWFromMem(bytes, capacity);
    const bool written = memory != NULL && IMG_SavePNG_RW(surface, memory, 0) == 0;
    if (written) {
        text_append(png, (Text){bytes, (size_t)SDL_RWtell(memory)});
    } else {
        problem_set(problem, 0, "cannot make a PNG: %s", SDL_GetError());
    }
    SDL_FreeRW(memory);
    SDL_free(bytes);
    return written;
}

bool screenshot_take(const DrawList *list, TextBuffer *png, Problem *problem)
{
    const Box canvas = view_whole_canvas().clip;
    SDL_Surface *const surface =
        SDL_CreateRGBSurfaceWithFormat(0, canvas.w, canvas.h, 32, SDL_PIXELFORMAT_RGB888);
    Painter *const painter = painter_create(problem);
    const bool is_ready =
        painter != NULL &&
        painter_prepare(painter, list, (Point){canvas.w, canvas.h}, NO_DEADLINE, problem);
    if (is_ready) {
        painter_paint(painter, list, (Patch){.box = canvas}, raster_medium(surface));
    }
    const bool taken = is_ready && encode(surface, png, problem);
    painter_free(painter);
    SDL_FreeSurface(surface);
    return taken;
}
