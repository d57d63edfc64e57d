#include "platform/desktop.h"

#include "core/scalar.h"
#include "draw/view.h"
#include "platform/clock.h"

enum {
    MAX_SCREENS = 16
};

/* A drag sends many moves, and maximising sends the size apart from the state. */
static const int64_t SETTLING_US = 500000;

bool desktop_can_quit(void)
{
    return true;
}

/* Without the desktop's panels. */
static Box usable_screen(int index)
{
    SDL_Rect screen = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_GetDisplayUsableBounds(index, &screen);
    return (Box){screen.x, screen.y, screen.w, screen.h};
}

Box desktop_opening_box(Box left)
{
    Box screens[MAX_SCREENS];
    const int count = clamp_int(SDL_GetNumVideoDisplays(), 1, MAX_SCREENS);
    for (int i = 0; i < count; i++) {
        screens[i] = usable_screen(i);
    }
    return placement_on_screens(left, screens, count);
}

static Placement placement_of(SDL_Window *window)
{
    Placement now = {.maximised = (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowPosition(window, &now.box.x, &now.box.y);
    SDL_GetWindowSize(window, &now.box.w, &now.box.h);
    return now;
}

PlacementWatch desktop_show(SDL_Window *window, Placement placement)
{
    SDL_SetWindowMinimumSize(window, SMALLEST_WINDOW_WIDTH, SMALLEST_WINDOW_HEIGHT);
    SDL_ShowWindow(window);
    SDL_PumpEvents();
    /* A window manager puts its frame where the picture was asked for, so the window would creep
     * down by a title bar at each start. */
    int title_bar = 0;
    SDL_GetWindowBordersSize(window, &title_bar, NULL, NULL, NULL);
    if (title_bar > 0) {
        const int highest = usable_screen(SDL_GetWindowDisplayIndex(window)).y + title_bar;
        placement.box.y = max_int(placement.box.y, highest);
        SDL_SetWindowPosition(window, placement.box.x, placement.box.y);
    }
    if (placement.maximised) {
        SDL_MaximizeWindow(window);
    }
    return (PlacementWatch){placement, placement, clock_now_us()};
}

/* The desktop can make a window fullscreen without SDL's knowing. */
static bool has_its_own_size(SDL_Window *window, Placement now)
{
    SDL_Rect screen = {0};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen);
    const bool fills_screen = !now.maximised && now.box.w == screen.w && now.box.h == screen.h;
    const Uint32 states = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
    return !fills_screen && (SDL_GetWindowFlags(window) & states) == 0;
}

bool desktop_follow(PlacementWatch *watch, SDL_Window *window, bool is_closing)
{
    Placement now = placement_of(window);
    if (has_its_own_size(window, now) && !placements_equal(now, watch->latest)) {
        watch->latest = now;
        watch->latest_since_us = clock_now_us();
    }
    if (!is_closing && clock_now_us() - watch->latest_since_us < SETTLING_US) {
        return false;
    }
    now = watch->latest;
    if (now.maximised) {
        /* Keep the size to go back to, but on the screen where the window now is. */
        const Box before = watch->settled.box;
        now.box =
            box_overlaps(before, now.box) ? before : placement_on_screens(before, &now.box, 1);
    }
    const bool has_changed = !placements_equal(now, watch->settled);
    watch->settled = now;
    return has_changed;
}

void desktop_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void desktop_send(SDL_Window *window, SDL_Surface *painted, SDL_Rect rects[], int count)
{
    SDL_Surface *const shown = SDL_GetWindowSurface(window);
    for (int i = 0; painted != shown && i < count; i++) {
        SDL_LowerBlit(painted, &rects[i], shown, &rects[i]);
    }
    SDL_UpdateWindowSurfaceRects(window, rects, count);
}
