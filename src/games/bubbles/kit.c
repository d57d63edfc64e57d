#include "games/bubbles/kit.h"

#include <string.h>

#include "core/array.h"
#include "edit/kit_parts.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/rules.h"

enum {
    LAYER_BOARD
};

enum {
    CELL_WIDTH = 48,
    CELL_HEIGHT = 42, /* less than a bubble's, as the rows nest */
    AREA_MARGIN = 20,
    VEIL_CORNER = 12,
};

static const TextStyle VEIL_STYLE = {
    .size = 26.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER};
static const float VEIL_OPACITY = 0.6f;

/* The rest go by the names of their kinds. */
static const char *const COLOR_NAMES[BUBBLE_BOMB] = {
    NULL,        "Red",      "Orange",     "Yellow",    "Green",      "Blue",
    "Purple",    "White",    "Black",      "Red ice",   "Orange ice", "Yellow ice",
    "Green ice", "Blue ice", "Purple ice", "White ice", "Black ice",
};

static int brush_count(void)
{
    return BUBBLE_VALUES - 1;
}

static Brush brush(int index)
{
    const BubbleColor color = (BubbleColor)(index + 1);
    const BubbleTraits *const traits = bubble_traits(color);
    return (Brush){.name = color < BUBBLE_BOMB ? COLOR_NAMES[color] : traits->name,
                   .help = traits->rule,
                   .picture = &BUBBLES_BUBBLE_PICTURE,
                   .frame = index,
                   .tab = "Bubbles",
                   .layer = LAYER_BOARD,
                   .value = color};
}

/* The random rows take up room above them. If that leaves too little, the rows that are in the way
 * can still be rubbed out, as far down as the well shows. */
static int rows(const void *source)
{
    const BubblesLevel *const level = source;
    const int wanted = max_int(MAX_PUZZLE_ROWS - level->random_rows, level->row_count);
    return clamp_int(wanted, 1, BOARD_ROWS - level->random_rows);
}

static int columns(const void *level, int row)
{
    (void)level;
    return board_row_length(row);
}

static Box cell_box(const void *source, GridCell cell)
{
    const BubblesLevel *const level = source;
    const Board board = {.left = bubbles_well_left(level, 0),
                         .starts_short = level->random_rows % 2 == 1};
    const Vec2 center = board_center(&board, (HexCell){level->random_rows + cell.row, cell.column});
    return box_around(center, CELL_WIDTH, CELL_HEIGHT);
}

static int get(const void *source, GridCell cell)
{
    const BubblesLevel *const level = source;
    return level->rows[cell.row][cell.column];
}

static void set(void *target, GridCell cell, int value)
{
    BubblesLevel *const level = target;
    level->rows[cell.row][cell.column] = (BubbleColor)value;
    level->row_count =
        kit_rows_in_use((const uint8_t *)level->rows, MAX_PUZZLE_ROWS, BOARD_COLUMNS);
}

static const Layer LAYERS[] = {[LAYER_BOARD] = {"Board", rows, columns, cell_box, get, .set = set}};

static void begin(void *target)
{
    BubblesLevel *const level = target;
    level->scoring = SCORING_PLAY;
}

/* In a match, both wells. */
static Box area(const void *level)
{
    const int left = bubbles_well_left(level, 0);
    const int top = WELL_TOP - AREA_MARGIN;
    return (Box){left - AREA_MARGIN, top, CANVAS_WIDTH - 2 * (left - AREA_MARGIN),
                 CANVAS_HEIGHT - top};
}

/* They are different in every game, and cannot be painted. */
static void veil_random_rows(const BubblesLevel *level, const Board *board, DrawList *list)
{
    const float bottom = board_center(board, (HexCell){level->random_rows - 1, 0}).y;
    const Box veil = {board->left, WELL_TOP, WELL_WIDTH,
                      round_to_int(bottom) + CELL_HEIGHT / 2 - WELL_TOP};
    draw_box(list, veil, VEIL_CORNER, color_faded(COLOR_NIGHT, VEIL_OPACITY));
    draw_text(list, box_center(veil), VEIL_STYLE, "Random");
}

static void draw(const void *source, int layer, DrawList *list)
{
    const BubblesLevel *const level = source;
    const BubblesStage stage = {.level = level, .has_rival = bubbles_is_match(level)};
    Bubbles game = {0};
    bubbles_start(&game, &stage, level->head.seed);
    (void)layer;
    kit_draw_room(list, bubbles_room(level));
    bubbles_draw_wells(&game, &stage, &(Look){.calm = true, .stopped = true}, list);
    for (int i = 0; level->random_rows > 0 && i < game.well_count; i++) {
        veil_random_rows(level, &game.wells[i].board, list);
    }
}

static Cluster bubbles_with_no_room(const BubblesLevel *level)
{
    Cluster found = {0};
    for (int row = MAX_PUZZLE_ROWS - level->random_rows; row < rows(level); row++) {
        for (int column = 0; column < BOARD_COLUMNS; column++) {
            if (level->rows[row][column] != NO_BUBBLE) {
                found.cells[found.count++] = (HexCell){row, column};
            }
        }
    }
    return found;
}

static int locate(const void *level, const Flaw *flaw, Box *boxes, int capacity)
{
    Cluster wrong = {0};
    if (kit_flaw_is_in(flaw, "board")) {
        const Board board = bubbles_level_board(level);
        wrong = board_loose(&board);
    } else if (flaw->part.key != NULL && strcmp(flaw->part.key, "random rows") == 0) {
        wrong = bubbles_with_no_room(level);
    }
    const int count = min_int(wrong.count, capacity);
    for (int i = 0; i < count; i++) {
        boxes[i] = cell_box(level, (GridCell){wrong.cells[i].row, wrong.cells[i].column});
    }
    return count;
}

/* The marks are for one, two and three stars, and par is for three and two. */
static void take_stars(void *target, const Verdict *verdict)
{
    BubblesLevel *const level = target;
    if (verdict->marks[2] > 0) {
        level->par[0] = min_int(verdict->marks[2], MAX_SHOTS);
        level->par[1] = min_int(verdict->marks[1], MAX_SHOTS);
    }
}

const Kit BUBBLES_KIT = {
    .brush_count = brush_count,
    .brush = brush,
    .layers = LAYERS,
    .layer_count = COUNT_OF(LAYERS),
    .begin = begin,
    .area = area,
    .draw = draw,
    .locate = locate,
    .take_stars = take_stars,
};
