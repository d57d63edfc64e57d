#include "games/bubbles/daily.h"

#include <string.h>

#include "core/rng.h"
#include "games/bubbles/level.h"
#include "games/bubbles/level_format.h"
#include "games/bubbles/solution.h"

enum {
    STENCIL_ROWS = 8,
    DAILY_COLORS = 6,
    DAILY_DROP_SHOTS = 8,
    PATCH_PERCENT = 30, /* how often a bubble copies the one before it or above it */
    FEWEST_SPECIALS = 3,
    FEWEST_SHOTS = 9,   /* in the solution, so that no day is over at once */
    TWO_STAR_SLACK = 6, /* three stars need a clear as short as the solution */
};

/* In a stencil, `o` is a colour and `,` may be one. `S` is the day's special, `s` is a special or
 * a colour, and `:` is a special or nothing. */
typedef struct {
    const char *name;
    const char *hint;
    BubbleKind special;
    int percent; /* of the places that may be special */
    BubblesBackdrop backdrop;
    const char *stencil[STENCIL_ROWS];
} Twist;

/* clang-format off */
static const Twist TWISTS[] = {
    {"Booming Monday", "Work up to a bomb. One sets off the next.",
     BUBBLE_KIND_BOMB, 20, BUBBLES_TOYS,
     {"oooooooo", "os...so", "oso..oso", "ss...ss", "os....so", "so...os", ",s....s,", ",.....,"}},
    {"Rainbow Tuesday", "A rainbow joins two patches into one big pop.",
     BUBBLE_KIND_RAINBOW, 20, BUBBLES_BOOK,
     {"oooooooo", "s.sos.s", "o..ss..o", "s..o..s", "os.ss.so", "o.sos.o", ",..ss..,", "...,..."}},
    {"Frosty Wednesday", "Pop beside the ice first, and match it afterwards.",
     BUBBLE_KIND_ICE, 45, BUBBLES_SEA,
     {"oooooooo", "ss.s.ss", "s..ss..s", "s..s..s", "ss.ss.ss", "s..s..s", "o..oo..o", ",..,..,"}},
    {"Rocky Thursday", "Go round the stones, and cut what they hang from.",
     BUBBLE_KIND_STONE, 35, BUBBLES_SEA,
     {"oooooooo", ".oo.oo.", "..o..o..", ".ss.ss.", ".oso.so.", "so...os", "os....so", ",,...,,"}},
    {"Messy Friday", "A pot takes any colour. Spend an awkward bubble on one.",
     BUBBLE_KIND_PAINT, 20, BUBBLES_BOOK,
     {"oooooooo", "oso.oso", ".s....s.", "os...so", ".oso.so.", ".so.os.", "..s..s..", ".,,.,,."}},
    {"Floaty Saturday", "Bank a shot up to a balloon, and all that it holds comes down.",
     BUBBLE_KIND_BALLOON, 0, BUBBLES_SOAP,
     {"oooooooo", "oo.S.oo", "o......o", "o.....o", "..S..S..", ".oo.oo.", ".ooo.oo.", ".,o.o,."}},
    {"Pinball Sunday", "A shot off a peg is a bank shot, and scores double.",
     BUBBLE_KIND_PEG, 45, BUBBLES_NIGHT,
     {"oooooooo", "ooo.ooo", "oo.oo.oo", "o..o..o", "o..oo..o", ",.....,", "........", ".:::::."}},
};
/* clang-format on */

static bool happens(Rng *rng, int percent)
{
    return rng_int(rng, 1, 100) <= percent;
}

/* The day's colours follow one another from `first`, going round. */
static BubbleColor color_for(const Board *board, HexCell cell, int first, Rng *rng)
{
    const HexCell above = {cell.row - 1, min_int(cell.column, BOARD_COLUMNS - 2)};
    const HexCell before = {cell.row, max_int(cell.column - 1, 0)};
    const HexCell other = cell.row > 0 && happens(rng, 50) ? above : before;
    const BubbleColor copied = bubble_thawed(board_color(board, other));
    if (bubble_is_plain(copied) && happens(rng, PATCH_PERCENT)) {
        return copied;
    }
    return (BubbleColor)(1 + (first + rng_int(rng, 0, DAILY_COLORS - 1)) % BUBBLE_COLORS);
}

static BubbleColor fill_mark(char mark, BubbleColor color, const Twist *twist, Rng *rng)
{
    if (mark == 'S' || ((mark == 's' || mark == ':') && happens(rng, twist->percent))) {
        return twist->special == BUBBLE_KIND_ICE ? (BubbleColor)(FIRST_ICE + color - 1)
                                                 : BUBBLE_KINDS[twist->special].sample;
    }
    return mark == 'o' || mark == 's' || (mark == ',' && happens(rng, 50)) ? color : NO_BUBBLE;
}

static Board lay_out(const Twist *twist, Rng *rng)
{
    const int first_color = rng_int(rng, 0, BUBBLE_COLORS - 1);
    Board board = {0};
    for (int row = 0; row < STENCIL_ROWS; row++) {
        for (int column = 0; twist->stencil[row][column] != '\0'; column++) {
            const HexCell cell = {row, column};
            const BubbleColor color = color_for(&board, cell, first_color, rng);
            board_set(&board, cell, fill_mark(twist->stencil[row][column], color, twist, rng));
        }
    }
    return board;
}

static bool shows_twist(const Board *board, const Twist *twist)
{
    int specials = 0;
    for (int i = 0; i < BOARD_CELLS; i++) {
        specials += bubble_kind(board->colors[i]) == twist->special;
    }
    return specials >= FEWEST_SPECIALS;
}

/* Boards are tried until one hangs together, shows the twist and has a solution. */
static Solution choose_board(const Twist *twist, Rng *rng, Board *board)
{
    Solution solution = {0};
    while (solution.count < FEWEST_SHOTS) {
        *board = lay_out(twist, rng);
        if (shows_twist(board, twist) && board_loose(board).count == 0) {
            solution = solution_find(*board, DAILY_DROP_SHOTS);
        }
    }
    return solution;
}

static void name_after(const Twist *twist, LevelHead *head)
{
    text_copy(head->name, sizeof head->name, twist->name);
    text_copy(head->hint, sizeof head->hint, twist->hint);
}

LevelHead bubbles_daily_head(Date date)
{
    LevelHead head = {0};
    name_after(&TWISTS[date_weekday(date)], &head);
    return head;
}

void bubbles_make_daily(const Setup *setup, Levels *levels)
{
    const Twist *const twist = &TWISTS[date_weekday(setup->date)];
    const uint32_t day = (uint32_t)date_number(setup->date);
    Rng rng = rng_from_seed(day);
    Board board;
    const Solution solution = choose_board(twist, &rng, &board);

    BubblesLevel *const level = levels_add(levels, sizeof *level);
    level_clear(&BUBBLES_LEVEL_FORMAT, level);
    name_after(twist, &level->head);
    level->head.seed = day;
    level->backdrop = (int)twist->backdrop;
    level->introduces = (int)twist->special;
    level->scoring = SCORING_PLAY;
    level->guide = GUIDE_BOUNCE;
    level->drop_shots = DAILY_DROP_SHOTS;
    level->par[0] = solution.count;
    level->par[1] = solution.count + TWO_STAR_SLACK;
    level->row_count = STENCIL_ROWS;
    memcpy(level->rows, board.colors, sizeof level->rows);
    for (int i = 0; i < solution.count; i++) {
        level->deal[i] = BUBBLE_LETTERS[solution.moves[i].color];
    }
}
