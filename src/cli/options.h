/* What the command line asks for, checked and turned into values. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "app/play.h"

typedef struct {
    PlayOrder order; /* its game is NULL if none was asked for */
    const char *level_path;
    const char *record_path;
    const char *replay_path;
    const char *screenshot_path;
    int tick_limit; /* 0 for none */
    bool headless, events, xray, mute, fullscreen, help, version;
} Options;

/* Fails, saying what was wrong, on bad usage. It opens no file. */
bool options_parse(int argc, char *argv[], Options *options, Problem *problem);

#endif
