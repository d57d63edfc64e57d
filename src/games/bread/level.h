/* A layout of tomatoes and crockery, and the file that it is read from. */
#ifndef GAMES_BREAD_LEVEL_H
#define GAMES_BREAD_LEVEL_H

#include "collide/box.h"
#include "core/problem.h"
#include "games/bread/tuning.h"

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

typedef struct {
    char name[64];
    char hint[160];
    uint32_t seed;
    float speed;
    Layout layout;
} BreadLevel;

Box layout_cell_box(int cell);
bool layout_has_tomato(const Layout *layout, int cell);
int layout_count_tomatoes(const Layout *layout);

bool bread_level_read(Text file, BreadLevel *level, Problem *problem);

#endif
