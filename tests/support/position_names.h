/* Stands in for SDL's names of key positions, where there is no SDL. It knows only a few. */
#ifndef SUPPORT_POSITION_NAMES_H
#define SUPPORT_POSITION_NAMES_H

#include <stddef.h>

#include "host/device.h"

static inline const char *pretend_position_name(Key key)
{
    static const char *const names[KEY_COUNT] = {
        [KEY_A] = "A",
        [KEY_D] = "D",
        [KEY_E] = "E",
        [KEY_K] = "K",
        [KEY_S] = "S",
        [KEY_W] = "W",
        [KEY_ESCAPE] = "Escape",
        [KEY_SPACE] = "Space",
        [KEY_RIGHT] = "Right",
        [KEY_LEFT] = "Left",
        [KEY_DOWN] = "Down",
        [KEY_UP] = "Up",
        [KEY_KEYPAD_ENTER] = "Keypad Enter",
        [KEY_RIGHT_SHIFT] = "Right Shift",
    };
    return names[key] != NULL ? names[key] : "";
}

#endif
