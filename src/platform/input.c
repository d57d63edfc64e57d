#include "platform/input.h"

#include <SDL.h>

#include "platform/fingers.h"
#include "platform/joysticks.h"
#include "platform/pads.h"

_Static_assert((int)KEY_A == (int)SDL_SCANCODE_A && (int)KEY_COUNT == (int)SDL_NUM_SCANCODES,
               "a Key is an SDL scancode");

static bool from_window_event(Window *window, const SDL_WindowEvent *raw, DeviceEvent *event)
{
    if (raw->event == SDL_WINDOWEVENT_EXPOSED || raw->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        window_forget_frame(window, false);
    }
    *event = (DeviceEvent){.kind = DEVICE_FOCUS_LOST};
    return raw->event == SDL_WINDOWEVENT_FOCUS_LOST || raw->event == SDL_WINDOWEVENT_MINIMIZED;
}

static bool from_key(const SDL_KeyboardEvent *raw, DeviceEvent *event)
{
    *event = (DeviceEvent){.kind = DEVICE_KEY,
                           .code = (int)raw->keysym.scancode,
                           .down = raw->type == SDL_KEYDOWN,
                           .repeat = raw->repeat != 0,
                           .with_ctrl = (raw->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                           .with_shift = (raw->keysym.mod & KMOD_SHIFT) != 0};
    return event->code != KEY_NONE;
}

static bool from_mouse_button(const Window *window, const SDL_MouseButtonEvent *raw,
                              DeviceEvent *event)
{
    *event = (DeviceEvent){.kind = DEVICE_MOUSE_BUTTON,
                           .code = raw->button == SDL_BUTTON_LEFT ? MOUSE_LEFT : MOUSE_RIGHT,
                           .down = raw->type == SDL_MOUSEBUTTONDOWN,
                           .position = window_to_canvas(window, (Point){raw->x, raw->y})};
    return raw->button == SDL_BUTTON_LEFT || raw->button == SDL_BUTTON_RIGHT;
}

static DeviceEvent from_drop(const SDL_DropEvent *raw)
{
    static char *latest; /* SDL leaves it to us to free */
    SDL_free(latest);
    latest = raw->file;
    return (DeviceEvent){.kind = DEVICE_DROP,
                         .dropped_path = raw->type == SDL_DROPFILE ? latest : NULL,
                         .dropped_text = raw->type == SDL_DROPTEXT ? latest : NULL};
}

/* False for an event that is of no interest. */
static bool translate(Window *window, const SDL_Event *raw, DeviceEvent *event)
{
    switch (raw->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(&raw->key, event);
    case SDL_TEXTINPUT:
        *event = (DeviceEvent){.kind = DEVICE_TEXT};
        text_copy(event->text, sizeof event->text, raw->text.text);
        return true;
    case SDL_MOUSEMOTION:
        *event = (DeviceEvent){.kind = DEVICE_MOUSE_MOVE,
                               .position =
                                   window_to_canvas(window, (Point){raw->motion.x, raw->motion.y})};
        return window_pointer_has_moved(window, (Point){raw->motion.x, raw->motion.y});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_mouse_button(window, &raw->button, event);
    case SDL_MOUSEWHEEL:
        *event = (DeviceEvent){.kind = DEVICE_MOUSE_WHEEL, .code = raw->wheel.y > 0 ? 1 : -1};
        return raw->wheel.y != 0;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return fingers_translate(window, &raw->tfinger, event);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        *event = from_drop(&raw->drop);
        return true;
    case SDL_WINDOWEVENT:
        return from_window_event(window, &raw->window, event);
    case SDL_RENDER_DEVICE_RESET:
        window_forget_frame(window, true);
        return false;
    case SDL_QUIT:
        *event = (DeviceEvent){.kind = DEVICE_QUIT};
        return true;
    default:
        return pads_translate(raw, event) || joysticks_translate(raw, event);
    }
}

bool input_poll(Window *window, DeviceEvent *event)
{
    SDL_Event raw;
    while (SDL_PollEvent(&raw)) {
        if (translate(window, &raw, event)) {
            return true;
        }
    }
    return false;
}
