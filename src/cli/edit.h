/* --edit: opens a level or a pack in the Workshop, where its file lies. */
#ifndef CLI_EDIT_H
#define CLI_EDIT_H

#include "app/app.h"
#include "cli/options.h"

/* Makes the file if it is missing and the options name a game. The problem names the file. */
bool edit_start(App *app, const Options *options, Problem *problem);

#endif
