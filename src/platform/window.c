#include "platform/window.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "platform/clock.h"
#include "platform/desktop.h"
#include "platform/painter.h"
#include "platform/system.h"

static const char TITLE[] = "Bumper Bears";
static const int64_t UNSEEN_REST_US = 50000; /* few enough ticks to catch up on */
static const Picture ICON = {"ui/icon", 1, 1, 64, 64};

typedef enum {
    POINTER_UNSEEN,
    POINTER_RESTING,
    POINTER_MOVED,
} PointerState;

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Cursor *cursor;
    const Picture *paw; /* that the cursor shows */
    Painter painter;
    Box opening_box;
    PlacementWatch placement;
    bool has_gpu;
    bool fullscreen;
    bool takes_text;
    bool awaits_pictures;
    PointerState pointer;
    Point pointer_rest; /* on the desktop, where the window's own moves do not change it */
    Point warped_to, warped_to_on_canvas; /* a small window has no pixel for some of the canvas's */
    Hash shown;                           /* of the frame on screen; 0 if that is lost */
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

static bool create(Window *window, Uint32 renderer_flags)
{
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    const Box box = window->opening_box;
    window->handle = SDL_CreateWindow(TITLE, box.x, box.y, box.w, box.h, flags);
    window->renderer = SDL_CreateRenderer(window->handle, -1, renderer_flags);
    return window->renderer != NULL;
}

static void destroy(Window *window)
{
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->handle);
    window->renderer = NULL;
    window->handle = NULL;
}

/* OpenGL that only pretends to be a GPU takes six times the CPU of SDL's own software drawing. */
static bool gpu_is_emulated(void)
{
    const unsigned gl_renderer = 0x1F01;
    const char *(*get_string)(unsigned name) = NULL;
    void *const address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof address);
    const char *const name = get_string != NULL ? get_string(gl_renderer) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static bool create_with_best_renderer(Window *window, Box left)
{
    window->opening_box = desktop_opening_box(left);
    const bool renderer_was_chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL;
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    window->has_gpu = (renderer_was_chosen || system_may_have_gpu()) &&
                      create(window, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC) &&
                      (renderer_was_chosen || !gpu_is_emulated());
    if (window->has_gpu) {
        return true;
    }
    destroy(window);
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or it goes through OpenGL anyway */
    }
    return create(window, SDL_RENDERER_SOFTWARE);
}

static bool set_paw(Window *window, const Picture *paw, Problem *problem)
{
    if (paw == NULL || paw == window->paw || !picture_has_arrived(paw)) {
        return true;
    }
    const Point size = {40, 40};
    SDL_Surface *const pixels = pictures_frame(&window->painter.pictures, paw, 0, size, problem);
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
    SDL_Surface *const icon =
        pictures_frame(&window->painter.pictures, &ICON, 0, (Point){128, 128}, problem);
    if (icon == NULL) {
        return false;
    }
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    return set_paw(window, &PICTURE_PAW, problem);
}

static void set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen != window->fullscreen) {
        window->fullscreen = fullscreen;
        window->pointer = POINTER_UNSEEN;
        desktop_set_fullscreen(window->handle, fullscreen);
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
    const bool opened = start_video(problem) &&
                        (create_with_best_renderer(window, left.box) ||
                         problem_set(problem, 0, "cannot open a window: %s", SDL_GetError())) &&
                        painter_open(&window->painter, window->renderer, problem) &&
                        decorate(window, problem) &&
                        pictures_preload(&window->painter.pictures, &PICTURE_EXPLOSION, problem);
    if (!opened) {
        window_close(window);
        return NULL;
    }
    SDL_StopTextInput();
    window->placement =
        desktop_show(window->handle, (Placement){window->opening_box, left.maximised});
    set_fullscreen(window, fullscreen);
    window->warped_to = (Point){-1, -1};
    window->frame_start_us = clock_now_us();
    return window;
}

void window_close(Window *window)
{
    painter_close(&window->painter);
    SDL_FreeCursor(window->cursor);
    destroy(window);
    SDL_Quit();
    free(window);
}

/* The largest part of a window of this size that has the canvas's shape. */
static Box letterbox(int width, int height)
{
    const int fitted_width = max_int(1, min_int(width, height * CANVAS_WIDTH / CANVAS_HEIGHT));
    const int fitted_height = max_int(1, fitted_width * CANVAS_HEIGHT / CANVAS_WIDTH);
    return (Box){(width - fitted_width) / 2, (height - fitted_height) / 2, fitted_width,
                 fitted_height};
}

bool window_is_unseen(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool window_awaits_pictures(const Window *window)
{
    return window->awaits_pictures;
}

bool window_was_placed(Window *window, bool is_closing, Placement *placement)
{
    const bool was_placed = desktop_follow(&window->placement, window->handle, is_closing);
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
    SDL_GetWindowSize(window->handle, &width, &height);
    return letterbox(width, height);
}

/* While another window has the focus, the pointer is left alone. */
static void control_pointer(Window *window, Output *output)
{
    const bool has_focus = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_INPUT_FOCUS) != 0;
    SDL_SetWindowMouseGrab(window->handle,
                           output->holds_pointer && has_focus ? SDL_TRUE : SDL_FALSE);
    if (output->moves_pointer && has_focus) {
        const Box area = canvas_area(window);
        window->warped_to_on_canvas = output->pointer;
        window->warped_to =
            (Point){area.x + (2 * output->pointer.x + 1) * area.w / (2 * CANVAS_WIDTH),
                    area.y + (2 * output->pointer.y + 1) * area.h / (2 * CANVAS_HEIGHT)};
        SDL_WarpMouseInWindow(window->handle, window->warped_to.x, window->warped_to.y);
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

bool window_show(Window *window, Output *output, Problem *problem)
{
    if (!set_paw(window, output->paw, problem)) {
        return false;
    }
    set_fullscreen(window, output->fullscreen);
    set_text_input(window, output->wants_text);
    control_pointer(window, output);
    keep_screen_awake(output->is_playing && !window_is_unseen(window));
    const Hash frame = painter_frame_hash(&output->frame);
    window->awaits_pictures =
        frame != window->shown && !painter_has_assets(&window->painter, &output->frame);
    if (frame == window->shown || window->awaits_pictures || window_is_unseen(window)) {
        return true;
    }
    /* Every frame starts with a backdrop, so in software the bars need clearing only once. */
    if (window->has_gpu || window->shown == 0) {
        SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 255);
        SDL_RenderClear(window->renderer);
    }
    window->shown = frame;
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    if (!painter_paint(&window->painter, &output->frame, letterbox(width, height), problem)) {
        return false;
    }
    SDL_RenderPresent(window->renderer);
    return true;
}

void window_forget_frame(Window *window, bool textures_too)
{
    window->shown = 0;
    window->warped_to = (Point){-1, -1}; /* the size may have changed */
    if (textures_too) {
        stamps_clear(&window->painter.stamps);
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
    SDL_GetWindowPosition(window->handle, &corner.x, &corner.y);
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
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    window->frame_due_us += US_PER_SECOND / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
    const int64_t now_us = clock_now_us();
    if (window->frame_due_us < now_us) {
        window->frame_due_us = now_us; /* late frames are not made up for */
    }
    return window->frame_due_us - now_us;
}
