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
    SDL_Renderer *const renderer = SDL_CreateSoftwareRenderer(surface);
    Painter painter;
    const bool painted =
        painter_open(&painter, renderer, problem) && painter_paint(&painter, list, canvas, problem);
    SDL_RenderFlush(renderer);
    const bool taken = painted && encode(surface, png, problem);
    painter_close(&painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return taken;
}
