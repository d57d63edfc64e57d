#include "games/bread/pieces.h"

#include "games/bread/cues.h"

_Static_assert(sizeof PIECE_LETTERS == CELL_KIND_COUNT + 1, "each piece needs a letter");

const Piece PIECES[CELL_KIND_COUNT] = {
    [CELL_EMPTY] = {.name = "nothing"},
    [CELL_TOMATO] = {"tomato", COLOR_BERRY, .hits = 1},
    [CELL_TOMATO_2] = {"tomato", COLOR_BERRY, .hits = 2, .bruised = CELL_TOMATO},
    [CELL_TOMATO_3] = {"tomato", COLOR_BERRY, .hits = 3, .bruised = CELL_TOMATO_2},
    [CELL_TOMATO_4] = {"tomato", COLOR_BERRY, .hits = 4, .bruised = CELL_TOMATO_3},
    [CELL_CROCKERY] = {.name = "crockery", .knock = &BREAD_CHINA},
    [CELL_STRAWBERRY] = {"strawberry", COLOR_BERRY, .hits = 1},
    [CELL_CARROT] = {"carrot", COLOR_AMBER, .hits = 1},
    [CELL_BANANA] = {"banana", COLOR_HONEY, .hits = 1},
    [CELL_PEA_POD] = {"pea pod", COLOR_MINT, .hits = 1},
    [CELL_BLUEBERRIES] = {"blueberries", COLOR_SKY, .hits = 1},
    [CELL_AUBERGINE] = {"aubergine", COLOR_LAVENDER, .hits = 1},
    [CELL_MELON] = {"melon", COLOR_ROSE, .hits = 1},
    [CELL_MUSHROOM] = {"mushroom", COLOR_CREAM, .hits = 1},
    [CELL_CABBAGE] = {"cabbage", COLOR_MINT, .hits = 1, .healed = CELL_CABBAGE_2},
    [CELL_CABBAGE_2] = {"cabbage", COLOR_MINT, .hits = 2, .bruised = CELL_CABBAGE,
                        .healed = CELL_CABBAGE_3},
    [CELL_CABBAGE_3] = {"cabbage", COLOR_MINT, .hits = 3, .bruised = CELL_CABBAGE_2},
    [CELL_POPCORN] = {"popcorn", COLOR_HONEY, .hits = 1, .explodes = true},
    [CELL_DOUGH] = {"dough", COLOR_CREAM, .hits = 1, .spreads = true},
    [CELL_BUN] = {"bun", COLOR_FUR, .hits = 1},
    [CELL_CRACKER] = {"cracker", COLOR_FUR, .melts = true, .knock = &BREAD_KNOCK},
    [CELL_JELLY] = {"jelly", COLOR_SKY, .melts = true, .wobbles = true, .knock = &BREAD_WOBBLE},
    [CELL_SNAIL_LEFT] = {"snail", COLOR_HONEY, .hits = 1, .crawl = -1},
    [CELL_SNAIL_RIGHT] = {"snail", COLOR_HONEY, .hits = 1, .crawl = 1},
};

const NewPiece NEW_PIECES[NEW_PIECE_COUNT] = {
    {.name = "none"},
    {"stockpot", CELL_TOMATO_4, "This tomato takes four hits, or one from toasted cheese."},
    {"cabbage", CELL_CABBAGE_2, "It grows a leaf every six seconds that you leave it alone."},
    {"popcorn", CELL_POPCORN, "It blasts everything round it, and sets off more popcorn."},
    {"dough", CELL_DOUGH, "Break it, and buns rise in the gaps round it. Hit it early!"},
    {"cracker", CELL_CRACKER, "Only toasted cheese breaks it. You need not clear it."},
    {"jelly", CELL_JELLY, "The cheese comes off it at any angle. Toasted cheese melts it."},
    {"snail", CELL_SNAIL_RIGHT, "It crawls along its row. Aim where it is going."},
};
