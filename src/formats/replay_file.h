/* A replay as text, with the levels that it plays inside it. docs/files.md has the format. */
#ifndef FORMATS_REPLAY_FILE_H
#define FORMATS_REPLAY_FILE_H

#include "sim/playthrough.h"

enum {
    MAX_REPLAY_FILE_SIZE = 64 * 1024 * 1024
};

/* Turns a game's id, or that of a mode which it can be called by, into the game, or NULL. */
typedef const Game *(*GameFinder)(const char *id);

/* Whether its first heading is [replay], with only comments above. Its start is enough to tell. */
bool replay_is_one(Text file);

/* On failure there is nothing to free. */
bool replay_read(Text file, GameFinder find_game, Replay *replay, Problem *problem);
void replay_write(const Replay *replay, TextBuffer *file);

/* A replay that ends on this tick, or at MAX_REPLAY_TICKS if that came first. */
void playthrough_write_replay(const Playthrough *run, TextBuffer *file);

#endif
