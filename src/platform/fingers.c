#include "platform/fingers.h"

enum {
    NO_FINGER = -1
};

static struct {
    bool is_down;
    SDL_TouchID screen;
    SDL_FingerID id;
} fingers[MAX_FINGERS];

static int number_of(const SDL_TouchFingerEvent *raw)
{
    int spare = NO_FINGER;
    for (int i = MAX_FINGERS - 1; i >= 0; i--) {
        if (!fingers[i].is_down) {
            spare = i;
        } else if (fingers[i].screen == raw->touchId && fingers[i].id == raw->fingerId) {
            return i;
        }
    }
    return raw->type == SDL_FINGERDOWN ? spare : NO_FINGER;
}

bool fingers_translate(const Window *window, const SDL_TouchFingerEvent *raw, DeviceEvent *event)
{
    const int number = number_of(raw);
    if (number == NO_FINGER || SDL_GetTouchDeviceType(raw->touchId) != SDL_TOUCH_DEVICE_DIRECT) {
        return false;
    }
    fingers[number].is_down = raw->type != SDL_FINGERUP;
    fingers[number].screen = raw->touchId;
    fingers[number].id = raw->fingerId;
    *event = (DeviceEvent){.kind = DEVICE_FINGER_MOVE,
                           .code = number,
                           .position = window_share_to_canvas(window, (Vec2){raw->x, raw->y})};
    if (raw->type != SDL_FINGERMOTION) {
        event->kind = raw->type == SDL_FINGERDOWN ? DEVICE_FINGER_DOWN : DEVICE_FINGER_UP;
    }
    return true;
}
