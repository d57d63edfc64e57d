/* What one run of the program holds, from its options to its window. */
#ifndef CLI_RUN_STATE_H
#define CLI_RUN_STATE_H

#include "app/app.h"
#include "cli/level_watch.h"
#include "cli/options.h"
#include "cli/output_file.h"
#include "core/tick_clock.h"
#include "platform/audio.h"
#include "platform/storage.h"
#include "platform/window.h"

typedef struct {
    Options options;
    Storage storage;
    App *app;
    LevelWatch level;
    OutputFile record, screenshot;
    TextBuffer last_game; /* as a replay, for --record */
    bool has_had_press;   /* of any key or button */
    Window *window;       /* NULL in a headless run */
    Audio *audio;
    TickClock clock;
    int ticks;
} Run;

#endif
