/* A layout of tomatoes and crockery, and the level that holds one.
 * docs/levels.md describes each key. */
#ifndef GAMES_BREAD_LEVEL_H
#define GAMES_BREAD_LEVEL_H

#include "collide/box.h"
#include "games/bread/tuning.h"
#include "sim/level.h"

/* A tomato's value is the number of hits that it has left. */
enum {
    CELL_EMPTY,
    CELL_TOMATO,
    CELL_TOUGHEST = 3,
    CELL_CROCKERY,
};

typedef struct {
    uint8_t cells[LAYOUT_CELLS]; /* row by row, from the top */
} Layout;

typedef enum {
    BREAD_MORNING,
    BREAD_AFTERNOON,
    BREAD_NIGHT,
    BREAD_BACKDROP_COUNT,
} BreadBackdrop;

typedef enum {
    BREAD_DAY_MUSIC,
    BREAD_NIGHT_MUSIC,
    BREAD_MUSIC_COUNT,
} BreadMusic;

typedef struct {
    LevelHead head;
    int backdrop; /* a BreadBackdrop */
    int music;    /* a BreadMusic */
    float speed;
    int row_count; /* the layout is empty below these */
    Layout layout;
} BreadLevel;

Box layout_cell_box(int cell);
bool layout_has_tomato(const Layout *layout, int cell);
int layout_count_tomatoes(const Layout *layout);

/* The first tomato that crockery shuts in, or -1. */
int layout_find_shut_in(const Layout *layout);

#endif
