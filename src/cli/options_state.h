/* What the command line asks for, as values. */
#ifndef CLI_OPTIONS_STATE_H
#define CLI_OPTIONS_STATE_H

#include "app/play.h"

typedef struct {
    PlayOrder order;        /* its game is NULL if none was asked for */
    const char *level_path; /* of a level or a pack */
    TextBuffer pack_file;   /* read already, since it says which game the other options are about */
    bool is_pack_bad;       /* why parsing failed, if it was not bad usage */
    const char *check_path;
    const char *export_path, *import_path;
    const char *edit_path;
    int edit_level; /* from 1, or 0 if none was asked for */
    const char *record_path;
    const char *replay_path;
    const char *screenshot_path;
    int tick_limit; /* 0 for none */
    bool resume, headless, events, xray, mute, fullscreen, list, help, version;
} Options;

#endif
