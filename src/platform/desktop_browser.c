/* In a browser, the window is a canvas that fills the page, so there is nothing to place. */
#include "draw/draw_list.h"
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

/* SDL's software renderer knows nothing of dense screens, so the window is sized in the canvas's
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
