/* A layout of tomatoes and crockery, and the level that holds one.
 * docs/levels.md describes each key. */
#ifndef GAMES_BREAD_LEVEL_H
#define GAMES_BREAD_LEVEL_H

#include "collide/box.h"
#include "games/bread/pieces.h"
#include "games/bread/treat_kinds.h"
#include "games/bread/tuning.h"
#include "sim/level.h"

/* Cells are numbered row by row from the top, LAYOUT_COLUMNS to a row whatever the grid. Those
 * outside the grid stay empty. */
typedef struct {
    int columns, rows;
    uint8_t cells[LAYOUT_CELLS];
    int16_t crawled[LAYOUT_CELLS]; /* a snail keeps its cell, and is this far to the right of it */
} Layout;

typedef enum {
    BREAD_MORNING,
    BREAD_AFTERNOON,
    BREAD_NIGHT,
    BREAD_SEASIDE,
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
    int boss;     /* a RaiderKind */
    float speed;
    int ripe;      /* with this few tomatoes left, each return bursts some */
    int bursts;    /* ... this many */
    int new_piece; /* a row of NEW_PIECES */
    int row_count; /* the layout is empty below these */
    Layout layout;
    TreatPlan treats;
} BreadLevel;

/* Where a cell is, and where the piece that belongs to it is now. */
Box layout_home_box(const Layout *layout, int cell);
Box layout_cell_box(const Layout *layout, int cell);

bool layout_has_place(const Layout *layout, int column, int row);
const Piece *layout_piece(const Layout *layout, int cell);

/* Here a tomato is any piece that must be cleared. */
bool layout_has_tomato(const Layout *layout, int cell);
int layout_count_tomatoes(const Layout *layout);

#endif
