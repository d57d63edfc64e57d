#include "app/bindings.h"

Bindings bindings_default(void)
{
    return (Bindings){{
        {KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_E},
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_RIGHT_SHIFT},
    }};
}

Key bindings_key(const Bindings *bindings, int set, Button button)
{
    const Key keys[BUTTON_COUNT] = {
        [BUTTON_ACTION] = bindings->keys[set][BIND_ACTION],
        [BUTTON_SECOND] = bindings->keys[set][BIND_SECOND],
        [BUTTON_PRESET] = KEY_TAB,
        [BUTTON_KNOB] = KEY_K,
        [BUTTON_LESS] = KEY_MINUS,
        [BUTTON_MORE] = KEY_EQUALS,
    };
    return keys[button];
}
