#include "games/bubbles/level_format.h"

#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "formats/letters.h"
#include "games/bubbles/level.h"
#include "games/bubbles/rival.h"

enum {
    MAX_PUSHES = 99,
    MAX_HURRY_SECONDS = 60,
    MAX_BONUS_SECONDS = 600,
};

static const Alphabet COLORS = {BUBBLE_LETTERS, "colour"};

static const char *backdrop_name(int backdrop)
{
    static const char *const names[BUBBLES_BACKDROP_COUNT] = {"soap",  "toys", "book", "sea",
                                                              "night", "fair", "snow", "sky"};
    return names[backdrop];
}

static const char *music_name(int music)
{
    static const char *const names[BUBBLES_MUSIC_COUNT] = {"calm", "lively"};
    return names[music];
}

static const char *push_name(int push)
{
    static const char *const names[PUSH_COUNT] = {"ceiling", "row"};
    return names[push];
}

static const char *scoring_name(int scoring)
{
    static const char *const names[SCORING_COUNT] = {"time", "play"};
    return names[scoring];
}

static const char *kind_name(int kind)
{
    static const char *const names[BUBBLE_KIND_COUNT] = {
        "nothing", "ice", "bomb", "rainbow", "stone", "paint pot", "balloon", "peg"};
    return names[kind];
}

#define AT(member) offsetof(BubblesLevel, member)

static const Field KEYS[] = {
    {"backdrop", FIELD_CHOICE, AT(backdrop), .high = BUBBLES_BACKDROP_COUNT - 1,
     .name_of = backdrop_name, .help = "The picture behind the well."},
    {"music", FIELD_CHOICE, AT(music), .high = BUBBLES_MUSIC_COUNT - 1, .name_of = music_name,
     .help = "The tune that plays."},
    {"par", FIELD_INT, AT(par), .low = 1, .high = MAX_SHOTS, .count = 2,
     .parts = "three stars,two stars", .label = "Shots", .rank = 1,
     .help = "The most shots that earn three stars, and two."},
    {"guide", FIELD_CHOICE, AT(guide), .high = GUIDE_COUNT - 1, .name_of = guide_name,
     .label = "Aiming guide", .rank = 4,
     .help = "How much of a shot's path is shown: all of it, one bounce, or only its start."},
    {"scoring", FIELD_CHOICE, AT(scoring), .high = SCORING_COUNT - 1, .name_of = scoring_name,
     .help = "Play scores as the game's own levels do. Time gives more for a quick clear."},
    {"bonus seconds", FIELD_INT, AT(bonus_seconds), .high = MAX_BONUS_SECONDS,
     .help = "A clear earns points for each of these seconds that is left."},
    {"deal", FIELD_LETTERS, AT(deal), .high = MAX_DEALT_BUBBLES + 1, .label = "First bubbles",
     .help = "The first bubbles dealt: r o y g b p w, k for black, * for a bomb, ? for a rainbow."},
    {"shots", FIELD_INT, AT(shot_limit), .high = MAX_SHOTS, .label = "Shot limit", .rank = 2,
     .help = "The round is lost if this many do not clear the board. No limit, with 0."},
    {"introduce", FIELD_CHOICE, AT(introduces), .high = BUBBLE_KIND_COUNT - 1, .name_of = kind_name,
     .label = "Opening card", .help = "What a card explains at the start."},
    {"drop", FIELD_INT, AT(drop_shots), .low = 1, .high = MAX_SHOTS,
     .label = "Shots between pushes", .rank = 3,
     .help = "The shots between one push towards the line and the next."},
    {"push", FIELD_CHOICE, AT(push), .high = PUSH_COUNT - 1, .name_of = push_name,
     .label = "Kind of push", .help = "Whether a push lowers the ceiling or adds a random row."},
    {"speed up every", FIELD_INT, AT(speed_up_every), .high = MAX_PUSHES,
     .help = "After this many pushes, they come one shot sooner. Never, with 0."},
    {"fastest drop", FIELD_INT, AT(fastest_drop_shots), .low = 1, .high = MAX_SHOTS,
     .label = "Fewest shots to a push",
     .help = "The fewest shots between pushes, however much they speed up."},
    {"random rows", FIELD_INT, AT(random_rows), .high = MAX_PUZZLE_ROWS,
     .help = "Rows of random bubbles above the board at the start."},
    {"refill rows", FIELD_INT, AT(refill_rows), .high = MAX_PUZZLE_ROWS,
     .help = "Random rows that replace a cleared board. With 0, a clear wins."},
    {"colours", FIELD_INT, AT(colors), .low = 1, .high = BUBBLE_COLORS,
     .help = "How many colours a random row has."},
    {"new colour every", FIELD_INT, AT(color_every), .high = MAX_PUSHES,
     .help = "After this many pushes, random rows gain a colour. Never, with 0."},
    {"hurry seconds", FIELD_INT, AT(hurry_seconds), .high = MAX_HURRY_SECONDS,
     .label = "Seconds to aim",
     .help = "How long until the launcher fires by itself. Never, with 0."},
    {"rounds to win", FIELD_INT, AT(rounds_to_win), .high = MAX_ROUNDS_TO_WIN,
     .help = "More than 0 makes the level a match between two wells."},
    {"rival", FIELD_CHOICE, AT(rival), .high = RIVAL_COUNT - 1, .name_of = rival_id,
     .help = "Who plays the second well in a match."},
};

static void set_defaults(void *target)
{
    BubblesLevel *const level = target;
    level->par[0] = 20;
    level->par[1] = 30;
    level->bonus_seconds = 90;
    level->drop_shots = 9;
    level->fastest_drop_shots = 3;
    level->colors = 4;
}

static bool read_row(void *target, const Entry *entry)
{
    BubblesLevel *const level = target;
    if (!entry_is(entry, "row")) {
        return entry_unknown(entry);
    }
    if (level->row_count == MAX_PUZZLE_ROWS) {
        return entry_refuse(entry, "a board has at most %d rows", MAX_PUZZLE_ROWS);
    }
    const int row = level->row_count++;
    return letters_read_row(entry, COLORS, row, level->rows[row], board_row_length(row));
}

static const Section SECTIONS[] = {{"board", SECTION_LIST, .read = read_row}};

static LevelPart key_part(const char *key)
{
    return (LevelPart){"level", .key = key};
}

static LevelPart row_part(int row)
{
    return (LevelPart){"board", .index = row};
}

static bool check_par(const BubblesLevel *level, Flaw *flaw)
{
    return level->par[0] <= level->par[1] ||
           flaw_set(flaw, key_part("par"),
                    "`par` is the number for three stars, then as many or more for two");
}

static bool check_deal_letters(const BubblesLevel *level, Flaw *flaw)
{
    for (int i = 0; level->deal[i] != '\0'; i++) {
        const unsigned char letter = (unsigned char)level->deal[i];
        if (i == MAX_DEALT_BUBBLES || letter == BUBBLE_LETTERS[NO_BUBBLE]) {
            return flaw_set(flaw, key_part("deal"), "`deal` must be 1 to %d colours, with no gaps",
                            MAX_DEALT_BUBBLES);
        }
        if (bubbles_color_of(level->deal[i]) == NO_BUBBLE) {
            return flaw_set(flaw, key_part("deal"),
                            "unknown colour '%c' at place %d; the colours are r o y g b p w k",
                            isprint(letter) ? letter : '?', i + 1);
        }
        if (!bubble_traits(bubbles_color_of(level->deal[i]))->can_be_dealt) {
            return flaw_set(flaw, key_part("deal"),
                            "'%c' at place %d cannot be dealt; only colours, * and ? can", letter,
                            i + 1);
        }
    }
    return true;
}

static bool check_cells(const BubblesLevel *level, Flaw *flaw)
{
    if (level->row_count < 0 || level->row_count > MAX_PUZZLE_ROWS - level->random_rows) {
        return flaw_set(flaw, key_part("random rows"),
                        "a board has at most %d rows, counting its random rows", MAX_PUZZLE_ROWS);
    }
    for (int row = 0; row < MAX_PUZZLE_ROWS; row++) {
        const int length = row < level->row_count ? board_row_length(row) : 0;
        for (int column = 0; column < BOARD_COLUMNS; column++) {
            if (level->rows[row][column] > (column < length ? BUBBLE_VALUES - 1 : NO_BUBBLE)) {
                return flaw_set(flaw, row_part(row), "row %d cannot hold what is at place %d",
                                row + 1, column + 1);
            }
        }
    }
    return true;
}

static bool check_board(const BubblesLevel *level, Flaw *flaw)
{
    const Board board = bubbles_level_board(level);
    if (board_is_clear(&board) && level->random_rows == 0) {
        return flaw_set(flaw, (LevelPart){0},
                        "a level needs a board with some bubbles to pop, or random rows");
    }
    const Cluster loose = board_loose(&board);
    if (loose.count == 0) {
        return true;
    }
    flaw_set(flaw, row_part(loose.cells[0].row),
             "the bubble at place %d is floating; nothing joins it to the ceiling",
             loose.cells[0].column + 1);
    flaw->when_marked = "what is marked is floating; nothing joins it to the ceiling";
    return false;
}

/* Random rows may bring colours that the level's own rows lack. */
static bool check_deal_is_on_board(const BubblesLevel *level, Flaw *flaw)
{
    const Board board = bubbles_level_board(level);
    for (const char *at = level->deal; level->random_rows == 0 && *at != '\0'; at++) {
        if (!board_has_use_for(&board, bubbles_color_of(*at))) {
            return flaw_set(flaw, key_part("deal"), "`deal` has '%c', which is not on the board",
                            *at);
        }
    }
    return true;
}

static bool check(const void *level, Flaw *flaw)
{
    return check_par(level, flaw) && check_deal_letters(level, flaw) && check_cells(level, flaw) &&
           check_board(level, flaw) && check_deal_is_on_board(level, flaw);
}

static void write_board(const void *source, TextBuffer *file)
{
    const BubblesLevel *const level = source;
    if (level->row_count > 0) {
        text_printf(file, "\n[board]\n");
    }
    for (int row = 0; row < level->row_count; row++) {
        text_printf(file, "row =%s", board_row_length(row) < BOARD_COLUMNS ? " " : "");
        letters_write(COLORS, level->rows[row], board_row_length(row), file);
    }
}

const LevelFormat BUBBLES_LEVEL_FORMAT = {
    .size = sizeof(BubblesLevel),
    .set_defaults = set_defaults,
    .fields = {KEYS, COUNT_OF(KEYS)},
    .sections = SECTIONS,
    .section_count = COUNT_OF(SECTIONS),
    .check = check,
    .write_sections = write_board,
};
