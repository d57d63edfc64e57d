#include "games/bread/daily.h"

#include <string.h>

#include "core/array.h"
#include "core/rng.h"
#include "games/bread/level.h"
#include "games/bread/level_format.h"
#include "games/bread/raider_kinds.h"

enum {
    HALF = LAYOUT_COLUMNS / 2, /* the right half mirrors the left */
    DAYS_IN_WEEK = 7,
    DAILY_RAIDERS = 3, /* the last is saved for the end of the map */
    HEDGE_ROWS = 2,    /* of pieces, beneath a raider */
    DROPS_OF_EACH = 2,
    DAILY_RIPE = 8,
    DAILY_BURSTS = 2,
};

typedef struct {
    const char *name, *hint;
    float speed;
    int rows;            /* of the grid */
    const char *filling; /* letters of pieces, one picked for each row */
    const char *special; /* the letter of a piece that is dotted among them */
    const char *drops;   /* letters, hidden in turn */
    bool has_snails;
    bool has_raider;
} Twist;

static const Twist TWISTS[DAYS_IN_WEEK] = {
    {"Popcorn Monday", "Popcorn sets off its neighbours. Dig in to the first piece of a chain.",
     10.0f, 12, "2233", "*", .drops = "xk2bf3"},
    {"Jam Tuesday", "Jam holds the cheese while you aim it, and peas reach what it cannot.", 10.0f,
     USUAL_ROWS, "dd23", "X", .drops = "jpkjf2"},
    {"Snail Wednesday", "Snails patrol beneath the cabbages, which grow back if you leave them.",
     9.5f, 10, "abg", "c", .drops = "hpf1kb", .has_snails = true},
    {"Baking Thursday", "Dough spreads when it breaks. Toasted cheese goes right through.", 9.75f,
     10, "tfk2", "!", .drops = "tw2bkx"},
    {"Fruit Salad Friday", "A fine grid, and cheeses galore. Only the last to fall costs a life.",
     10.5f, LAYOUT_ROWS, "defghij", "@", .drops = "cfckg3"},
    {"Cracker Saturday",
     "Only toasted cheese breaks a cracker. Save your aim for the fifth return.", 9.75f, USUAL_ROWS,
     "t2ei", "%", .drops = "tkt3fn"},
    {"Gatecrasher Sunday",
     "An uninvited guest! It strikes down its lanes as you return the cheese.", 9.0f, USUAL_ROWS,
     "tdfh", "*", .drops = "cbk2nf", .has_raider = true},
};

/* Outlines, each as the left half of six bands. A grid stretches them to its own height. */
/* clang-format off */
static const char *const OUTLINES[][6] = {
    {"......##", "....####", "..######", "..######", "....####", "......##"},
    {"...#####", "..######", ".####...", ".###....", ".###....", ".###...."},
    {".###..##", ".###..##", ".###..##", ".###..##", ".###..##", "......##"},
    {"..####..", ".#######", ".#######", "...#####", ".....###", ".......#"},
    {"####....", ".####...", "..####..", "...#####", "....####", ".....###"},
    {".#######", ".#######", "........", "..######", "..######", "........"},
    {".......#", ".....###", "....####", "...#####", "..######", ".#######"},
    {"..######", ".###....", ".##...##", ".##...##", ".###....", "..######"},
};
/* clang-format on */

static uint8_t place_in(const char *alphabet, char letter)
{
    return (uint8_t)(strchr(alphabet, letter) - alphabet);
}

static void set_pair(uint8_t *cells, int column, int row, uint8_t value)
{
    cells[row * LAYOUT_COLUMNS + column] = value;
    cells[row * LAYOUT_COLUMNS + LAYOUT_COLUMNS - 1 - column] = value;
}

/* Specials go in every other row and every third column, so they can never shut anything in. */
static void fill_rows(Layout *layout, const Twist *twist, int first, int count, Rng *rng)
{
    const char *const *const outline = OUTLINES[rng_int(rng, 0, COUNT_OF(OUTLINES) - 1)];
    const int stagger = rng_int(rng, 0, 2);
    for (int row = 0; row < count; row++) {
        const char *const band = outline[row * COUNT_OF(OUTLINES[0]) / count];
        const char filling = twist->filling[rng_int(rng, 0, (int)strlen(twist->filling) - 1)];
        for (int column = 0; column < HALF; column++) {
            const bool is_special = row % 2 == 1 && (column + stagger + row / 2) % 3 == 0;
            if (band[column] == '#') {
                set_pair(layout->cells, column, first + row,
                         place_in(PIECE_LETTERS, is_special ? twist->special[0] : filling));
            }
        }
    }
}

static void hide_drops(BreadLevel *level, const Twist *twist, Rng *rng)
{
    int places[LAYOUT_CELLS];
    int count = 0;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout_has_tomato(&level->layout, cell)) {
            places[count++] = cell;
        }
    }
    const int kinds = (int)strlen(twist->drops);
    for (int hidden = 0; hidden < DROPS_OF_EACH * kinds && count > 0; hidden++) {
        const int pick = rng_int(rng, 0, count - 1);
        level->treats.cells[places[pick]] = place_in(TREAT_LETTERS, twist->drops[hidden % kinds]);
        places[pick] = places[--count];
    }
    level->treats.row_count = level->row_count;
}

void bread_make_daily(const Setup *setup, Levels *levels)
{
    const Twist *const twist = &TWISTS[date_weekday(setup->date)];
    const uint32_t day = (uint32_t)date_number(setup->date);
    Rng rng = rng_from_seed(day);
    BreadLevel *const level = levels_add(levels, sizeof *level);
    level_clear(&BREAD_LEVEL_FORMAT, level);
    text_copy(level->head.name, sizeof level->head.name, twist->name);
    text_copy(level->head.hint, sizeof level->head.hint, twist->hint);
    level->head.seed = day;
    level->backdrop = rng_int(&rng, 0, BREAD_BACKDROP_COUNT - 1);
    level->music = level->backdrop == BREAD_NIGHT ? BREAD_NIGHT_MUSIC : BREAD_DAY_MUSIC;
    level->speed = twist->speed;
    level->ripe = DAILY_RIPE;
    level->bursts = DAILY_BURSTS;
    level->treats.has_combo = true;
    level->layout.rows = twist->rows;
    level->row_count = twist->rows;
    if (twist->has_raider) {
        level->boss = RAIDER_WASP + rng_int(&rng, 0, DAILY_RAIDERS - 1);
        fill_rows(&level->layout, twist, twist->rows - HEDGE_ROWS, HEDGE_ROWS, &rng);
    } else {
        fill_rows(&level->layout, twist, 0, twist->rows * 2 / 3 + 1, &rng);
    }
    for (int lane = 1; twist->has_snails && lane <= 2; lane++) {
        const int first = (twist->rows - lane) * LAYOUT_COLUMNS;
        level->layout.cells[first + rng_int(&rng, 0, HALF - 1)] = CELL_SNAIL_RIGHT;
        level->layout.cells[first + rng_int(&rng, HALF, LAYOUT_COLUMNS - 1)] = CELL_SNAIL_LEFT;
    }
    hide_drops(level, twist, &rng);
}
