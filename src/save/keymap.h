/* Which key on the player's keyboard does what, under their layout and remapping.
 *
 * A key that is bound for play is a position. A key with a meaning, such as P for pause, is
 * wherever the layout puts it. If the layout lacks it, or puts it on a bound key, it stays where a
 * US keyboard has it, and if that is taken too it gets a spare key. So the rest of `app` can
 * pretend that every keyboard is a US one. */
#ifndef SAVE_KEYMAP_H
#define SAVE_KEYMAP_H

#include "host/host.h"
#include "save/bindings.h"

/* What the key at this position acts as. KEY_NONE if its US job has gone to another key. */
Key keymap_job(const Host *host, const Bindings *bindings, Key position);

/* The position of a key that acts as this one. */
Key keymap_position(const Host *host, const Bindings *bindings, Key job);

#endif
