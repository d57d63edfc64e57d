/* Which keys do what in play. Each player has a set; one player alone may use either. */
#ifndef SAVE_BINDINGS_H
#define SAVE_BINDINGS_H

#include "host/device.h"
#include "sim/input.h"

typedef enum {
    BIND_UP,
    BIND_DOWN,
    BIND_LEFT,
    BIND_RIGHT,
    BIND_ACTION,
    BIND_SECOND,
    BIND_COUNT,
} Binding;

typedef struct {
    Key keys[MAX_PLAYERS][BIND_COUNT];
} Bindings;

Bindings bindings_default(void);

/* The key for a button in one player's set. The Lab's four are the same in both. */
Key bindings_key(const Bindings *bindings, int set, Button button);

PadButton bindings_pad_button(Button button);

/* Whatever had the key gets the one that it replaces, so that no key does two things. */
void bindings_assign(Bindings *bindings, int set, Binding binding, Key key);

bool bindings_use(const Bindings *bindings, Key key);

/* Whether the arcade keeps this key for itself, so that it cannot be bound in play. */
bool key_is_reserved(Key key);

#endif
