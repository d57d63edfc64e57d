/* A level is a plain value: a struct with no pointers in it, which says which rules apply.
 *
 * Each game has its own such struct, and each starts with a LevelHead. */
#ifndef SIM_LEVEL_H
#define SIM_LEVEL_H

#include <stddef.h>
#include <stdint.h>

enum {
    TITLE_SIZE = 96,
    HINT_SIZE = 180,
};

typedef struct {
    char name[TITLE_SIZE];
    char hint[HINT_SIZE];
    uint32_t seed;
} LevelHead;

/* Levels of one game, in the order that they are played. Starts as {0}. */
typedef struct {
    void *items;
    size_t level_size, capacity;
    int count;
} Levels;

/* Returns the new level, filled with zeros. Those before it may move. */
void *levels_add(Levels *levels, size_t level_size);

/* `index` is from 0. */
const void *levels_at(const Levels *levels, int index);

Levels levels_copy(const Levels *levels);
void levels_free(Levels *levels);

#endif
