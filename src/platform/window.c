#include "platform/window.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "platform/clock.h"
#include "platform/desktop.h"
#include "platform/display.h"
#include "platform/system.h"

static const char TITLE[] = "Bumper Bears";
static const int64_t UNSEEN_REST_US = 50000; /* few enough ticks to catch up on */
static const int64_t LOADING_US = 5000; /* into a frame, which leaves time to paint all of it */
static const Picture ICON = {"ui/icon", 1, 1, 64, 64};

typedef enum {
    POINTER_UNSEEN,
    POINTER_RESTING,
    POINTER_MOVED,
} PointerState;

struct Window {
    Display display;
    SDL_Cursor *cursor;
    const Picture *paw; /* that the cursor shows */
    PlacementWatch placement;
    bool fullscreen;
    bool takes_text;
    bool awaits_pictures;
    const Picture *room_in_play; /* in the last frame, or NULL */
    PointerState pointer;
    Point pointer_rest; /* on the desktop, where the window's own moves do not change it */
    Point warped_to, warped_to_on_canvas; /* a small window has no pixel for some of the canvas's */
    int64_t frame_start_us, frame_due_us;
};

/* With no display, SDL quietly picks a driver that shows nothing. */
static bool start_video(Problem *problem)
{
    const char *const hint = "SDL_VIDEODRIVER"; /* SDL has no macro for it before 2.0.22 */
    const bool driver_was_chosen = SDL_GetHint(hint) != NULL && SDL_GetHint(hint)[0] != '\0';
    if (!driver_was_chosen) {
        SDL_SetHintWithPriority(hint, system_video_drivers(), SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        const char *const driver = SDL_GetCurrentVideoDriver();
        if (driver_was_chosen ||
            (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0)) {
            return true;
        }
    }
    return problem_set(problem, 0, "no display to open a window on; --headless runs without one");
}

static SDL_Surface *for_desktop(const Window *window, const Picture *picture, Point size,
                                Problem *problem)
{
    SDL_Surface *const pixels =
        pictures_copy(&window->display.painter->stamper.pictures, (Source){.picture = picture},
                      plain_pose(size), problem);
    if (pixels != NULL) {
        copy_undo_premultiply(pixels);
    }
    return pixels;
}

static bool set_paw(Window *window, const Picture *paw, Problem *problem)
{
    if (paw == NULL || paw == window->paw || !source_has_arrived((Source){.picture = paw})) {
        return true;
    }
    const Point size = {40, 40};
    SDL_Surface *const pixels = for_desktop(window, paw, size, problem);
    if (pixels == NULL) {
        return false;
    }
    SDL_Cursor *const old = window->cursor;
    window->paw = paw;
    window->cursor = SDL_CreateColorCursor(pixels, size.x / 2, size.y / 2);
    SDL_SetCursor(window->cursor);
    SDL_FreeCursor(old);
    SDL_FreeSurface(pixels);
    return true;
}

static bool decorate(Window *window, Problem *problem)
{
    SDL_Surface *const icon = for_desktop(window, &ICON, (Point){128, 128}, problem);
    if (icon == NULL) {
        return false;
    }
    SDL_SetWindowIcon(window->display.window, icon);
    SDL_FreeSurface(icon);
    return set_paw(window, &PICTURE_PAW, problem);
}

static void set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen != window->fullscreen) {
        window->fullscreen = fullscreen;
        window->pointer = POINTER_UNSEEN;
        desktop_set_fullscreen(window->display.window, fullscreen);
    }
}

/* Left on in play, text input would bring up accent pickers and on-screen keyboards. */
static void set_text_input(Window *window, bool takes_text)
{
    if (takes_text && !window->takes_text) {
        SDL_StartTextInput();
    } else if (!takes_text && window->takes_text) {
        SDL_StopTextInput();
    }
    window->takes_text = takes_text;
}

Window *window_open(Placement left, bool fullscreen, Problem *problem)
{
    system_return_large_blocks();
    Window *const window = memory_new(1, sizeof *window);
    const bool has_video = start_video(problem);
    const Box opening_box = has_video ? desktop_opening_box(left.box) : (Box){0};
    const bool opened =
        has_video && display_open(&window->display, TITLE, opening_box, problem) &&
        decorate(window, problem) &&
        pictures_preload(&window->display.painter->stamper.pictures, &PICTURE_EXPLOSION, problem);
    if (!opened) {
        window_close(window);
        return NULL;
    }
    SDL_StopTextInput();
    window->placement =
        desktop_show(window->display.window, (Placement){opening_box, left.maximised});
    set_fullscreen(window, fullscreen);
    window->warped_to = (Point){-1, -1};
    window->frame_start_us = clock_now_us();
    return window;
}

void window_close(Window *window)
{
    SDL_FreeCursor(window->cursor);
    display_close(&window->display);
    SDL_Quit();
    free(window);
}

bool window_is_unseen(const Window *window)
{
    return (SDL_GetWindowFlags(window->display.window) &
            (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool window_is_loading(const Window *window)
{
    return loader_is_busy(&window->display.painter->stamper.loader);
}

bool window_awaits_pictures(const Window *window)
{
    return window->awaits_pictures;
}

bool window_was_placed(Window *window, bool is_closing, Placement *placement)
{
    const bool was_placed = desktop_follow(&window->placement, window->display.window, is_closing);
    if (was_placed) {
        *placement = window->placement.settled;
    }
    return was_placed;
}

/* In the coordinates of SDL's mouse events. */
static Box canvas_area(const Window *window)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->display.window, &width, &height);
    return display_letterbox(width, height);
}

/* While another window has the focus, the pointer is left alone. */
static void control_pointer(Window *window, Output *output)
{
    const bool has_focus =
        (SDL_GetWindowFlags(window->display.window) & SDL_WINDOW_INPUT_FOCUS) != 0;
    SDL_SetWindowMouseGrab(window->display.window,
                           output->holds_pointer && has_focus ? SDL_TRUE : SDL_FALSE);
    if (output->moves_pointer && has_focus) {
        const Box area = canvas_area(window);
        window->warped_to_on_canvas = output->pointer;
        window->warped_to =
            (Point){area.x + (2 * output->pointer.x + 1) * area.w / (2 * CANVAS_WIDTH),
                    area.y + (2 * output->pointer.y + 1) * area.h / (2 * CANVAS_HEIGHT)};
        SDL_WarpMouseInWindow(window->display.window, window->warped_to.x, window->warped_to.y);
    }
    output->moves_pointer = false;
    SDL_ShowCursor(output->hides_pointer ? SDL_DISABLE : SDL_ENABLE);
}

/* The desktop does not count a controller as a sign of life. */
static void keep_screen_awake(bool awake)
{
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

/* A new screen or room does without what is slow to load. In mid-play, that would make a sprite
 * blink, so the frame takes as long as it must. */
static int64_t loading_deadline_us(Window *window, const Output *output)
{
    const Picture *const room = output->is_playing ? draw_list_backdrop(&output->frame) : NULL;
    const bool is_mid_play = room != NULL && room == window->room_in_play &&
                             !window->display.painter->stamper.has_gone_without;
    window->room_in_play = room;
    return is_mid_play ? NO_DEADLINE : window->frame_start_us + LOADING_US;
}

bool window_show(Window *window, Output *output, Problem *problem)
{
    if (!set_paw(window, output->paw, problem)) {
        return false;
    }
    set_fullscreen(window, output->fullscreen);
    set_text_input(window, output->wants_text);
    control_pointer(window, output);
    keep_screen_awake(output->is_playing && !window_is_unseen(window));
    window->awaits_pictures =
        !stamper_has_assets(&window->display.painter->stamper, &output->frame);
    return window->awaits_pictures || window_is_unseen(window) ||
           display_show(&window->display, &output->frame, loading_deadline_us(window, output),
                        problem);
}

void window_forget_frame(Window *window, bool textures_too)
{
    window->display.is_intact = false;
    window->warped_to = (Point){-1, -1}; /* the size may have changed */
    if (textures_too) {
        stamps_clear(&window->display.painter->stamper.stamps);
    }
}

Point window_to_canvas(const Window *window, Point position)
{
    if (position.x == window->warped_to.x && position.y == window->warped_to.y) {
        return window->warped_to_on_canvas;
    }
    const Box area = canvas_area(window);
    /* From the middle of the window's pixel, which may span several of the canvas's. */
    const int x = (2 * (position.x - area.x) + 1) * CANVAS_WIDTH / (2 * area.w);
    const int y = (2 * (position.y - area.y) + 1) * CANVAS_HEIGHT / (2 * area.h);
    return (Point){clamp_int(x, 0, CANVAS_WIDTH - 1), clamp_int(y, 0, CANVAS_HEIGHT - 1)};
}

Point window_share_to_canvas(const Window *window, Vec2 share)
{
    const Box area = canvas_area(window);
    const Vec2 size = {(float)(area.w + 2 * area.x), (float)(area.h + 2 * area.y)};
    const Vec2 from_corner = {share.x * size.x - (float)area.x, share.y * size.y - (float)area.y};
    return point_nearest(vec2_scale(from_corner, CANVAS_WIDTH / (float)area.w));
}

bool window_pointer_has_moved(Window *window, Point position)
{
    if (window->pointer == POINTER_MOVED) {
        return true;
    }
    Point corner = {0};
    SDL_GetWindowPosition(window->display.window, &corner.x, &corner.y);
    const Point now = {corner.x + position.x, corner.y + position.y};
    if (window->pointer == POINTER_UNSEEN) {
        window->pointer = POINTER_RESTING;
        window->pointer_rest = now;
    } else if (now.x != window->pointer_rest.x || now.y != window->pointer_rest.y) {
        window->pointer = POINTER_MOVED;
    }
    return window->pointer == POINTER_MOVED;
}

int64_t window_begin_frame_us(Window *window)
{
    const int64_t last_start_us = window->frame_start_us;
    window->frame_start_us = clock_now_us();
    if (window->frame_due_us == 0) {
        window->frame_due_us = window->frame_start_us;
    }
    return window->frame_start_us - last_start_us;
}

/* Asking for vsync does not prove that showing a frame waits, so the pace is kept here. */
int64_t window_end_frame_us(Window *window)
{
    if (window_is_unseen(window)) {
        return UNSEEN_REST_US;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->display.window), &mode);
    window->frame_due_us += US_PER_SECOND / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
    const int64_t now_us = clock_now_us();
    if (window->frame_due_us < now_us) {
        window->frame_due_us = now_us; /* late frames are not made up for */
    }
    return window->frame_due_us - now_us;
}
