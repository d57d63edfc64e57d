/* In a browser, the window is a canvas that fills the page, so there is nothing to place. */
#include "draw/view.h"
#include "platform/desktop.h"
#include "platform/page.h"

bool desktop_can_quit(void)
{
    return false;
}

Box desktop_opening_box(Box left)
{
    (void)left;
    return (Box){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
}

PlacementWatch desktop_show(SDL_Window *window, Placement placement)
{
    SDL_ShowWindow(window);
    return (PlacementWatch){.settled = placement};
}

/* SDL's window surface knows nothing of dense screens, so the window is sized in the canvas's
 * own pixels, and the page stretches it to fit. */
bool desktop_follow(PlacementWatch *watch, SDL_Window *window, bool is_closing)
{
    (void)watch;
    (void)is_closing;
    const Point wanted = {page_canvas_width(), page_canvas_height()};
    Point size = {0};
    SDL_GetWindowSize(window, &size.x, &size.y);
    if (size.x != wanted.x || size.y != wanted.y) {
        SDL_SetWindowSize(window, wanted.x, wanted.y);
    }
    return false;
}

/* SDL would show the canvas alone, without the page's notices. */
void desktop_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    (void)window;
    page_set_fullscreen(fullscreen);
}

/* A canvas has red where the painter has blue, and wants every pixel to be opaque. */
static void convert_row(const Uint32 *restrict from, Uint32 *restrict to, int width)
{
    for (int x = 0; x < width; x++) {
        const Uint32 red = from[x] >> 16 & 0xFF;
        const Uint32 blue = from[x] & 0xFF;
        to[x] = 0xFF000000 | blue << 16 | (from[x] & 0xFF00) | red;
    }
}

/* SDL would copy the whole frame, however little of it had changed. */
void desktop_send(SDL_Window *window, SDL_Surface *painted, SDL_Rect rects[], int count)
{
    const Uint32 *const from = painted->pixels;
    Uint32 *const to = SDL_GetWindowSurface(window)->pixels; /* only as room to work in */
    for (int i = 0; i < count; i++) {
        const SDL_Rect rect = rects[i];
        for (int y = 0; y < rect.h; y++) {
            convert_row(&from[(ptrdiff_t)(rect.y + y) * painted->w + rect.x],
                        &to[(ptrdiff_t)y * rect.w], rect.w);
        }
        page_show_pixels(to, rect.x, rect.y, rect.w, rect.h);
    }
}
