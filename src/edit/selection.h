/* A part of a level that has been picked out, and what can be done to all of it at once. */
#ifndef EDIT_SELECTION_H
#define EDIT_SELECTION_H

#include "edit/reach.h"

typedef enum {
    SELECTED_NOTHING,
    SELECTED_THING,
    SELECTED_BLOCK, /* every cell and thing whose centre is in a box */
} SelectionKind;

/* {0} is nothing. */
typedef struct {
    SelectionKind kind;
    int thing;
    Box block;
    int plane; /* whose cells the block holds */
} Selection;

/* Nothing, for NO_THING. */
Selection selection_of_thing(int thing);

/* Shrunk to what lies in the box. Nothing if it holds only empty cells. */
Selection selection_of_block(const Kit *kit, const void *level, int plane, Box box);

/* Empty for nothing. */
Box selection_box(const Kit *kit, const void *level, Selection selection);

/* These three return the selection where it has come to. Cells that leave their grid are lost, and
 * those that land on others replace them. */
Selection selection_move(const Kit *kit, void *level, Selection selection, Vec2 by);
Selection selection_copy(const Kit *kit, void *level, Selection selection, Vec2 by);
Selection selection_flip(const Kit *kit, void *level, Selection selection, float mirror_x);

void selection_erase(const Kit *kit, void *level, Selection selection);

#endif
