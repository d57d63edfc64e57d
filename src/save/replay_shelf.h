/* The replays of the player's records. Each is a file named after the hash of its text, and waits
 * in memory until both it and its record are saved. */
#ifndef SAVE_REPLAY_SHELF_H
#define SAVE_REPLAY_SHELF_H

#include "host/disk.h"
#include "save/progress.h"

typedef struct {
    Hash hash;
    TextBuffer text;
    bool is_written;
} WaitingReplay;

/* Starts as {0}. */
typedef struct {
    WaitingReplay *waiting;
    size_t count, capacity;
} ReplayShelf;

/* Never 0, which stands for no replay. */
Hash shelf_hash(Text replay);

void shelf_add(ReplayShelf *shelf, Hash hash, Text replay);
bool shelf_read(const ReplayShelf *shelf, Disk disk, Hash replay, TextBuffer *file,
                Problem *problem);

/* Writes the waiting replays that `progress` names. Any that fails is taken off its record. */
bool shelf_write(ReplayShelf *shelf, Disk disk, Progress *progress, Problem *problem);

/* Deletes the files just written that `saved` does not name, and leaves them all waiting.
 * If what is saved is not known, `saved` is NULL and none is deleted. */
void shelf_take_back(ReplayShelf *shelf, Disk disk, const Progress *saved);

/* Deletes the files that `before` names and `after` does not. */
void shelf_delete_beaten(Disk disk, const Progress *before, const Progress *after);

/* Lets go of the waiting replays that are written, or that `progress` does not name. */
void shelf_tidy(ReplayShelf *shelf, const Progress *progress);

ReplayShelf shelf_copy(const ReplayShelf *shelf);
void shelf_free(ReplayShelf *shelf);

#endif
