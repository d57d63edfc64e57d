#include "app/devices.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"

/* A stick at rest may drift this far, which is not someone picking up the controller. */
static const int STICK_NUDGE = 40;

/* Codes index arrays, so `platform` must drop any key, button or controller that has no place. */
static void assert_has_a_place(DeviceEvent event)
{
    (void)event; /* in a build without assertions */
    assert(event.pad >= 0 && event.pad < MAX_PADS);
    assert(event.kind != DEVICE_KEY || (event.code >= 0 && event.code < KEY_COUNT));
    assert(event.kind != DEVICE_MOUSE_BUTTON ||
           (event.code >= 0 && event.code < MOUSE_BUTTON_COUNT));
    assert(event.kind != DEVICE_PAD_BUTTON || (event.code >= 0 && event.code < PAD_BUTTON_COUNT));
    assert(event.kind != DEVICE_FINGER_DOWN || (event.code >= 0 && event.code < MAX_FINGERS));
}

static int pads_in_seat(const Devices *devices, int seat)
{
    int count = 0;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        count += devices->pads[pad].connected && devices->pads[pad].seat == seat;
    }
    return count;
}

/* Best is the empty seat that it left, then any empty one, then the least crowded. */
static int claim_on_seat(const Devices *devices, int seat, DeviceEvent added)
{
    const Vacancy vacancy = devices->vacancies[seat];
    if (!vacancy.is_empty) {
        return -pads_in_seat(devices, seat);
    }
    return 1 + 2 * (vacancy.identity == added.code) + (vacancy.pad == added.pad);
}

static void plug_in(Devices *devices, DeviceEvent event)
{
    /* A tie goes to the second player, as the first has the mouse. */
    const int seat = claim_on_seat(devices, 0, event) > claim_on_seat(devices, 1, event) ? 0 : 1;
    devices->pads[event.pad] = (Pad){.connected = true, .identity = event.code, .seat = seat};
    devices->vacancies[seat] = (Vacancy){0};
}

static void unplug(Devices *devices, int pad)
{
    const Pad gone = devices->pads[pad];
    devices->pads[pad] = (Pad){.seat = gone.seat};
    devices->vacancies[gone.seat] = (Vacancy){gone.connected, gone.identity, pad};
}

void devices_deal_seats(Devices *devices)
{
    int turn = pads_in_seat(devices, 0) + pads_in_seat(devices, 1) == 1 ? 1 : 0;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (devices->pads[pad].connected) {
            devices->pads[pad].seat = turn++ % MAX_PLAYERS;
        }
    }
    memset(devices->vacancies, 0, sizeof devices->vacancies);
}

bool devices_have_empty_seat(const Devices *devices)
{
    return devices->vacancies[0].is_empty || devices->vacancies[1].is_empty;
}

static void notice_what_is_in_use(Devices *devices, DeviceEvent event)
{
    const bool stick_pushed = event.kind == DEVICE_PAD_STICK &&
                              abs(event.position.x) + abs(event.position.y) > STICK_NUDGE;
    if (event.kind == DEVICE_FINGER_DOWN || event.kind == DEVICE_FINGER_MOVE || event.by_finger) {
        devices->pointer = event.position;
        devices->pointing = false;
        devices->in_use = USING_FINGERS;
    } else if (event.kind == DEVICE_MOUSE_MOVE || event.kind == DEVICE_MOUSE_BUTTON) {
        devices->pointer = event.position;
        devices->pointing = true;
        devices->in_use = USING_MOUSE;
    } else if (event.kind == DEVICE_KEY && event.down) {
        devices->in_use = USING_KEYS;
    } else if (event.kind == DEVICE_PAD_BUTTON || stick_pushed) {
        devices->in_use = USING_PAD;
        devices->pad_in_use = event.pad;
    }
}

void devices_notice(Devices *devices, DeviceEvent event)
{
    assert_has_a_place(event);
    notice_what_is_in_use(devices, event);
    if (event.kind == DEVICE_PAD_STICK) {
        devices->pads[event.pad].stick = event.position;
    } else if (event.kind == DEVICE_PAD_ADDED) {
        plug_in(devices, event);
    } else if (event.kind == DEVICE_PAD_REMOVED) {
        unplug(devices, event.pad);
    } else if (event.kind == DEVICE_KEY &&
               (event.code == KEY_LEFT_ALT || event.code == KEY_RIGHT_ALT)) {
        devices->alt_down = event.down;
    } else if (event.kind == DEVICE_FOCUS_LOST) {
        /* Their releases will go to another window. */
        devices->alt_down = false;
        memset(devices->keys, 0, sizeof devices->keys);
        memset(devices->mouse_buttons, 0, sizeof devices->mouse_buttons);
    }
}

static void flip(Switch *button, bool down)
{
    button->down = down;
    button->tapped = button->tapped || down;
}

void devices_press(Devices *devices, DeviceEvent event)
{
    assert_has_a_place(event);
    if (event.by_finger) {
        return; /* fingers play through thumbs.h */
    }
    if (event.kind == DEVICE_KEY && !event.repeat) {
        flip(&devices->keys[event.code], event.down);
    } else if (event.kind == DEVICE_MOUSE_BUTTON) {
        flip(&devices->mouse_buttons[event.code], event.down);
        devices->clicked_at = event.down ? event.position : devices->clicked_at;
    } else if (event.kind == DEVICE_PAD_BUTTON) {
        flip(&devices->pads[event.pad].buttons[event.code], event.down);
    } else if (event.kind == DEVICE_MOUSE_WHEEL) {
        devices->wheel = event.code;
    }
}

static void forget_taps(Switch *switches, int count)
{
    for (int i = 0; i < count; i++) {
        switches[i].tapped = false;
    }
}

void devices_forget_taps(Devices *devices)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        forget_taps(devices->pads[pad].buttons, PAD_BUTTON_COUNT);
    }
    forget_taps(devices->keys, KEY_COUNT);
    forget_taps(devices->mouse_buttons, MOUSE_BUTTON_COUNT);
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

static void add_move(Controls *controls, int x, int y)
{
    controls->move.x = clamp_int(controls->move.x + x, -MOVE_FULL, MOVE_FULL);
    controls->move.y = clamp_int(controls->move.y + y, -MOVE_FULL, MOVE_FULL);
}

static void add_keys(Controls *controls, const Switch *keys, const Bindings *bindings, int set)
{
    const Key *const bound = bindings->keys[set];
    add_move(controls, push(keys[bound[BIND_RIGHT]]) - push(keys[bound[BIND_LEFT]]),
             push(keys[bound[BIND_DOWN]]) - push(keys[bound[BIND_UP]]));
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        add_button(controls, button, keys[bindings_key(bindings, set, button)]);
    }
}

static void add_pad(Controls *controls, const Pad *pad)
{
    const Switch *const buttons = pad->buttons;
    add_move(controls, pad->stick.x + push(buttons[PAD_RIGHT]) - push(buttons[PAD_LEFT]),
             pad->stick.y + push(buttons[PAD_DOWN]) - push(buttons[PAD_UP]));
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        add_button(controls, button, buttons[bindings_pad_button(button)]);
    }
}

static void add_pads(Input *input, const Devices *devices, bool two_players)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        add_pad(&input->players[two_players ? devices->pads[pad].seat : 0], &devices->pads[pad]);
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

Input devices_take_input(Devices *devices, const Bindings *bindings, bool two_players)
{
    Input input = {0};
    for (int set = 0; set < MAX_PLAYERS; set++) {
        add_keys(&input.players[two_players ? set : 0], devices->keys, bindings, set);
    }
    add_pads(&input, devices, two_players);
    add_mouse(&input.players[0], devices);
    devices_forget_taps(devices);
    return input;
}
