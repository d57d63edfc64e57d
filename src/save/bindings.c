#include "save/bindings.h"

#include "host/commands.h"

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

PadButton bindings_pad_button(Button button)
{
    static const PadButton buttons[BUTTON_COUNT] = {
        [BUTTON_ACTION] = PAD_A,           [BUTTON_SECOND] = PAD_X,
        [BUTTON_PRESET] = PAD_Y,           [BUTTON_KNOB] = PAD_B,
        [BUTTON_LESS] = PAD_LEFT_SHOULDER, [BUTTON_MORE] = PAD_RIGHT_SHOULDER,
    };
    return buttons[button];
}

void bindings_assign(Bindings *bindings, int set, Binding binding, Key key)
{
    const Key replaced = bindings->keys[set][binding];
    for (int other_set = 0; other_set < MAX_PLAYERS; other_set++) {
        for (int other = 0; other < BIND_COUNT; other++) {
            if (bindings->keys[other_set][other] == key) {
                bindings->keys[other_set][other] = replaced;
            }
        }
    }
    bindings->keys[set][binding] = key;
}

bool bindings_use(const Bindings *bindings, Key key)
{
    for (int set = 0; set < MAX_PLAYERS; set++) {
        for (Binding binding = 0; binding < BIND_COUNT; binding++) {
            if (bindings->keys[set][binding] == key) {
                return true;
            }
        }
    }
    return false;
}

bool key_is_reserved(Key key)
{
    const Bindings fixed = bindings_default();
    for (Button button = BUTTON_PRESET; button < BUTTON_COUNT; button++) {
        if (key == bindings_key(&fixed, 0, button)) {
            return true;
        }
    }
    const DeviceEvent press = {.kind = DEVICE_KEY, .code = (int)key, .down = true};
    return key == KEY_NONE || key == KEY_ESCAPE || key == KEY_LEFT_ALT || key == KEY_RIGHT_ALT ||
           command_of(press) != COMMAND_NONE;
}
