/* Keeps the player's settings, progress, trophies and replays in the Host's folder.
 *
 * Each save takes the lock, reads the files again and adds this copy's changes to them, so two
 * copies of the game can run at once, and an edit by hand stands. A save that finds the lock busy
 * is tried again each frame. One that fails waits for the next save.
 *
 * If the Host can start tasks, saves are made on another thread, one at a time. */
#ifndef SAVE_STORE_H
#define SAVE_STORE_H

#include "save/store_state.h"

/* Never fails: what cannot be read is left at its default, and a notice says so. */
void store_open(Store *store, Host host);
void store_close(Store *store);

/* Takes in what other copies of the game have earned since this one last saved. */
void store_look_again(Store *store);

/* Saves whatever is still unsaved, here and now, as closing does. Fails while another thread
 * is saving. */
bool store_flush(Store *store, Problem *problem);

/* Call each frame, with the real time since the last. Starts and finishes saves, and returns
 * whether another copy of the game is holding one up. The player is told after STORE_PATIENCE_US.
 */
bool store_keep_saved(Store *store, int64_t elapsed_us);

/* Whether a save is due or under way. Until it is over, the `_unsaved` flags leave it out. */
bool store_is_saving(const Store *store);

/* Whether all that is earned is on the disk, or the player has been told that it cannot be. */
bool store_is_settled(const Store *store);

/* Call after changing `settings`. */
void store_save_settings(Store *store);

/* Keeps the result and its replay, if it earns more stars, beats its level's or day's best or makes
 * its table. Sets the record's `replay`. Returns whether the score was kept. */
bool store_add_result(Store *store, Record *record, Text replay);

/* Keeps a record whose replay is stored already. It goes to the disk with the next save. */
void store_add_copy(Store *store, const Record *record);

/* Returns whether it is new. It goes to the disk with the next store_save_trophies. */
bool store_add_trophy(Store *store, TrophyKey key);
void store_save_trophies(Store *store);

/* Changes the name on the record with this replay. */
void store_rename(Store *store, Hash replay, const char *name);

bool store_read_replay(const Store *store, Hash replay, TextBuffer *file, Problem *problem);

/* Takes the oldest thing that the player should be told. False if there is none. */
bool store_take_notice(Store *store, Problem *notice);

#endif
