#include "games/bread/level_format.h"

#include "core/array.h"
#include "formats/letters.h"
#include "games/bread/raider_kinds.h"
#include "games/bread/shut_in.h"
#include "games/bread/treat_format.h"

static const Alphabet CELLS = {PIECE_LETTERS, "cell"};

static const char *backdrop_name(int backdrop)
{
    static const char *const names[BREAD_BACKDROP_COUNT] = {"morning", "afternoon", "night",
                                                            "seaside"};
    return names[backdrop];
}

static const char *music_name(int music)
{
    static const char *const names[BREAD_MUSIC_COUNT] = {"day", "night"};
    return names[music];
}

static const char *new_piece_name(int piece)
{
    return NEW_PIECES[piece].name;
}

#define TOO_MANY_ROWS "this layout has at most %d rows; `grid rows` in [level] sets how many"
#define AT(member) offsetof(BreadLevel, member)

static const Field KEYS[] = {
    {"backdrop", FIELD_CHOICE, AT(backdrop), .high = BREAD_BACKDROP_COUNT - 1,
     .name_of = backdrop_name, .help = "The picture behind the game."},
    {"music", FIELD_CHOICE, AT(music), .high = BREAD_MUSIC_COUNT - 1, .name_of = music_name,
     .help = "The tune that plays."},
    {"boss", FIELD_CHOICE, AT(boss), .high = RAIDER_KIND_COUNT - 1, .name_of = raider_id,
     .help = "With a boss, the level is won by hitting it. Keep the top middle clear."},
    {"speed", FIELD_FLOAT, AT(speed), .low = CHEESE_SLOWEST_SPEED, .high = CHEESE_FASTEST_SPEED,
     .label = "Cheese speed", .rank = 1,
     .help = "Of the cheese when it is served, in pixels a tick."},
    {"columns", FIELD_INT, AT(layout.columns), .low = FEWEST_COLUMNS, .high = LAYOUT_COLUMNS,
     .help = "How many pieces fit across. Fewer make wider pieces."},
    {"grid rows", FIELD_INT, AT(layout.rows), .low = USUAL_ROWS, .high = LAYOUT_ROWS,
     .help = "How many pieces fit down. More make thinner pieces."},
    {"ripe", FIELD_INT, AT(ripe), .low = 0, .high = MOST_RIPE, .label = "Last pieces burst at",
     .help = "With this few pieces left, each return of the cheese bursts some of them."},
    {"bursts", FIELD_INT, AT(bursts), .low = 1, .high = MOST_BURSTS,
     .label = "Pieces burst per return",
     .help = "How many pieces each return bursts, once only the last few are left."},
    {"new piece", FIELD_CHOICE, AT(new_piece), .high = NEW_PIECE_COUNT - 1,
     .name_of = new_piece_name, .label = "Opening card",
     .help = "The piece that a card explains at the start."},
    {"drop every", FIELD_INT, AT(treats.every), .low = 0, .high = LAYOUT_CELLS,
     .label = "Pieces per drop",
     .help = "Each time this many pieces have gone, one drops something. Never, with 0."},
    {"new drops", FIELD_LETTERS, AT(treats.introduced), .high = TREAT_KIND_COUNT + 1,
     .label = "Drops to explain",
     .help = "The letters of drops to explain when they first fall, such as b for the baguette."},
    {"combo", FIELD_YES_NO, .offset = AT(treats.has_combo), .label = "Combo scoring",
     .help = "Whether a run of pieces squashed between returns scores up to four times as much."},
};

static void set_defaults(void *target)
{
    BreadLevel *const level = target;
    level->speed = CHEESE_USUAL_SPEED;
    level->layout.columns = LAYOUT_COLUMNS;
    level->layout.rows = USUAL_ROWS;
    level->ripe = RIPE_TOMATOES;
    level->bursts = 1;
}

static bool read_row(void *target, const Entry *entry)
{
    BreadLevel *const level = target;
    if (!entry_is(entry, "row")) {
        return entry_unknown(entry);
    }
    if (level->row_count == level->layout.rows) {
        return entry_refuse(entry, TOO_MANY_ROWS, level->layout.rows);
    }
    const int row = level->row_count++;
    const int first = row * LAYOUT_COLUMNS;
    return letters_read_row(entry, CELLS, row, &level->layout.cells[first], level->layout.columns);
}

static const Section SECTIONS[] = {{"layout", SECTION_LIST, .read = read_row},
                                   {"drops", SECTION_LIST, .read = treats_read_row}};

static LevelPart row_of(int cell)
{
    return (LevelPart){"layout", .index = cell / LAYOUT_COLUMNS};
}

static bool check_cells(const BreadLevel *level, Flaw *flaw)
{
    if (level->row_count > level->layout.rows) {
        return flaw_set(flaw, (LevelPart){0}, TOO_MANY_ROWS, level->layout.rows);
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const int row = cell / LAYOUT_COLUMNS;
        const bool is_used =
            row < level->row_count && cell % LAYOUT_COLUMNS < level->layout.columns;
        if (level->layout.cells[cell] >= (is_used ? CELL_KIND_COUNT : CELL_TOMATO)) {
            return flaw_set(flaw, row_of(cell), "row %d cannot hold what is at place %d", row + 1,
                            cell % LAYOUT_COLUMNS + 1);
        }
    }
    return true;
}

static bool check_tomatoes(const Layout *layout, Flaw *flaw)
{
    if (layout_count_tomatoes(layout) == 0) {
        return flaw_set(flaw, (LevelPart){0}, "a level needs a layout with some tomatoes");
    }
    const ShutIn shut_in = layout_find_shut_in(layout);
    if (shut_in.count == 0) {
        return true;
    }
    flaw_set(flaw, row_of(shut_in.cells[0]),
             "the cheese cannot reach the tomato at place %d; crockery shuts it in",
             shut_in.cells[0] % LAYOUT_COLUMNS + 1);
    flaw->when_marked = "the cheese cannot reach what is marked; crockery shuts it in";
    return false;
}

static bool check(const void *source, Flaw *flaw)
{
    const BreadLevel *const level = source;
    return check_cells(level, flaw) && treats_check(level, flaw) &&
           check_tomatoes(&level->layout, flaw);
}

static void write_layout(const void *source, TextBuffer *file)
{
    const BreadLevel *const level = source;
    text_printf(file, "\n[layout]\n");
    for (int first = 0; first < level->row_count * LAYOUT_COLUMNS; first += LAYOUT_COLUMNS) {
        text_printf(file, "row =");
        letters_write(CELLS, &level->layout.cells[first], level->layout.columns, file);
    }
    treats_write(level, file);
}

const LevelFormat BREAD_LEVEL_FORMAT = {
    .size = sizeof(BreadLevel),
    .set_defaults = set_defaults,
    .fields = {KEYS, COUNT_OF(KEYS)},
    .sections = SECTIONS,
    .section_count = COUNT_OF(SECTIONS),
    .check = check,
    .write_sections = write_layout,
};
