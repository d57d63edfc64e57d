/* How a Store is read from its files and merged into them. store.c says when, and on which thread.
 *
 * These touch only their arguments and the disk. */
#ifndef SAVE_STORE_FILES_H
#define SAVE_STORE_FILES_H

#include "save/store_state.h"

void store_read_files(Store *store);

/* The progress and the trophies, keeping whatever is unsaved. */
void store_read_files_again(Store *store);

/* Under the lock. Returns whether nothing is left unsaved. */
bool store_write_files(Store *store, Problem *problem);

/* Gives `progress` the store's unsaved names and results. */
void store_apply_changes(const Store *store, Progress *progress);

/* Keeps a notice for the player, if there is room. */
void store_tell(Store *store, const Problem *notice);

#endif
