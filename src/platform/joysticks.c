#include "platform/joysticks.h"

#include <math.h>

#include "core/text.h"
#include "platform/pads.h"

enum {
    NO_SLOT = -1,
    MAX_AXES = UINT8_MAX + 1,
    STICK_AXES = 2, /* the first two are the stick's, by every maker's habit */
};

/* From where an axis rests, in halves of its travel. Apart, so that one push counts once. */
static const float AXIS_PUSHED = 0.6f;
static const float AXIS_RELEASED = 0.3f;

static const char *const PARTS_IN_SDL[PART_COUNT] = {
    [PAD_A] = "a",
    [PAD_B] = "b",
    [PAD_X] = "x",
    [PAD_Y] = "y",
    [PAD_BACK] = "back",
    [PAD_START] = "start",
    [PAD_LEFT_STICK] = "leftstick",
    [PAD_RIGHT_STICK] = "rightstick",
    [PAD_LEFT_SHOULDER] = "leftshoulder",
    [PAD_RIGHT_SHOULDER] = "rightshoulder",
    [PAD_LEFT_TRIGGER] = "lefttrigger",
    [PAD_RIGHT_TRIGGER] = "righttrigger",
    [PAD_UP] = "dpup",
    [PAD_DOWN] = "dpdown",
    [PAD_LEFT] = "dpleft",
    [PAD_RIGHT] = "dpright",
    [PART_STICK_UP] = "-lefty",
    [PART_STICK_DOWN] = "+lefty",
    [PART_STICK_LEFT] = "-leftx",
    [PART_STICK_RIGHT] = "+leftx",
};

typedef struct {
    SDL_Joystick *joystick; /* NULL while the slot is free */
    int pushes[MAX_AXES];   /* -1, 0 or 1 */
} Slot;

/* One set for the whole program, like SDL's own. */
static Slot slots[MAX_JOYSTICKS];

static void close_slot(int slot)
{
    if (slots[slot].joystick != NULL) {
        SDL_JoystickClose(slots[slot].joystick);
    }
    slots[slot] = (Slot){0};
}

void joysticks_close(void)
{
    for (int slot = 0; slot < MAX_JOYSTICKS; slot++) {
        close_slot(slot);
    }
}

static int slot_of(SDL_JoystickID id)
{
    for (int slot = 0; slot < MAX_JOYSTICKS; slot++) {
        if (slots[slot].joystick != NULL && SDL_JoystickInstanceID(slots[slot].joystick) == id) {
            return slot;
        }
    }
    return NO_SLOT;
}

static bool plug_in(int device_index, DeviceEvent *event)
{
    if (slot_of(SDL_JoystickGetDeviceInstanceID(device_index)) != NO_SLOT) {
        return false;
    }
    for (int slot = 0; slot < MAX_JOYSTICKS; slot++) {
        if (slots[slot].joystick == NULL) {
            slots[slot].joystick = SDL_JoystickOpen(device_index);
            *event = (DeviceEvent){.kind = DEVICE_JOYSTICK_ADDED, .code = slot};
            return slots[slot].joystick != NULL;
        }
    }
    return false;
}

/* A trigger or a pedal rests at one end, -1 or 1, and a stick in the middle. */
static int resting_place(SDL_Joystick *joystick, int axis)
{
    Sint16 first = 0;
    SDL_JoystickGetAxisInitialState(joystick, axis, &first);
    const int half = SDL_JOYSTICK_AXIS_MAX / 2;
    return axis < STICK_AXES ? 0 : (first > half) - (first < -half);
}

static bool push_axis(Slot *slot, const SDL_JoyAxisEvent *raw, char control[TYPED_SIZE])
{
    const int rest = resting_place(slot->joystick, raw->axis);
    const float travel = (float)raw->value / SDL_JOYSTICK_AXIS_MAX - (float)rest;
    const int before = slot->pushes[raw->axis];
    const int way = travel > 0.0f ? 1 : -1;
    const int push = fabsf(travel) > (way == before ? AXIS_RELEASED : AXIS_PUSHED) ? way : 0;
    slot->pushes[raw->axis] = push;
    if (rest == 0) {
        SDL_snprintf(control, TYPED_SIZE, "%ca%d", way > 0 ? '+' : '-', raw->axis);
    } else {
        SDL_snprintf(control, TYPED_SIZE, "a%d%s", raw->axis, rest > 0 ? "~" : "");
    }
    /* A stick that strays sideways as it is pushed has still been pushed only once. */
    const bool strays = raw->axis < STICK_AXES && slot->pushes[1 - raw->axis] != 0;
    return push != 0 && push != before && !strays;
}

static bool push_hat(const SDL_JoyHatEvent *raw, char control[TYPED_SIZE])
{
    SDL_snprintf(control, TYPED_SIZE, "h%d.%d", raw->hat, raw->value);
    return raw->value == SDL_HAT_UP || raw->value == SDL_HAT_DOWN || raw->value == SDL_HAT_LEFT ||
           raw->value == SDL_HAT_RIGHT;
}

static bool start_press(SDL_JoystickID id, DeviceEvent *event)
{
    *event = (DeviceEvent){.kind = DEVICE_JOYSTICK_PRESS, .code = slot_of(id), .down = true};
    return event->code != NO_SLOT;
}

bool joysticks_translate(const SDL_Event *raw, DeviceEvent *event)
{
    switch (raw->type) {
    case SDL_JOYDEVICEADDED:
        return plug_in(raw->jdevice.which, event);
    case SDL_JOYDEVICEREMOVED:
        *event =
            (DeviceEvent){.kind = DEVICE_JOYSTICK_REMOVED, .code = slot_of(raw->jdevice.which)};
        if (event->code != NO_SLOT) {
            close_slot(event->code);
        }
        return event->code != NO_SLOT;
    case SDL_JOYBUTTONDOWN:
        return start_press(raw->jbutton.which, event) &&
               SDL_snprintf(event->text, TYPED_SIZE, "b%d", raw->jbutton.button) > 0;
    case SDL_JOYHATMOTION:
        return start_press(raw->jhat.which, event) && push_hat(&raw->jhat, event->text);
    case SDL_JOYAXISMOTION:
        return start_press(raw->jaxis.which, event) &&
               push_axis(&slots[event->code], &raw->jaxis, event->text);
    default:
        return false;
    }
}

Joystick joysticks_describe(void *context, int joystick)
{
    (void)context;
    SDL_Joystick *const device = slots[joystick].joystick;
    Joystick found = {.connected = device != NULL};
    for (int index = 0; found.connected && index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(device)) {
            const char *const name = SDL_JoystickName(device);
            text_copy(found.model.name, sizeof found.model.name, name != NULL ? name : "");
            SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(device), found.model.guid, GUID_SIZE);
            found.is_mapped = SDL_IsGameController(index);
        }
    }
    return found;
}

void joysticks_map(void *context, const Mapping *mapping)
{
    (void)context;
    /* For * SDL uses the joystick's own name, which would end at a comma if written here. */
    TextBuffer line = {0};
    text_printf(&line, "%s,*,", mapping->model.guid);
    for (int part = 0; part < PART_COUNT; part++) {
        if (mapping->controls[part][0] != '\0') {
            text_printf(&line, "%s:%s,", PARTS_IN_SDL[part], mapping->controls[part]);
        }
    }
    /* SDL 2.26 finds a mapping only if the checksum in the GUID's second word is also a field. */
    const SDL_JoystickGUID guid = SDL_JoystickGetGUIDFromString(mapping->model.guid);
    text_printf(&line, "crc:%02x%02x,", guid.data[3], guid.data[2]);
    SDL_GameControllerAddMapping(line.bytes);
    text_free(&line);
    pads_announce_waiting();
}
