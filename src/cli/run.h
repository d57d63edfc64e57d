/* One run of the program: what the options ask for before, during and after the loop. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "app/app.h"
#include "cli/level_watch.h"
#include "cli/options.h"
#include "platform/storage.h"

typedef struct {
    Options options;
    Storage storage;
    App *app;
    LevelWatch level;
    int ticks;
} Run;

/* Checks the assets, reads any replay or level file, and starts the app. */
bool run_start(Run *run, Problem *problem);

bool run_is_done(const Run *run);

/* How fast time should pass, as a percentage. It stops while nobody can see the window, unless
 * the options asked for a run that needs nobody. */
int run_speed(const Run *run, bool is_unseen);

/* One tick of the app, with its events printed if they were asked for. */
void run_tick(Run *run);

/* Saves the frame just drawn if the player asked for that, and tells them where. */
void run_take_screenshot(Run *run);

/* Writes the summary line, the replay and the screenshot. Fails if a replay diverged. */
bool run_finish(Run *run, Problem *problem);

void run_free(Run *run);

#endif
