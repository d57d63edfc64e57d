/* Opens what the options ask to begin with: the title, a game, a replay or the Workshop. */
#ifndef CLI_FIRST_SCREEN_H
#define CLI_FIRST_SCREEN_H

#include "app/app.h"
#include "cli/level_watch.h"
#include "cli/options.h"

/* `level` is started only for a level or a pack that is played from its file. */
bool first_screen_open(App *app, const Options *options, LevelWatch *level, Problem *problem);

#endif
