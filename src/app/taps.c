#include "app/taps.h"

#include <stdlib.h>

#include "core/scalar.h"
#include "draw/view.h"

static const float WANDER_PIXELS = 36.0f; /* any further, and it is no tap */
static const int PIXELS_PER_NOTCH = 110;

static void add(MouseEvents *events, DeviceEvent event)
{
    event.by_finger = true;
    event.position = (Point){clamp_int(event.position.x, 0, CANVAS_WIDTH - 1),
                             clamp_int(event.position.y, 0, CANVAS_HEIGHT - 1)};
    events->items[events->count++] = event;
}

static DeviceEvent move_to(Point position)
{
    return (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = position};
}

static DeviceEvent left_button(Point position, bool down)
{
    return (DeviceEvent){
        .kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = down, .position = position};
}

MouseEvents tap_begin(Tap *tap, DeviceEvent landing, FingerUse use, Point meant)
{
    MouseEvents events = {0};
    if (tap->use == FINGER_DRAGS && tap->finger != landing.code) {
        return events;
    }
    *tap = (Tap){use, landing.code, landing.position, meant, landing.position.y};
    add(&events, move_to(meant));
    if (use == FINGER_DRAGS) {
        add(&events, left_button(meant, true));
    }
    return events;
}

/* The list follows the finger, so pulling down is turning the wheel up. */
static void scroll(Tap *tap, Point position, MouseEvents *events)
{
    while (abs(position.y - tap->scrolled_y) >= PIXELS_PER_NOTCH &&
           events->count < MAX_MOUSE_EVENTS) {
        const int way = position.y > tap->scrolled_y ? 1 : -1;
        tap->scrolled_y += way * PIXELS_PER_NOTCH;
        add(events, (DeviceEvent){.kind = DEVICE_MOUSE_WHEEL, .code = way});
    }
}

MouseEvents tap_follow(Tap *tap, DeviceEvent event)
{
    MouseEvents events = {0};
    if (event.code != tap->finger) {
        return events;
    }
    const bool lifts = event.kind == DEVICE_FINGER_UP;
    const float wandered = vec2_distance(point_to_vec2(tap->landed), point_to_vec2(event.position));
    if (tap->use == FINGER_TAPS && wandered > WANDER_PIXELS) {
        tap->use = FINGER_SCROLLS;
    }
    if (tap->use == FINGER_DRAGS) {
        add(&events, lifts ? left_button(event.position, false) : move_to(event.position));
    } else if (tap->use == FINGER_SCROLLS) {
        scroll(tap, event.position, &events);
    } else if (tap->use == FINGER_TAPS && lifts) {
        add(&events, left_button(tap->meant, true));
        add(&events, left_button(tap->meant, false));
    }
    if (lifts) {
        *tap = (Tap){0};
    }
    return events;
}
