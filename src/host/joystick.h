/* A joystick is any controller as its maker wired it: numbered buttons, axes and hats.
 *
 * A mapping says which of those is which part of a standard controller. SDL knows the mappings of
 * most; for the rest, the player makes one. */
#ifndef HOST_JOYSTICK_H
#define HOST_JOYSTICK_H

#include "host/device.h"

enum {
    MAX_JOYSTICKS = 8,
    GUID_SIZE = 33,
    JOYSTICK_NAME_SIZE = 48,
    CONTROL_SIZE = 8,
};

/* The parts of a standard controller: each PadButton, then these. */
enum {
    PART_STICK_UP = PAD_BUTTON_COUNT,
    PART_STICK_DOWN,
    PART_STICK_LEFT,
    PART_STICK_RIGHT,
    PART_COUNT,
};

typedef struct {
    char guid[GUID_SIZE]; /* the same for every joystick of one model */
    char name[JOYSTICK_NAME_SIZE];
} JoystickModel;

typedef struct {
    bool connected, is_mapped;
    JoystickModel model;
} Joystick;

/* Controls are spelt as SDL spells them: b3 is a button, h0.4 one way of a hat, -a1 half an axis,
 * a2 a whole one and a2~ the same backwards. A part that the joystick lacks has "". */
typedef struct {
    JoystickModel model;
    char controls[PART_COUNT][CONTROL_SIZE];
} Mapping;

static inline bool control_is_button(const char *control)
{
    return control[0] == 'b';
}

static inline bool control_is_hat(const char *control)
{
    return control[0] == 'h';
}

#endif
