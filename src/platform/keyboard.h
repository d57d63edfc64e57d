/* What each key is called, and what it means, in the player's layout. These are for Host. */
#ifndef PLATFORM_KEYBOARD_H
#define PLATFORM_KEYBOARD_H

#include <stddef.h>

#include "host/device.h"

void keyboard_key_name(void *context, Key key, char *name, size_t capacity);
Key keyboard_key_meaning(void *context, Key position);
const char *keyboard_position_name(Key key);

#endif
