/* Everything that a level needs, set aside at the start so that no tick has to allocate. */
#ifndef GAMES_BEARS_STAGE_H
#define GAMES_BEARS_STAGE_H

#include "collide/chip.h"
#include "collide/grid.h"
#include "games/bears/state.h"

typedef struct {
    BearsLevel level;
    char heading[TITLE_SIZE]; /* over its name */
    Box refuge;               /* clear of the furniture, and large enough for any of its bears */
    int capacity, blast_capacity;
    size_t state_size;
    size_t fort_offsets[MAX_FURNITURE]; /* of each fort's rows, in bytes from the state's start */
    Mask *masks[BEAR_KIND_COUNT];       /* each kind's pixels */
    Mask *box_masks[BEAR_KIND_COUNT];   /* ... and its whole box, which is what bounces */
    bool has_cubs, has_grumps, has_fuses;
    int players;
    /* Scratch space, filled afresh each tick. */
    Grid *grid;
    Box *boxes;
    uint32_t *nearby;
    int *queue;
    Pair *pairs;
    size_t pair_count, pair_capacity;
    Bears *daydream; /* where the skilled bot tries out its plans */
} BearsStage;

/* What each part of a tick works on. */
typedef struct {
    Bears *game;
    BearsStage *stage;
    Events *events;
} BearsTick;

bool bears_open_stage(const Setup *setup, Stage *opened, Problem *problem);
void bears_close_stage(void *stage);

Mask fort_mask(const Bears *game, const BearsStage *stage, int piece);
MaskRows fort_rows(Bears *game, const BearsStage *stage, int piece);

#endif
