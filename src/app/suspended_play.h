/* Turns a Play into a suspended game's file, and back. suspension.h says when. */
#ifndef APP_SUSPENDED_PLAY_H
#define APP_SUSPENDED_PLAY_H

#include "app/play.h"
#include "save/store.h"
#include "save/suspended_shelf.h"

/* Whether it has a star that the progress file may lack. */
bool play_has_unsaved_star(const Play *play, const Store *store);

/* What its file would say, if it were saved now. */
SuspendedHead play_suspended_head(const Play *play, const Store *store,
                                  const SuspendedShelf *shelf);

/* Here and now, to a slot that is claimed. */
bool play_write_to_slot(const Play *play, SuspendedHead head, const SuspendedShelf *shelf,
                        Slot *slot);

/* On success the slot is claimed. On failure `play` is as it was. */
bool play_load_from_slot(Play *play, const Store *store, const SuspendedShelf *shelf, Slot *slot,
                         Problem *problem);

#endif
