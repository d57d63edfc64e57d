#include "games/bread/pieces.h"

_Static_assert(sizeof PIECE_LETTERS == CELL_KIND_COUNT + 1, "each piece needs a letter");

const Piece PIECES[CELL_KIND_COUNT] = {
    [CELL_EMPTY] = {.name = "nothing"},
    [CELL_TOMATO] = {"tomato", .hits = 1},
    [CELL_TOMATO_2] = {"tomato", .hits = 2, .bruised = CELL_TOMATO},
    [CELL_TOMATO_3] = {"tomato", .hits = 3, .bruised = CELL_TOMATO_2},
    [CELL_TOMATO_4] = {"tomato", .hits = 4, .bruised = CELL_TOMATO_3},
    [CELL_CROCKERY] = {.name = "crockery"},
    [CELL_STRAWBERRY] = {"strawberry", .hits = 1},
    [CELL_CARROT] = {"carrot", .hits = 1},
    [CELL_BANANA] = {"banana", .hits = 1},
    [CELL_PEA_POD] = {"pea pod", .hits = 1},
    [CELL_BLUEBERRIES] = {"blueberries", .hits = 1},
    [CELL_AUBERGINE] = {"aubergine", .hits = 1},
    [CELL_MELON] = {"melon", .hits = 1},
    [CELL_MUSHROOM] = {"mushroom", .hits = 1},
    [CELL_CABBAGE] = {"cabbage", .hits = 1, .healed = CELL_CABBAGE_2},
    [CELL_CABBAGE_2] = {"cabbage", .hits = 2, .bruised = CELL_CABBAGE, .healed = CELL_CABBAGE_3},
    [CELL_CABBAGE_3] = {"cabbage", .hits = 3, .bruised = CELL_CABBAGE_2},
    [CELL_POPCORN] = {"popcorn", .hits = 1, .explodes = true},
    [CELL_DOUGH] = {"dough", .hits = 1, .spreads = true},
    [CELL_BUN] = {"bun", .hits = 1},
    [CELL_CRACKER] = {"cracker", .melts = true},
    [CELL_JELLY] = {"jelly", .melts = true, .wobbles = true},
    [CELL_SNAIL_LEFT] = {"snail", .hits = 1, .crawl = -1},
    [CELL_SNAIL_RIGHT] = {"snail", .hits = 1, .crawl = 1},
};
