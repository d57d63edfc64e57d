/* One run of the program: what the options ask for at the start, in each frame and at the end.
 *
 * Nothing here waits, so the loop that calls it may be `main`'s or a browser's. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/run_state.h"

/* Checks the assets and the files to write, reads any replay or level file, starts the app and
 * opens the window. Stop and free the run even if this fails. */
bool run_start(Run *run, Problem *problem);

bool run_is_done(const Run *run);

/* Reads the devices, runs the ticks that are due, draws, and gives the time until the next frame
 * is due. A headless frame is one tick, and the next is due at once. */
bool run_frame(Run *run, int64_t *rest_us, Problem *problem);

/* Whether another thread is still loading a picture. Ask until it is not, before stopping. */
bool run_is_loading(const Run *run);

/* Suspends any game, and closes the window, the sound and the controllers. */
void run_stop(Run *run);

/* Whether another thread is still saving results or settings. Ask until it is not. */
bool run_is_saving(Run *run);

/* Tries to save what is unsaved. True if another copy of the game is in the way just now. */
bool run_save_is_held_up(Run *run);

/* Frees the options too. */
void run_free(Run *run);

#endif
