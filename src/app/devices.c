#include "app/devices.h"

#include <string.h>

#include "core/scalar.h"

void devices_notice(Devices *devices, DeviceEvent event)
{
    if (event.kind == DEVICE_MOUSE_MOVE || event.kind == DEVICE_MOUSE_BUTTON) {
        devices->pointer = event.position;
        devices->pointing = true;
        devices->using_mouse = true;
    } else if (event.kind == DEVICE_KEY && event.down) {
        devices->using_mouse = false;
    }
}

static void flip(Switch *button, bool down)
{
    button->down = down;
    button->tapped = button->tapped || down;
}

void devices_press(Devices *devices, DeviceEvent event)
{
    if (event.kind == DEVICE_KEY && !event.repeat) {
        flip(&devices->keys[event.code], event.down);
    } else if (event.kind == DEVICE_MOUSE_BUTTON) {
        flip(&devices->mouse_buttons[event.code], event.down);
        devices->clicked_at = event.down ? event.position : devices->clicked_at;
    } else if (event.kind == DEVICE_MOUSE_WHEEL) {
        devices->wheel = event.code;
    }
}

void devices_release_all(Devices *devices)
{
    memset(devices->keys, 0, sizeof devices->keys);
    memset(devices->mouse_buttons, 0, sizeof devices->mouse_buttons);
    devices->wheel = 0;
}

static void add_button(Controls *controls, Button button, Switch state)
{
    controls->held |= state.down ? button_bit(button) : 0;
    controls->pressed |= state.tapped ? button_bit(button) : 0;
}

static int push(Switch key)
{
    return key.down || key.tapped ? MOVE_FULL : 0;
}

static void add_keys(Controls *controls, const Switch *keys, const Bindings *bindings, int set)
{
    const Key *const bound = bindings->keys[set];
    const int x = controls->move.x + push(keys[bound[BIND_RIGHT]]) - push(keys[bound[BIND_LEFT]]);
    const int y = controls->move.y + push(keys[bound[BIND_DOWN]]) - push(keys[bound[BIND_UP]]);
    controls->move.x = clamp_int(x, -MOVE_FULL, MOVE_FULL);
    controls->move.y = clamp_int(y, -MOVE_FULL, MOVE_FULL);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        add_button(controls, button, keys[bindings_key(bindings, set, button)]);
    }
}

static void add_mouse(Controls *controls, Devices *devices)
{
    const Switch left = devices->mouse_buttons[MOUSE_LEFT];
    add_button(controls, BUTTON_ACTION, left);
    add_button(controls, BUTTON_SECOND, devices->mouse_buttons[MOUSE_RIGHT]);
    add_button(controls, BUTTON_LESS, (Switch){.tapped = devices->wheel < 0});
    add_button(controls, BUTTON_MORE, (Switch){.tapped = devices->wheel > 0});
    if (controls->move.x != 0 || controls->move.y != 0) {
        devices->pointing = false;
    }
    controls->pointing = devices->pointing || left.tapped;
    if (controls->pointing) {
        /* A click counts where it was made, however far the mouse has gone since. */
        controls->pointer = left.tapped ? devices->clicked_at : devices->pointer;
    }
}

static void forget_taps(Switch *switches, int count)
{
    for (int i = 0; i < count; i++) {
        switches[i].tapped = false;
    }
}

Input devices_take_input(Devices *devices, const Bindings *bindings)
{
    Input input = {0};
    for (int set = 0; set < MAX_PLAYERS; set++) {
        add_keys(&input.players[0], devices->keys, bindings, set);
    }
    add_mouse(&input.players[0], devices);
    forget_taps(devices->keys, KEY_COUNT);
    forget_taps(devices->mouse_buttons, MOUSE_BUTTON_COUNT);
    devices->wheel = 0;
    return input;
}
