#include "platform/screenshot.h"

#include <SDL_image.h>

#include "platform/files.h"
#include "platform/painter.h"

/* SDL2_image does not notice a failed write, so it encodes into memory first. */
static bool write_png(SDL_Surface *surface, const char *path, Problem *problem)
{
    const int capacity = 2 * surface->pitch * surface->h;
    char *const bytes = SDL_malloc((size_t)capacity);
    SDL_RWops *const memory = SDL_RWFromMem(bytes, capacity);
    const bool written = memory != NULL && IMG_SavePNG_RW(surface, memory, 0) == 0
                             ? file_write(path, (Text){bytes, (size_t)SDL_RWtell(memory)}, problem)
                             : problem_set(problem, 0, "%s: %s", path, SDL_GetError());
    SDL_FreeRW(memory);
    SDL_free(bytes);
    return written;
}

bool screenshot_save(const DrawList *list, const char *path, Problem *problem)
{
    const Box canvas = view_whole_canvas().clip;
    SDL_Surface *const surface =
        SDL_CreateRGBSurfaceWithFormat(0, canvas.w, canvas.h, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *const renderer = SDL_CreateSoftwareRenderer(surface);
    Painter painter;
    const bool painted =
        painter_open(&painter, renderer, problem) && painter_paint(&painter, list, canvas, problem);
    SDL_RenderFlush(renderer);
    const bool saved = painted && write_png(surface, path, problem);
    painter_close(&painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return saved;
}
