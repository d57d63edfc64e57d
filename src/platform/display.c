#include "platform/display.h"

#include <string.h>

#include "platform/desktop.h"
#include "platform/pixels.h"
#include "platform/system.h"

static const Uint32 RASTER_FORMAT = SDL_PIXELFORMAT_RGB888;

static SDL_Window *create_window(const char *title, Box box)
{
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    return SDL_CreateWindow(title, box.x, box.y, box.w, box.h, flags);
}

static void destroy_window(Display *display)
{
    SDL_DestroyRenderer(display->renderer);
    SDL_DestroyWindow(display->window);
    display->renderer = NULL;
    display->window = NULL;
}

/* OpenGL that only pretends to be a GPU takes many times the CPU that painting pixels does. */
static bool gpu_is_emulated(void)
{
    const unsigned gl_renderer = 0x1F01;
    const char *(*get_string)(unsigned name) = NULL;
    void *const address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof address);
    const char *const name = get_string != NULL ? get_string(gl_renderer) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static bool open_on_gpu(Display *display, const char *title, Box box)
{
    const char *const chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (chosen != NULL ? text_matches(chosen, "software") : !system_may_have_gpu()) {
        return false;
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    display->window = create_window(title, box);
    display->renderer = SDL_CreateRenderer(display->window, -1,
                                           SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    return display->renderer != NULL && (chosen != NULL || !gpu_is_emulated());
}

bool display_open(Display *display, const char *title, Box box, Problem *problem)
{
    *display = (Display){0};
    if (!open_on_gpu(display, title, box)) {
        destroy_window(display);
        if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
            /* Without this, the pixels go through OpenGL anyway. */
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        display->window = create_window(title, box);
    }
    if (display->window == NULL) {
        return problem_set(problem, 0, "cannot open a window: %s", SDL_GetError());
    }
    display->painter = painter_create(problem);
    return display->painter != NULL;
}

void display_close(Display *display)
{
    painter_free(display->painter);
    SDL_FreeSurface(display->canvas);
    destroy_window(display);
}

Box display_letterbox(int width, int height)
{
    const int fitted_width = max_int(1, min_int(width, height * CANVAS_WIDTH / CANVAS_HEIGHT));
    const int fitted_height = max_int(1, fitted_width * CANVAS_HEIGHT / CANVAS_WIDTH);
    return (Box){(width - fitted_width) / 2, (height - fitted_height) / 2, fitted_width,
                 fitted_height};
}

/* A GPU keeps nothing from one frame to the next, so it paints all or nothing. */
static bool show_on_gpu(Display *display, const DrawList *frame, int64_t deadline_us,
                        Problem *problem)
{
    SDL_Renderer *const renderer = display->renderer;
    Point size = {0};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    const Box area = display_letterbox(size.x, size.y);
    if (!painter_prepare(display->painter, frame, (Point){area.w, area.h}, deadline_us, problem)) {
        return false;
    }
    if (display->painter->damage.patch_count > 0) {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, UINT8_MAX);
        SDL_RenderClear(renderer);
        SDL_RenderSetViewport(renderer, &(SDL_Rect){area.x, area.y, area.w, area.h});
        painter_paint(display->painter, frame, (Patch){.box = {0, 0, area.w, area.h}},
                      gpu_medium(renderer));
        SDL_RenderPresent(renderer);
        /* SDL measures fingers within the viewport, which leaves out the bars. */
        SDL_RenderSetViewport(renderer, NULL);
    }
    return true;
}

static SDL_Surface *surface_to_paint(Display *display, SDL_Surface *shown)
{
    if (shown->format->format == RASTER_FORMAT) {
        return shown;
    }
    if (display->canvas == NULL || !display->is_intact) {
        SDL_FreeSurface(display->canvas);
        display->canvas = SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, RASTER_FORMAT);
    }
    return display->canvas;
}

static void send_to_window(const Display *display, SDL_Surface *painted, Box area)
{
    const Damage *const damage = &display->painter->damage;
    SDL_Rect rects[MAX_PATCHES];
    for (int i = 0; i < damage->patch_count; i++) {
        const Box box = damage->patches[i].box;
        rects[i] = (SDL_Rect){area.x + box.x, area.y + box.y, box.w, box.h};
    }
    if (!display->is_intact) {
        desktop_send(display->window, painted, &(SDL_Rect){0, 0, painted->w, painted->h}, 1);
    } else if (damage->patch_count > 0) {
        desktop_send(display->window, painted, rects, damage->patch_count);
    }
}

static bool show_in_pixels(Display *display, const DrawList *frame, int64_t deadline_us,
                           Problem *problem)
{
    SDL_Surface *const shown = SDL_GetWindowSurface(display->window);
    SDL_Surface *const painted = shown != NULL ? surface_to_paint(display, shown) : NULL;
    if (painted == NULL) {
        return problem_set(problem, 0, "cannot draw in the window: %s", SDL_GetError());
    }
    const Box area = display_letterbox(shown->w, shown->h);
    Painter *const painter = display->painter;
    if (!painter_prepare(painter, frame, (Point){area.w, area.h}, deadline_us, problem)) {
        return false;
    }
    if (!display->is_intact && (area.w < shown->w || area.h < shown->h)) {
        SDL_FillRect(painted, NULL, 0);
    }
    SDL_Surface within_bars = {.pixels = row_of(painted, area.y) + area.x, .pitch = painted->pitch};
    for (int i = 0; i < painter->damage.patch_count; i++) {
        painter_paint(painter, frame, painter->damage.patches[i], raster_medium(&within_bars));
    }
    send_to_window(display, painted, area);
    return true;
}

bool display_show(Display *display, const DrawList *frame, int64_t deadline_us, Problem *problem)
{
    Point size = {0};
    SDL_GetWindowSize(display->window, &size.x, &size.y);
    if (!display->is_intact || size.x != display->size.x || size.y != display->size.y) {
        display->is_intact = false;
        display->size = size;
        damage_forget(&display->painter->damage);
        deadline_us = NO_DEADLINE; /* a first frame is always whole */
    }
    const bool is_shown = display->renderer != NULL
                              ? show_on_gpu(display, frame, deadline_us, problem)
                              : show_in_pixels(display, frame, deadline_us, problem);
    display->is_intact = is_shown;
    return is_shown;
}
