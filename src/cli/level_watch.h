/* Plays a player's own level or pack, and plays it afresh each time that it is saved. */
#ifndef CLI_LEVEL_WATCH_H
#define CLI_LEVEL_WATCH_H

#include "app/app.h"

typedef struct {
    const char *path; /* NULL if there is no such file to watch */
    PlayOrder order;  /* its `level_file` is the first text, if that has been read already */
    Hash tried, seen; /* of the text last played or refused, and of the text at the last look */
    int ticks;
} LevelWatch;

bool level_watch_start(LevelWatch *watch, App *app, Problem *problem);

/* A mistake in the file shows in a banner, and the last good version plays on. */
void level_watch_tick(LevelWatch *watch, App *app);

#endif
