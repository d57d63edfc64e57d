#include "platform/pads.h"

#include <math.h>

#include "core/scalar.h"

enum {
    NO_SLOT = -1,
    STICK_FULL = 100,
};

/* As shares of the whole travel. A worn stick neither centres nor reaches its rim. */
static const float STICK_DEAD_ZONE = 0.24f;
static const float STICK_RIM = 0.95f;

/* Apart, so that a trigger held half way does not chatter. */
static const float TRIGGER_PRESSED = 0.5f;
static const float TRIGGER_RELEASED = 0.3f;

typedef enum {
    MAKE_XBOX,
    MAKE_PLAYSTATION,
    MAKE_NINTENDO,
    MAKE_COUNT,
} Make;

typedef struct {
    SDL_GameControllerButton in_sdl; /* a trigger is an axis there */
    const char *names[MAKE_COUNT];
} ButtonFacts;

static const ButtonFacts BUTTONS[PAD_BUTTON_COUNT] = {
    [PAD_A] = {SDL_CONTROLLER_BUTTON_A, {"A", "Cross", "B"}},
    [PAD_B] = {SDL_CONTROLLER_BUTTON_B, {"B", "Circle", "A"}},
    [PAD_X] = {SDL_CONTROLLER_BUTTON_X, {"X", "Square", "Y"}},
    [PAD_Y] = {SDL_CONTROLLER_BUTTON_Y, {"Y", "Triangle", "X"}},
    [PAD_BACK] = {SDL_CONTROLLER_BUTTON_BACK, {"Back", "Share", "-"}},
    [PAD_START] = {SDL_CONTROLLER_BUTTON_START, {"Start", "Options", "+"}},
    [PAD_LEFT_STICK] = {SDL_CONTROLLER_BUTTON_LEFTSTICK, {"LS", "L3", "LS"}},
    [PAD_RIGHT_STICK] = {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {"RS", "R3", "RS"}},
    [PAD_LEFT_SHOULDER] = {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {"LB", "L1", "L"}},
    [PAD_RIGHT_SHOULDER] = {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {"RB", "R1", "R"}},
    [PAD_LEFT_TRIGGER] = {SDL_CONTROLLER_BUTTON_INVALID, {"LT", "L2", "ZL"}},
    [PAD_RIGHT_TRIGGER] = {SDL_CONTROLLER_BUTTON_INVALID, {"RT", "R2", "ZR"}},
    [PAD_UP] = {SDL_CONTROLLER_BUTTON_DPAD_UP, {"Up", "Up", "Up"}},
    [PAD_DOWN] = {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {"Down", "Down", "Down"}},
    [PAD_LEFT] = {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {"Left", "Left", "Left"}},
    [PAD_RIGHT] = {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {"Right", "Right", "Right"}},
};

typedef struct {
    SDL_GameController *controller; /* NULL while the slot is free */
    SDL_JoystickID id;
    Make make; /* kept after unplugging, as the prompts still speak of that controller */
    Vec2 tilt; /* of the left stick, from -1 to 1 */
    Point stick;
    bool left_trigger_down, right_trigger_down;
} Slot;

/* One set for the whole program, like SDL's own. */
static Slot slots[MAX_PADS];

void pads_open(void)
{
    /* Buttons go by position, even where Nintendo prints other letters on them. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_close(void)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (slots[pad].controller != NULL) {
            SDL_GameControllerClose(slots[pad].controller);
        }
        slots[pad] = (Slot){0};
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static int slot_of(SDL_JoystickID id)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (slots[pad].controller != NULL && slots[pad].id == id) {
            return pad;
        }
    }
    return NO_SLOT;
}

static int free_slot(void)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (slots[pad].controller == NULL) {
            return pad;
        }
    }
    return NO_SLOT;
}

static Make make_of(SDL_GameController *controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return MAKE_NINTENDO;
    default:
        return MAKE_XBOX;
    }
}

/* Two of one model can be told apart only if they have serial numbers. */
static int identity_of(SDL_GameController *controller)
{
    const SDL_JoystickGUID guid = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    const char *const serial = SDL_GameControllerGetSerial(controller);
    const Uint32 model = SDL_crc32(0, guid.data, sizeof guid.data);
    return (int)((serial == NULL ? model : SDL_crc32(model, serial, SDL_strlen(serial))) / 2);
}

/* Only here is a controller known by its place in SDL's list. Every other event has its id. */
static bool plug_in(int device_index, DeviceEvent *event)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    const int pad = free_slot();
    if (pad == NO_SLOT || slot_of(id) != NO_SLOT) {
        return false;
    }
    SDL_GameController *const controller = SDL_GameControllerOpen(device_index);
    if (controller == NULL) {
        return false;
    }
    slots[pad] = (Slot){.controller = controller, .id = id, .make = make_of(controller)};
    *event = (DeviceEvent){.kind = DEVICE_PAD_ADDED, .code = identity_of(controller), .pad = pad};
    return true;
}

void pads_announce_waiting(void)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_IsGameController(index) &&
            slot_of(SDL_JoystickGetDeviceInstanceID(index)) == NO_SLOT) {
            SDL_PushEvent(
                &(SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index}});
        }
    }
}

static bool unplug(int pad, DeviceEvent *event)
{
    SDL_GameControllerClose(slots[pad].controller);
    slots[pad].controller = NULL;
    pads_announce_waiting();
    *event = (DeviceEvent){.kind = DEVICE_PAD_REMOVED, .pad = pad};
    return true;
}

static bool press(int pad, const SDL_ControllerButtonEvent *raw, DeviceEvent *event)
{
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        if ((int)BUTTONS[button].in_sdl == raw->button) {
            *event = (DeviceEvent){.kind = DEVICE_PAD_BUTTON,
                                   .code = button,
                                   .down = raw->state == SDL_PRESSED,
                                   .pad = pad};
            return true;
        }
    }
    return false;
}

/* The dead zone is round, so that it bends no direction, and the push grows from 0 at its edge. */
static Point stick_for(Vec2 tilt)
{
    const float length = hypotf(tilt.x, tilt.y);
    if (length <= STICK_DEAD_ZONE) {
        return (Point){0};
    }
    const float push = min_float((length - STICK_DEAD_ZONE) / (STICK_RIM - STICK_DEAD_ZONE), 1.0f);
    const Vec2 stick = vec2_scale(tilt, STICK_FULL * push / length);
    return (Point){round_to_int(stick.x), round_to_int(stick.y)};
}

static bool tilt_stick(int pad, Vec2 tilt, DeviceEvent *event)
{
    Slot *const slot = &slots[pad];
    const Point before = slot->stick;
    slot->tilt = tilt;
    slot->stick = stick_for(tilt);
    *event = (DeviceEvent){.kind = DEVICE_PAD_STICK, .position = slot->stick, .pad = pad};
    return slot->stick.x != before.x || slot->stick.y != before.y;
}

static bool pull_trigger(int pad, PadButton trigger, float travel, DeviceEvent *event)
{
    bool *const down = trigger == PAD_LEFT_TRIGGER ? &slots[pad].left_trigger_down
                                                   : &slots[pad].right_trigger_down;
    const bool was_down = *down;
    *down = travel > (was_down ? TRIGGER_RELEASED : TRIGGER_PRESSED);
    *event =
        (DeviceEvent){.kind = DEVICE_PAD_BUTTON, .code = (int)trigger, .down = *down, .pad = pad};
    return *down != was_down;
}

static bool move_axis(int pad, const SDL_ControllerAxisEvent *raw, DeviceEvent *event)
{
    const float travel = (float)raw->value / SDL_JOYSTICK_AXIS_MAX;
    switch (raw->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return tilt_stick(pad, (Vec2){travel, slots[pad].tilt.y}, event);
    case SDL_CONTROLLER_AXIS_LEFTY:
        return tilt_stick(pad, (Vec2){slots[pad].tilt.x, travel}, event);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return pull_trigger(pad, PAD_LEFT_TRIGGER, travel, event);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return pull_trigger(pad, PAD_RIGHT_TRIGGER, travel, event);
    default:
        return false;
    }
}

bool pads_translate(const SDL_Event *raw, DeviceEvent *event)
{
    switch (raw->type) {
    case SDL_CONTROLLERDEVICEADDED:
        return plug_in(raw->cdevice.which, event);
    case SDL_CONTROLLERDEVICEREMOVED: {
        const int pad = slot_of(raw->cdevice.which);
        return pad != NO_SLOT && unplug(pad, event);
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const int pad = slot_of(raw->cbutton.which);
        return pad != NO_SLOT && press(pad, &raw->cbutton, event);
    }
    case SDL_CONTROLLERAXISMOTION: {
        const int pad = slot_of(raw->caxis.which);
        return pad != NO_SLOT && move_axis(pad, &raw->caxis, event);
    }
    default:
        return false;
    }
}

const char *pads_button_name(void *context, int pad, PadButton button)
{
    (void)context;
    return BUTTONS[button].names[slots[pad].make];
}
