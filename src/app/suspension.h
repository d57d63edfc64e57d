/* Keeps the game in play on the disk, so that it can be left, or cut off, and gone on with.
 *
 * A game earns its score when it ends or is given up, and not when it is suspended. Its file is
 * marked as ended before the score is recorded, and deleted afterwards. So after a crash at any
 * point, all that can happen is that the very same result is recorded again, which adds nothing. */
#ifndef APP_SUSPENSION_H
#define APP_SUSPENSION_H

#include "app/play.h"
#include "save/store.h"
#include "save/suspended_shelf.h"

enum {
    AUTOSAVE_US = 4000000,
    FIRST_AUTOSAVE_US = 1000000,
};

typedef struct {
    SuspendedShelf shelf;
    Store *store;
    Play *play;

    bool is_live;        /* the play has been neither left nor ended */
    Slot *slot;          /* its file; NULL if it has none */
    SuspendedHead saved; /* as it was last saved; its order is 0 until then */
    int64_t unsaved_us;
    SuspendedGame *draft; /* for the disk to write in the background */
    bool is_draft_stale;  /* it is of an earlier game */
    bool is_failing;      /* and the player has been told */
    bool is_writing_end;  /* of a game whose result is not yet saved */
    bool awaits_slot;     /* the game in play found none, and may have one that is ending */
} Suspension;

/* From a disk that cannot write, games can be resumed but stay as they are. */
void suspension_open(Suspension *suspension, Disk disk, Store *store, Play *play);
void suspension_close(Suspension *suspension);

/* Call once the play has been opened or restarted. It takes the place of a short suspended game of
 * its mode and pack. */
void suspension_begin(Suspension *suspension);

/* Call each frame, with the real time since the last. Returns false, once, when saving fails. */
bool suspension_keep_up(Suspension *suspension, int64_t elapsed_us, bool is_paused,
                        Problem *problem);
bool suspension_is_writing(const Suspension *suspension);

/* Call after each tick. Any new star is on the disk by the time that this returns. */
void suspension_keep_stars(Suspension *suspension);

/* Saves the play at once, and returns whether leaving it now would keep it. */
bool suspension_save_now(Suspension *suspension);

/* Suspends the play. One that cannot be suspended is ended. */
void suspension_leave(Suspension *suspension);

/* The play is over or given up: records its result, and deletes its file. */
void suspension_end(Suspension *suspension);

/* Puts this game in place of the play, which has been left or ended. */
bool suspension_resume(Suspension *suspension, Slot *slot, Problem *problem);

/* Records what a waiting game had reached, and deletes it. */
void suspension_give_up(Suspension *suspension, Slot *slot);

/* Call each frame. Keeps the store saved, and deletes each ended game once its result is. */
void suspension_save_results(Suspension *suspension, int64_t elapsed_us);

#endif
