/* The names that settings.ini gives to the positions of keys, taken from a US keyboard. */
#ifndef SAVE_KEY_NAMES_H
#define SAVE_KEY_NAMES_H

#include "host/host.h"

enum {
    KEY_NAME_SIZE = 32
};

/* A position with no name that is its own alone is written as "key 135". */
void key_to_name(PositionNamer namer, Key key, char name[KEY_NAME_SIZE]);

/* KEY_NONE if no key has this name. */
Key key_from_name(PositionNamer namer, const char *name);

#endif
