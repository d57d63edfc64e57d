#include "save/key_names.h"

#include <stdio.h>

#include "core/text.h"

enum {
    FIRST_MODIFIER = 224
};

/* Both lists are in the order that USB numbers the keys. */
static const char *const FROM_A[] = {"A",
                                     "B",
                                     "C",
                                     "D",
                                     "E",
                                     "F",
                                     "G",
                                     "H",
                                     "I",
                                     "J",
                                     "K",
                                     "L",
                                     "M",
                                     "N",
                                     "O",
                                     "P",
                                     "Q",
                                     "R",
                                     "S",
                                     "T",
                                     "U",
                                     "V",
                                     "W",
                                     "X",
                                     "Y",
                                     "Z",
                                     "1",
                                     "2",
                                     "3",
                                     "4",
                                     "5",
                                     "6",
                                     "7",
                                     "8",
                                     "9",
                                     "0",
                                     "Enter",
                                     "Escape",
                                     "Backspace",
                                     "Tab",
                                     "Space",
                                     "Minus",
                                     "Equals",
                                     "Left bracket",
                                     "Right bracket",
                                     "Backslash",
                                     "Hash",
                                     "Semicolon",
                                     "Apostrophe",
                                     "Grave",
                                     "Comma",
                                     "Full stop",
                                     "Slash",
                                     "Caps lock",
                                     "F1",
                                     "F2",
                                     "F3",
                                     "F4",
                                     "F5",
                                     "F6",
                                     "F7",
                                     "F8",
                                     "F9",
                                     "F10",
                                     "F11",
                                     "F12",
                                     "Print screen",
                                     "Scroll lock",
                                     "Pause",
                                     "Insert",
                                     "Home",
                                     "Page up",
                                     "Delete",
                                     "End",
                                     "Page down",
                                     "Right",
                                     "Left",
                                     "Down",
                                     "Up",
                                     "Num lock",
                                     "Keypad divide",
                                     "Keypad times",
                                     "Keypad minus",
                                     "Keypad plus",
                                     "Keypad enter",
                                     "Keypad 1",
                                     "Keypad 2",
                                     "Keypad 3",
                                     "Keypad 4",
                                     "Keypad 5",
                                     "Keypad 6",
                                     "Keypad 7",
                                     "Keypad 8",
                                     "Keypad 9",
                                     "Keypad 0",
                                     "Keypad point",
                                     "Angle brackets",
                                     "Menu"};

static const char *const MODIFIERS[] = {"Left ctrl",  "Left shift",  "Left alt",  "Left logo",
                                        "Right ctrl", "Right shift", "Right alt", "Right logo"};

void key_to_name(Key key, char name[KEY_NAME_SIZE])
{
    const int past_a = (int)key - KEY_A;
    const int modifier = (int)key - FIRST_MODIFIER;
    if (past_a >= 0 && past_a < (int)(sizeof FROM_A / sizeof *FROM_A)) {
        text_copy(name, KEY_NAME_SIZE, FROM_A[past_a]);
    } else if (modifier >= 0 && modifier < (int)(sizeof MODIFIERS / sizeof *MODIFIERS)) {
        text_copy(name, KEY_NAME_SIZE, MODIFIERS[modifier]);
    } else {
        snprintf(name, KEY_NAME_SIZE, "key %d", (int)key);
    }
}

Key key_from_name(const char *name)
{
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        char candidate[KEY_NAME_SIZE];
        key_to_name(key, candidate);
        if (text_matches(name, candidate)) {
            return key;
        }
    }
    return KEY_NONE;
}
