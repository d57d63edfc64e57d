#include "games/invaders/level_format.h"

#include <assert.h>
#include <string.h>

#include "core/array.h"
#include "formats/letters.h"
#include "games/invaders/entrances.h"
#include "games/invaders/kinds.h"
#include "games/invaders/level.h"
#include "games/invaders/motions.h"

static_assert(sizeof TOY_LETTERS - 1 == TOY_KIND_COUNT, "each kind of toy needs a letter");
static const Alphabet TOYS = {TOY_LETTERS, "toy"};
static_assert(sizeof PICKUP_LETTERS - 1 == PICKUP_KIND_COUNT, "each pickup needs a letter");
static const Alphabet DROPS = {PICKUP_LETTERS, "pickup"};

static const char *toy_name(int kind)
{
    return kind == TOY_NONE ? "nothing" : TOY_KINDS[kind].name;
}

/* Whatever the `top`, every toy starts below the flyer and above the shields. */
static const Field KEYS[] = {
    {"backdrop", FIELD_INT, offsetof(Wave, backdrop), .low = 1, .high = BACKDROP_COUNT,
     .help = "The room behind the toys. That of the first wave also chooses the music."},
    {"top", FIELD_INT, offsetof(Wave, top), .low = 160, .high = 310, .label = "Top row starts at",
     .help = "How far down the top row starts, in pixels."},
    {"step", FIELD_INT, offsetof(Wave, step), .low = 1, .high = 30, .label = "Marching speed",
     .rank = 1, .help = "How far a toy goes in one step, in pixels. More is faster."},
    {"entrance", FIELD_CHOICE, offsetof(Wave, entrance), .high = ENTRANCE_COUNT - 1,
     .name_of = entrance_name, .help = "How the toys fly in. With stand, they are there already."},
    {"motion", FIELD_CHOICE, offsetof(Wave, motion), .high = MOTION_COUNT - 1,
     .name_of = motion_name, .help = "How the formation moves."},
    {"reserve entrance", FIELD_CHOICE, offsetof(Wave, reserves.entrance),
     .high = ENTRANCE_COUNT - 1, .name_of = entrance_name,
     .help = "How the reserves fly in, once the field is empty."},
    {"reserve motion", FIELD_CHOICE, offsetof(Wave, reserves.motion), .high = MOTION_COUNT - 1,
     .name_of = motion_name, .help = "How the reserves move."},
    {"sink", FIELD_FLOAT, offsetof(Wave, sink), .low = 0.5f, .high = 30.0f,
     .label = "Sinking speed",
     .help = "How fast any motion but march comes down, in pixels a second."},
    {"castles", FIELD_INT, offsetof(Wave, castles), .low = 0, .high = SHIELD_COUNT, .rank = 3,
     .help = "How many castles there are to shelter under."},
    {"volley", FIELD_INT, offsetof(Wave, volley_ticks), .low = 6, .high = 600,
     .label = "Wait between shots", .rank = 2,
     .help = "The wait between the toys' shots, in ticks. There are 60 in a second."},
    {"time to dodge", FIELD_INT, offsetof(Wave, dodge_ticks), .low = 0, .high = 120,
     .help = "A shot from low down is slowed, to take this many ticks to reach a bear."},
    {"shot pace", FIELD_FLOAT, offsetof(Wave, shot_pace), .low = 0.25f, .high = 4.0f,
     .label = "Toys' shot speed", .help = "Multiplies the speed of the toys' shots."},
    {"corks", FIELD_INT, offsetof(Wave, corks), .low = 1, .high = MOST_CORKS_EACH,
     .label = "Corks in the air", .help = "How many shots a bear may have in the air."},
    {"multiplier", FIELD_INT, offsetof(Wave, multiplier), .low = 1, .high = MOST_MULTIPLIER,
     .label = "Top multiplier", .help = "The most that hits in a row can multiply the score by."},
    {"introduce", FIELD_CHOICE, offsetof(Wave, introduces), .high = TOY_KIND_COUNT - 1,
     .name_of = toy_name, .label = "Opening card",
     .help = "The toy that a card explains at the start."},
    {"aimed", FIELD_INT, offsetof(Wave, aimed_percent), .low = 0, .high = 100,
     .label = "Aimed shots in 100",
     .help = "How many of the toys' shots in a hundred come from above a bear."},
    {"lives", FIELD_INT, offsetof(Wave, lives), .low = 1, .high = 5, .rank = 4,
     .help = "How many lives there are in a game that starts with this wave."},
    {"extra life", FIELD_INT, offsetof(Wave, extra_life_score), .low = 0, .high = 1000000,
     .label = "Extra life at score", .help = "The score that earns a life, or 0 for none."},
    {"accuracy", FIELD_INT, offsetof(Wave, star_accuracy), .low = 1, .high = 100,
     .label = "Accuracy for a star", .rank = 5,
     .help = "How many shots in a hundred must hit, for a star."},
    {"comes again", FIELD_YES_NO, .offset = offsetof(Wave, comes_again),
     .help = "Whether this wave is played again after the last of its pack."},
};

static void set_defaults(void *level)
{
    Wave *const wave = level;
    wave->backdrop = 1;
    wave->top = 160;
    wave->corks = 1;
    wave->multiplier = 1;
    wave->step = 10;
    wave->sink = 3.0f;
    wave->reserves.entrance = ENTRANCE_DROP;
    wave->castles = SHIELD_COUNT;
    wave->volley_ticks = 62;
    wave->shot_pace = 1.0f;
    wave->aimed_percent = AIMED_PERCENT;
    wave->lives = FIRST_LIVES;
    wave->extra_life_score = EXTRA_LIFE_SCORE;
    wave->star_accuracy = STAR_ACCURACY;
}

static bool read_row(const Entry *entry, Alphabet alphabet, uint8_t rows[][TOY_COLUMNS], int *count)
{
    if (!entry_is(entry, "row")) {
        return entry_unknown(entry);
    }
    if (*count == TOY_ROWS) {
        return entry_refuse(entry, "a wave has at most %d rows", TOY_ROWS);
    }
    const int row = (*count)++;
    return letters_read_row(entry, alphabet, row, rows[row], TOY_COLUMNS);
}

static bool read_toys(void *level, const Entry *entry)
{
    Wave *const wave = level;
    return read_row(entry, TOYS, wave->toys, &wave->row_count);
}

static bool read_drops(void *level, const Entry *entry)
{
    Wave *const wave = level;
    return read_row(entry, DROPS, wave->drops, &wave->drop_row_count);
}

static bool read_reserves(void *level, const Entry *entry)
{
    Reserves *const reserves = &((Wave *)level)->reserves;
    return read_row(entry, TOYS, reserves->toys, &reserves->row_count);
}

static bool read_reserve_drops(void *level, const Entry *entry)
{
    Reserves *const reserves = &((Wave *)level)->reserves;
    return read_row(entry, DROPS, reserves->drops, &reserves->drop_row_count);
}

static const char *giant_name(int kind)
{
    return GIANT_KINDS[kind].id;
}

static const Field BOSS_KEYS[] = {
    {"kind", FIELD_CHOICE, offsetof(Wave, giant), .high = GIANT_KIND_COUNT - 1,
     .name_of = giant_name, .help = "Which boss it is. A wave with a boss needs no toys."},
};
const Fields INVADERS_BOSS_FIELDS = {BOSS_KEYS, COUNT_OF(BOSS_KEYS)};

static bool read_boss(void *level, const Entry *entry)
{
    return fields_read(INVADERS_BOSS_FIELDS, entry, level);
}

static const Section SECTIONS[] = {{"boss", SECTION_SINGLE, .read = read_boss},
                                   {"toys", SECTION_LIST, .read = read_toys},
                                   {"drops", SECTION_LIST, .read = read_drops},
                                   {"reserves", SECTION_LIST, .read = read_reserves},
                                   {"reserve drops", SECTION_LIST, .read = read_reserve_drops}};

static bool check_row(const Wave *wave, LevelPart part, Flaw *flaw)
{
    const int row = part.index;
    for (int column = 0; column < TOY_COLUMNS; column++) {
        const int kind = wave->toys[row][column];
        if (kind >= TOY_KIND_COUNT) {
            return flaw_set(flaw, part, "row %d has an unknown toy", row + 1);
        }
        if (kind != TOY_NONE && row >= wave->row_count) {
            return flaw_set(flaw, part, "there is a toy below the last row");
        }
    }
    return true;
}

static bool check_drops(const Wave *wave, LevelPart part, Flaw *flaw)
{
    const int row = part.index;
    for (int column = 0; column < TOY_COLUMNS; column++) {
        const int kind = wave->drops[row][column];
        if (kind >= PICKUP_KIND_COUNT) {
            return flaw_set(flaw, part, "row %d has an unknown pickup", row + 1);
        }
        if (kind != PICKUP_NONE && row >= wave->drop_row_count) {
            return flaw_set(flaw, part, "there is a pickup below the last row");
        }
        if (kind != PICKUP_NONE && wave->toys[row][column] == TOY_NONE) {
            return flaw_set(
                flaw, part, "row %d%s has a pickup in column %d, but no toy is there to carry it",
                row + 1, strcmp(part.section, "drops") == 0 ? "" : " of the reserves", column + 1);
        }
    }
    return true;
}

/* `toys` and `drops` name the sections that they came from. */
static bool check_grids(const Wave *wave, const char *toys, const char *drops, Flaw *flaw)
{
    if (wave->row_count > TOY_ROWS || wave->drop_row_count > TOY_ROWS) {
        return flaw_set(flaw, (LevelPart){0}, "a wave has at most %d rows", TOY_ROWS);
    }
    for (int row = 0; row < TOY_ROWS; row++) {
        if (!check_row(wave, (LevelPart){toys, .index = row}, flaw) ||
            !check_drops(wave, (LevelPart){drops, .index = row}, flaw)) {
            return false;
        }
    }
    return true;
}

static bool check(const void *level, Flaw *flaw)
{
    const Wave *const wave = level;
    if ((unsigned)wave->giant >= GIANT_KIND_COUNT) {
        return flaw_set(flaw, (LevelPart){"boss", .key = "kind"}, "there is no such boss");
    }
    if (wave_toy_count(wave) == 0 && wave->giant == GIANT_NONE) {
        return flaw_set(flaw, (LevelPart){.section = "toys"},
                        "a wave needs at least one toy, or a boss");
    }
    const Wave reserves = wave_of_reserves(wave);
    if (wave_has_reserves(wave) && wave_toy_count(&reserves) == 0) {
        return flaw_set(flaw, (LevelPart){.section = "reserves"},
                        "the reserves need at least one toy");
    }
    return check_grids(wave, "toys", "drops", flaw) &&
           check_grids(&reserves, "reserves", "reserve drops", flaw);
}

static void write_grid(const char *section, Alphabet alphabet, const uint8_t rows[][TOY_COLUMNS],
                       int count, TextBuffer *file)
{
    assert(count <= TOY_ROWS && "this wave has more rows than it has room for");
    if (count > 0) {
        text_printf(file, "\n[%s]\n", section);
    }
    for (int row = 0; row < count; row++) {
        text_printf(file, "row =");
        letters_write(alphabet, rows[row], TOY_COLUMNS, file);
    }
}

static void write_sections(const void *level, TextBuffer *file)
{
    const Wave *const wave = level;
    const Reserves *const reserves = &wave->reserves;
    if (wave->giant != GIANT_NONE) {
        text_printf(file, "\n[boss]\nkind = %s\n", giant_name((int)wave->giant));
    }
    write_grid("toys", TOYS, wave->toys, wave->row_count, file);
    write_grid("drops", DROPS, wave->drops, wave->drop_row_count, file);
    write_grid("reserves", TOYS, reserves->toys, reserves->row_count, file);
    write_grid("reserve drops", DROPS, reserves->drops, reserves->drop_row_count, file);
}

const LevelFormat INVADERS_LEVEL_FORMAT = {
    .size = sizeof(Wave),
    .set_defaults = set_defaults,
    .fields = {KEYS, COUNT_OF(KEYS)},
    .sections = SECTIONS,
    .section_count = COUNT_OF(SECTIONS),
    .check = check,
    .write_sections = write_sections,
};
