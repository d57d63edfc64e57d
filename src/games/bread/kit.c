#include "games/bread/kit.h"

#include "core/array.h"
#include "edit/kit_parts.h"
#include "games/bread/draw.h"
#include "games/bread/draw_bats.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/draw_raider.h"
#include "games/bread/draw_treats.h"
#include "games/bread/rules.h"
#include "games/bread/shut_in.h"
#include "sim/drops_draw.h"

enum {
    LAYER_PIECES,
    LAYER_DROPS,
};

enum {
    AREA_MARGIN = 20,
    LOOSE_DROP_SIZE = 26,
};

typedef struct {
    int kind;
    const char *name, *help;
} PieceBrush;

static const PieceBrush PIECE_BRUSHES[] = {
    {CELL_TOMATO, "Tomato", "One hit squashes it. Squash them all to win."},
    {CELL_TOMATO_2, "Two hits", "A tougher tomato, which takes two hits."},
    {CELL_TOMATO_3, "Three hits", "A tomato in a helmet, which takes three hits."},
    {CELL_TOMATO_4, "Stockpot", "It takes four hits, or one from toasted cheese."},
    {CELL_STRAWBERRY, "Strawberry", "One hit. Use it to paint in red."},
    {CELL_CARROT, "Carrot", "One hit. Use it to paint in orange."},
    {CELL_BANANA, "Banana", "One hit. Use it to paint in yellow."},
    {CELL_PEA_POD, "Pea pod", "One hit. Use it to paint in green."},
    {CELL_BLUEBERRIES, "Blueberries", "One hit. Use them to paint in blue."},
    {CELL_AUBERGINE, "Aubergine", "One hit. Use it to paint in purple."},
    {CELL_MELON, "Melon", "One hit. Use it to paint in pink."},
    {CELL_MUSHROOM, "Mushroom", "One hit. Use it to paint in white."},
    {CELL_CABBAGE, "Small cabbage", "One hit, but it grows tougher if it is left alone."},
    {CELL_CABBAGE_2, "Cabbage", "Two hits, and it grows tougher if it is left alone."},
    {CELL_CABBAGE_3, "Big cabbage", "Three hits, and its leaves grow back if it is left alone."},
    {CELL_POPCORN, "Popcorn", "It blasts everything round it, and sets off more popcorn."},
    {CELL_DOUGH, "Dough", "When it breaks, buns rise in the gaps round it."},
    {CELL_BUN, "Bun", "One hit. Use it to paint in brown."},
    {CELL_SNAIL_LEFT, "Left snail", "It crawls left, and turns round at whatever it meets."},
    {CELL_SNAIL_RIGHT, "Right snail", "It crawls right, and turns round at whatever it meets."},
    {CELL_CROCKERY, "Crockery", "It never breaks, so it makes good walls."},
    {CELL_CRACKER, "Cracker", "A wall that only toasted cheese can break."},
    {CELL_JELLY, "Jelly", "A wobbly wall. The cheese comes off it at any angle."},
};
_Static_assert(COUNT_OF(PIECE_BRUSHES) == CELL_KIND_COUNT - 1, "each piece needs a brush");

/* Their rules name a player's buttons, and the editor has no player. */
static const char *const DROP_HELP[TREAT_KIND_COUNT] = {
    [TREAT_JAM] = "Cheese sticks to the bread, until the player lets it go.",
    [TREAT_PEAS] = "The bread can shoot peas.",
};

static int brush_count(void)
{
    return COUNT_OF(PIECE_BRUSHES) + TREAT_KIND_COUNT - 1;
}

static Brush piece_brush(PieceBrush piece)
{
    const Image image = piece_portrait(piece.kind);
    return (Brush){piece.name, piece.help,   image.picture, image.frame,
                   "Pieces",   LAYER_PIECES, piece.kind};
}

static Brush drop_brush(TreatKind kind)
{
    const DropKind *const drop = &TREAT_KINDS.rows[kind];
    const char *const help = DROP_HELP[kind] != NULL ? DROP_HELP[kind] : treat_rule(kind);
    const char *const tab = drop->is_bad ? "Tricks" : "Treats";
    return (Brush){drop->name, help, drop->picture, drop->frame, tab, LAYER_DROPS, (int)kind};
}

static Brush brush(int index)
{
    const int pieces = COUNT_OF(PIECE_BRUSHES);
    return index < pieces ? piece_brush(PIECE_BRUSHES[index])
                          : drop_brush((TreatKind)(TREAT_NONE + 1 + index - pieces));
}

static const Layout *layout_of(const void *level)
{
    return &((const BreadLevel *)level)->layout;
}

static int index_of(GridCell cell)
{
    return cell.row * LAYOUT_COLUMNS + cell.column;
}

static int rows(const void *level)
{
    return layout_of(level)->rows;
}

static int columns(const void *level, int row)
{
    (void)row;
    return layout_of(level)->columns;
}

static Box cell_box(const void *level, GridCell cell)
{
    return layout_home_box(layout_of(level), index_of(cell));
}

static void count_rows(BreadLevel *level)
{
    level->treats.row_count = kit_rows_in_use(level->treats.cells, LAYOUT_ROWS, LAYOUT_COLUMNS);
    level->row_count = max_int(kit_rows_in_use(level->layout.cells, LAYOUT_ROWS, LAYOUT_COLUMNS),
                               level->treats.row_count);
}

static int get_piece(const void *level, GridCell cell)
{
    return layout_of(level)->cells[index_of(cell)];
}

static void set_piece(void *target, GridCell cell, int value)
{
    BreadLevel *const level = target;
    level->layout.cells[index_of(cell)] = (uint8_t)value;
    count_rows(level);
}

static int flip_piece(int kind)
{
    if (kind == CELL_SNAIL_LEFT) {
        return CELL_SNAIL_RIGHT;
    }
    return kind == CELL_SNAIL_RIGHT ? CELL_SNAIL_LEFT : kind;
}

static int get_drop(const void *source, GridCell cell)
{
    const BreadLevel *const level = source;
    return level->treats.cells[index_of(cell)];
}

static void set_drop(void *target, GridCell cell, int value)
{
    BreadLevel *const level = target;
    level->treats.cells[index_of(cell)] = (uint8_t)value;
    count_rows(level);
}

static const Layer LAYERS[] = {
    [LAYER_PIECES] = {"Pieces", rows, columns, cell_box, get_piece, set_piece, .flip = flip_piece},
    [LAYER_DROPS] = {"Drops", rows, columns, cell_box, get_drop, .set = set_drop},
};

static void begin(void *target)
{
    BreadLevel *const level = target;
    level->treats.has_combo = true;
}

/* A grid that has shrunk loses what lay outside it. */
static void settle(void *target)
{
    BreadLevel *const level = target;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (!layout_has_place(&level->layout, cell % LAYOUT_COLUMNS, cell / LAYOUT_COLUMNS)) {
            level->layout.cells[cell] = CELL_EMPTY;
            level->treats.cells[cell] = TREAT_NONE;
        }
    }
    if (level->row_count > level->layout.rows || level->treats.row_count > level->row_count) {
        count_rows(level);
    }
}

static Box area(const void *level)
{
    (void)level;
    const Box field = {FIELD_LEFT, FIELD_TOP, FIELD_RIGHT - FIELD_LEFT,
                       BAT_START_Y + BAT_HEIGHT / 2 - FIELD_TOP};
    return box_grown(field, AREA_MARGIN);
}

/* The game shows only the drops that are on a piece. */
static void draw_loose_drops(const BreadLevel *level, DrawList *list)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const int kind = level->treats.cells[cell];
        if (kind != TREAT_NONE && level->layout.cells[cell] == CELL_EMPTY) {
            drop_draw_token(list, &TREAT_KINDS.rows[kind],
                            box_center(layout_home_box(&level->layout, cell)), LOOSE_DROP_SIZE);
        }
    }
}

/* A raider goes behind the pieces here, so that it hides none from the brush. */
static void draw(const void *source, int layer, DrawList *list)
{
    BreadLevel level = *(const BreadLevel *)source;
    const BreadStage stage = {.levels = {&level, sizeof level, .count = 1}};
    const Look look = {.calm = true};
    Bread game;
    bread_start(&game, &stage, level.head.seed);
    game.ripe = 0; /* or the first few tomatoes to be painted would be ringed as ripe */
    (void)layer;
    kit_draw_room(list, &BREAD_ROOMS[level.backdrop]);
    raider_draw(&game, &look, list);
    pieces_draw(&game, &look, list);
    treats_draw(&game, &look, list);
    draw_loose_drops(&level, list);
    bats_draw(&game, &look, list);
    cheeses_draw(&game, &look, list);
}

static int locate(const void *level, const Flaw *flaw, Box *boxes, int capacity)
{
    if (!kit_flaw_is_in(flaw, "layout")) {
        return 0;
    }
    const ShutIn shut_in = layout_find_shut_in(layout_of(level));
    const int count = min_int(shut_in.count, capacity);
    for (int i = 0; i < count; i++) {
        boxes[i] = layout_home_box(layout_of(level), shut_in.cells[i]);
    }
    return count;
}

const Kit BREAD_KIT = {
    .brush_count = brush_count,
    .brush = brush,
    .layers = LAYERS,
    .layer_count = COUNT_OF(LAYERS),
    .begin = begin,
    .settle = settle,
    .area = area,
    .draw = draw,
    .locate = locate,
};
