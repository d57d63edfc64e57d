/* One file that carries a player's progress, trophies, replays, suspended games and packs from one
 * machine to another. Settings stay behind, since they suit the machine. */
#ifndef SAVE_BACKUP_H
#define SAVE_BACKUP_H

#include "formats/bundle.h"
#include "save/pack_shelf.h"
#include "save/store.h"
#include "save/suspended_shelf.h"

typedef struct {
    Store *store;
    PackShelf *packs;
    SuspendedShelf *suspended;
} Belongings;

/* What went into a backup, or what was new in one. */
typedef struct {
    int records, trophies, suspended, packs;
    int left_out;
    Problem first_left_out; /* why */
} BackupTally;

/* The caller frees the file. */
TextBuffer backup_export(Belongings from, BackupTally *tally);

/* Adds to what is there, keeping the better of two results. Nothing changes if it fails. A pack or
 * a game that cannot be taken is only left out. `source` names the file in a problem. */
bool backup_import(Belongings into, Text file, const char *source, BackupTally *tally,
                   Problem *problem);

void backup_leave_out(BackupTally *tally, const Problem *why);

/* "Imported 3 scores and 1 pack.", and what was left out. `if_none` is a whole sentence. */
Problem backup_describe(const BackupTally *tally, const char *verb, const char *if_none);

#endif
