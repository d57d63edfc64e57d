/* Keeps the player's settings, progress and replays in the Host's folder. */
#ifndef APP_STORE_H
#define APP_STORE_H

#include "app/progress.h"
#include "sim/host.h"

typedef struct {
    Host host;
    Settings settings;
    Progress progress;
} Store;

/* Never fails: what cannot be read is left at its default, and a notice says so. */
void store_open(Store *store, Host host);
void store_close(Store *store);

/* Call after changing `settings`. */
void store_save_settings(Store *store);

/* Keeps the result and its replay, if it earns more stars, beats its level's best score or makes
 * its table. Sets the record's `replay`. Returns whether the score was kept. */
bool store_add_result(Store *store, Record *record, Text replay);

/* Changes the name on the record with this replay. */
void store_rename(Store *store, Hash replay, const char *name);

bool store_read_replay(const Store *store, Hash replay, TextBuffer *file, Problem *problem);

/* Takes the oldest thing that the player should be told. False if there is none. */
bool store_take_notice(Store *store, Problem *notice);

#endif
