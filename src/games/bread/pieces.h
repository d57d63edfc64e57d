/* The kinds of piece that a layout's cells can hold, and how each behaves. */
#ifndef GAMES_BREAD_PIECES_H
#define GAMES_BREAD_PIECES_H

#include "sim/events.h"

/* What a cell holds. A piece that is hit, or heals, or turns round, becomes another of these. */
enum {
    CELL_EMPTY,
    CELL_TOMATO,
    CELL_TOMATO_2,
    CELL_TOMATO_3,
    CELL_CROCKERY,
    CELL_TOMATO_4,
    CELL_STRAWBERRY,
    CELL_CARROT,
    CELL_BANANA,
    CELL_PEA_POD,
    CELL_BLUEBERRIES,
    CELL_AUBERGINE,
    CELL_MELON,
    CELL_MUSHROOM,
    CELL_CABBAGE,
    CELL_CABBAGE_2,
    CELL_CABBAGE_3,
    CELL_POPCORN,
    CELL_DOUGH,
    CELL_BUN,
    CELL_CRACKER,
    CELL_JELLY,
    CELL_SNAIL_LEFT,
    CELL_SNAIL_RIGHT,
    CELL_KIND_COUNT,
};

/* How a level's file spells each, in the same order. */
#define PIECE_LETTERS ".t23X4defghijkabc*!o%@<>"

typedef struct {
    const char *name;
    Color juice;
    int hits;     /* that it has left. With none, it need not be cleared and plain cheese bounces */
    int bruised;  /* what a hit makes of it */
    int healed;   /* what it grows into if left alone, if anything */
    int crawl;    /* pixels a tick, to the right */
    bool melts;   /* it has no hits, but toasted cheese breaks it */
    bool wobbles; /* it sends the cheese off at any angle */
    bool explodes;
    bool spreads;
    const EventKind *knock; /* of a hit that it withstands */
} Piece;

extern const Piece PIECES[CELL_KIND_COUNT];

/* What a level may introduce with a card. The first is nothing. */
typedef struct {
    const char *name;
    int kind;
    const char *rule;
} NewPiece;

enum {
    NEW_PIECE_COUNT = 8
};

extern const NewPiece NEW_PIECES[NEW_PIECE_COUNT];

#endif
