/* Which trophies the player has, and their text in trophies.ini.
 *
 * Each goes by a key such as "bears.hats-off". A key that this version does not know is kept. */
#ifndef SAVE_TROPHY_FILE_H
#define SAVE_TROPHY_FILE_H

#include "core/problem.h"

enum {
    TROPHY_KEY_SIZE = 64,
    MAX_STORED_TROPHIES = 1000,
};

typedef struct {
    char text[TROPHY_KEY_SIZE];
} TrophyKey;

/* Starts as {0}. In the order that they were earned. */
typedef struct {
    TrophyKey *keys;
    size_t count, capacity;
} TrophySet;

bool trophy_set_has(const TrophySet *set, TrophyKey key);

/* Returns whether it is new. */
bool trophy_set_add(TrophySet *set, TrophyKey key);
void trophy_set_merge(TrophySet *set, const TrophySet *other);
void trophy_set_free(TrophySet *set);

/* Reading adds every trophy that it can to `set`, and reports the first line that it cannot use. */
bool trophy_set_read(Text file, TrophySet *set, Problem *problem);
void trophy_set_write(const TrophySet *set, TextBuffer *file);

#endif
