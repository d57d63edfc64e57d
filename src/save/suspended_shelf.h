/* The suspended games in the player's folder.
 *
 * Each mode has a few files to choose from, so that a new game never has to overwrite one that is
 * damaged, or that another copy of the program is playing. A file is claimed while it is in use. */
#ifndef SAVE_SUSPENDED_SHELF_H
#define SAVE_SUSPENDED_SHELF_H

#include "host/disk.h"
#include "save/suspended_file.h"

enum {
    SLOTS_PER_MODE = 9,
    LONG_GAME_TICKS = 60 * TICKS_PER_SECOND, /* one this long is given up only if the player says */
};

typedef enum {
    SLOT_EMPTY,
    SLOT_WAITING, /* holds a game */
    SLOT_IN_USE,  /* by this copy of the program or another */
    SLOT_ENDING,  /* still claimed, until its result is saved */
    SLOT_DAMAGED, /* and so never written to */
} SlotState;

/* One file. */
typedef struct {
    const Game *game;
    const Mode *mode;
    char name[3 * ID_SIZE];
    SlotState state;
    SuspendedHead head; /* of a waiting game */
    Problem damage;     /* in words for the player */
    bool is_damage_told;
} Slot;

/* Starts as {0}. */
typedef struct {
    Disk disk;
    GameFinder find_game;
    Slot *slots;
    int count;
} SuspendedShelf;

/* Looks at every file. With no disk, there are no slots. */
void slots_open(SuspendedShelf *shelf, Disk disk, const Game *const *games, int game_count,
                GameFinder find_game);
void slots_close(SuspendedShelf *shelf);

/* Of this mode, or of any if it is NULL. NULL if no game is waiting to be played on. */
Slot *slots_latest(const SuspendedShelf *shelf, const Mode *mode);

/* The one that a new game takes the place of: a short game of the same mode and pack, or else the
 * oldest if there is no other room. NULL if none need go. */
Slot *slots_in_the_way(const SuspendedShelf *shelf, const Setup *setup);

/* Higher than that of any game on the shelf. */
int slots_next_order(const SuspendedShelf *shelf);

/* Claims the file and looks at it afresh, since another copy may have changed it. The claim is kept
 * only if it is as `wanted`. `file` is the caller's to free, and may be NULL. */
bool slot_claim(const SuspendedShelf *shelf, Slot *slot, SlotState wanted, TextBuffer *file);
void slot_release(const SuspendedShelf *shelf, Slot *slot, SlotState left_as);

/* Deletes a claimed file, and releases it. */
void slot_delete(const SuspendedShelf *shelf, Slot *slot);

/* NULL if the mode has none. */
Slot *slots_claim_empty(const SuspendedShelf *shelf, const Mode *mode);

/* Whether this very moment of this game is on the shelf. */
bool slots_have(const SuspendedShelf *shelf, const SuspendedGame *game);

/* Puts a game from elsewhere in an empty slot, behind any that is waiting in its mode. */
bool slots_add(const SuspendedShelf *shelf, SuspendedGame *game, Problem *problem);

void slot_note_damage(Slot *slot, Problem problem);

/* Names a damaged file that has not been named yet. False if there is none. */
bool slots_take_notice(const SuspendedShelf *shelf, Problem *notice);

#endif
