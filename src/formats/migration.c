#include "formats/migration.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "formats/pack.h"
#include "sim/content.h"

/* Every number in this file is as 0.1.0 had it, whatever the games use now. */
enum {
    ROOM_LEFT = 24,
    ROOM_TOP = 96,
    ROOM_WIDTH = 1232,
    ROOM_HEIGHT = 600,
    FEWEST_BEARS = 100,
    USUAL_BEARS = 10000,
    MOST_BEARS = 200000,
    FIRST_REPEATING_WAVE = 15,
    REPEATING_WAVES = 24,
};

static const float FLOOR_PER_BEAR = 4800.0f;

static void note_line(Migration *migration, const Entry *entry)
{
    migration->first_line = migration->first_line > 0 ? migration->first_line : entry->line;
}

bool migration_read_key(Migration *migration, const Entry *entry)
{
    note_line(migration, entry);
    if (entry_is(entry, "bears")) {
        int unused = 0; /* in any mode but Stampede */
        return entry_int(entry, FEWEST_BEARS, MOST_BEARS, &unused);
    }
    return entry_is(entry, "one level") ? entry_yes_no(entry, &migration->one_level)
                                        : entry_unknown(entry);
}

/* Any byte may be written as %XX. */
static bool read_own_level(void *target, const Entry *entry)
{
    TextBuffer *const level = &((Migration *)target)->own_level;
    if (!entry_is(entry, "text")) {
        return entry_unknown(entry);
    }
    char escaped[MAX_LINE_SIZE];
    entry_bare_value(entry, escaped);
    note_line(target, entry);
    text_append(level, text_of(""));
    for (const char *at = escaped; *at != '\0'; at++) {
        char byte = *at;
        if (byte == '%') {
            if (!isxdigit((unsigned char)at[1]) || !isxdigit((unsigned char)at[2])) {
                return entry_refuse(entry, "%% must be followed by two hexadecimal digits");
            }
            const char digits[] = {at[1], at[2], '\0'};
            byte = (char)strtol(digits, NULL, 16);
            at += 2;
        }
        if (level->size == MAX_LEVEL_FILE_SIZE) {
            return entry_refuse(entry, "the level is larger than %d bytes", MAX_LEVEL_FILE_SIZE);
        }
        text_append(level, (Text){&byte, 1});
    }
    return true;
}

Section migration_section(Migration *migration)
{
    return (Section){"level file", SECTION_LIST, read_own_level, .target = migration};
}

void migration_free(Migration *migration)
{
    text_free(&migration->own_level);
}

static const struct {
    const char *kind;
    int count, bears_in_each;
    const char *rule;
} DAILY_GUESTS[] = {
    {"Big", 3, 1, "Heavy and slow to turn, with a huge blast."},
    {"Rocket", 7, 1, "Once caught, it flies the way its arrow points, leaving small blasts."},
    {"Knight", 9, 1, "The first blast only knocks its helmet off. Catch it again later."},
    {"Sleepy", 12, 1, "Stays put and ignores honey, until another bear bumps it."},
    {"Nesting", 5, 3, "Bursts into two smaller bears, which count too."},
    {"Shy", 9, 1, "Runs away from honey. Herd it into a corner."},
    {"Grump", 1, 1, "Charges at your pot and eats it. Let go before it gets there."},
    {"Cub", 1, 1, "Spare it! Each Cub that you catch costs a star."},
};

static void write_piece(const char *kind, Box box, TextBuffer *text)
{
    if (strcmp(kind, "bumper") == 0) {
        text_printf(text, "bumper = %d %d %d\n", box.x + box.w / 2, box.y + box.w / 2, box.w / 2);
    } else {
        text_printf(text, "%s = %d %d %d %d\n", kind, box.x, box.y, box.w, box.h);
    }
}

static void write_daily_furniture(Rng *rng, TextBuffer *text)
{
    static const char *const kinds[] = {"block", "bumper", "fort"};
    const char *const kind = kinds[rng_int(rng, 0, 2)];
    const bool is_round = kind == kinds[1];
    const int pairs = rng_int(rng, 1, 3);
    text_printf(text, "[furniture]\n");
    for (int pair = 0; pair < pairs; pair++) {
        Box box = {.x = 130 + 170 * pair};
        box.y = 176 + 40 * rng_int(rng, 0, 6);
        box.w = is_round ? 16 * rng_int(rng, 4, 5) : 40;
        box.h = is_round ? box.w : 40 * rng_int(rng, 2, 5);
        write_piece(kind, box, text);
        box.x = 2 * ROOM_LEFT + ROOM_WIDTH - box_right(box);
        box.y = 2 * ROOM_TOP + ROOM_HEIGHT - box_bottom(box);
        write_piece(kind, box, text);
    }
}

static void write_daily(const Setup *setup, TextBuffer *text)
{
    static const char *const rooms[] = {"nursery", "playroom", "bathroom", "attic", "treehouse"};
    Rng rng = rng_from_seed((uint64_t)date_number(setup->date));
    const char *const room = rooms[rng_int(&rng, 0, COUNT_OF(rooms) - 1)];
    write_daily_furniture(&rng, text);

    const int last = COUNT_OF(DAILY_GUESTS) - 1;
    const int first = rng_int(&rng, 0, last);
    const int guests[] = {first, (first + rng_int(&rng, 1, last)) % COUNT_OF(DAILY_GUESTS)};
    const int population = rng_int(&rng, 48, 56);
    int plain = population;
    for (int i = 0; i < COUNT_OF(guests); i++) {
        const int count = DAILY_GUESTS[guests[i]].count;
        text_printf(text, "[bears]\nkind = %s\ncount = %d\n", DAILY_GUESTS[guests[i]].kind, count);
        plain -= count * DAILY_GUESTS[guests[i]].bears_in_each;
    }
    char name[DATE_TEXT_SIZE];
    date_to_text(setup->date, name);
    text_printf(text, "[bears]\ncount = %d\n[level]\nname = %s\nroom = %s\nseed = %d\n", plain,
                name, room, date_number(setup->date));
    text_printf(text, "introduce = %s\nhint = \"%s: %s\"\n", DAILY_GUESTS[first].kind,
                DAILY_GUESTS[guests[1]].kind, DAILY_GUESTS[guests[1]].rule);
    text_printf(text, "stars = %d %d %d\n", population * 55 / 100, population * 72 / 100,
                population * 85 / 100);
}

static void write_stampede(const Setup *setup, TextBuffer *text)
{
    const int bears = setup->dial;
    const float growth = sqrtf((float)bears * FLOOR_PER_BEAR / (float)(ROOM_WIDTH * ROOM_HEIGHT));
    const int width = (int)((float)ROOM_WIDTH * growth);
    const int height = (int)((float)ROOM_HEIGHT * growth);
    text_printf(text,
                "[level]\nname = Stampede\ncamera = yes\nendless pots = yes\nchain for a pot = 0\n"
                "panel = figures\nshow points = no\nshow reach = no\nhint after = "
                "Pots never run out. Pause for a fresh crowd, or one of another size.\n"
                "floor = 0 0 %d %d\nstars = %d %d %d\n[bears]\ncount = %d\nevenly = yes\n",
                width, height, bears, bears, bears, bears);
}

/* The waves from the first that is played until they repeat, or only that one. */
static void write_waves(const Pack *waves, int first, bool goes_on, TextBuffer *text)
{
    const int last = goes_on ? max_int(first, FIRST_REPEATING_WAVE) + REPEATING_WAVES - 1 : first;
    text_printf(text, "[pack]\ngame = invaders\n");
    for (int wave = first; wave <= last; wave++) {
        const int repeats = max_int(wave - FIRST_REPEATING_WAVE, 0) / REPEATING_WAVES;
        const Text whole = waves->levels[wave - repeats * REPEATING_WAVES - 1].text;
        const size_t heading = strlen("[level]");
        text_printf(text, "[level]\ncomes again = %s",
                    goes_on && wave >= FIRST_REPEATING_WAVE ? "yes" : "no");
        text_append(text, (Text){whole.bytes + heading, whole.size - heading});
    }
}

static void write_lecture5(const Setup *setup, TextBuffer *text)
{
    (void)setup;
    text_printf(text, "[level]\nrests when level = yes\nthreshold waits = yes\nmoves first = yes\n"
                      "cheese start = 94\n");
}

typedef enum {
    PLAYS_ONE,
    PLAYS_THE_REST,
    PLAYS_WAVES,
} Course;

typedef struct {
    const char *game, *mode;
    int level_count, players;
    const char *pack; /* in assets/levels/0.1.0 */
    Course course;
    void (*write_level)(const Setup *setup, TextBuffer *text); /* if it has no pack */
} OldMode;

static const OldMode OLD_MODES[] = {
    {"bears", "story", 40, 1, .pack = "bears-story"},
    {"bears", "rush", 0, 1, .pack = "bears-rush"},
    {"bears", "daily", 0, 1, .write_level = write_daily},
    {"bears", "stampede", 0, 1, .write_level = write_stampede},
    {"bubbles", "puzzle", 50, 1, .pack = "bubbles-puzzle"},
    {"bubbles", "endless", 0, 1, .pack = "bubbles-endless"},
    {"bubbles", "versus", 0, 2, .pack = "bubbles-versus"},
    {"bubbles", "duel", 0, 1, .pack = "bubbles-duel"},
    {"invaders", "classic", 99, 1, "invaders-classic", .course = PLAYS_WAVES},
    {"bread", "picnic", 24, 1, "bread-layouts", .course = PLAYS_THE_REST},
    {"bread", "layouts", 24, 1, .pack = "bread-layouts"},
    {"lecture5", "taught", 0, 1, .write_level = write_lecture5},
    {"lecture5", "improved", 0, 1, .write_level = write_lecture5},
};

static const OldMode *find_old_mode(const Replay *replay)
{
    for (int i = 0; i < COUNT_OF(OLD_MODES); i++) {
        if (strcmp(OLD_MODES[i].game, replay->game->id) == 0 &&
            strcmp(OLD_MODES[i].mode, replay->setup.mode->id) == 0) {
            return &OLD_MODES[i];
        }
    }
    return NULL;
}

static bool add_levels(Text file, int first, int count, Replay *replay, Problem *problem)
{
    Pack pack;
    const bool added = pack_read(file, &pack, problem) &&
                       pack_read_levels(&pack, replay->game->level_format, first, count,
                                        &replay->setup.levels, problem);
    pack_free(&pack);
    return added;
}

static bool add_own_level(Text file, Replay *replay, Problem *problem)
{
    replay->setup.level = 1;
    text_copy(replay->setup.pack, ID_SIZE, OWN_LEVEL);
    if (add_levels(file, 1, 1, replay, problem)) {
        return true;
    }
    problem_in_file(problem, "the level inside it");
    problem->line = 0;
    return false;
}

static bool add_built_in(const OldMode *mode, bool goes_on, Replay *replay, Problem *problem)
{
    const Setup *const setup = &replay->setup;
    const Text file =
        mode->pack != NULL ? content_find("assets/levels/0.1.0/%s.ini", mode->pack) : (Text){0};
    if (mode->pack != NULL && mode->course != PLAYS_WAVES) {
        return add_levels(file, setup->level, goes_on ? mode->level_count : 1, replay, problem);
    }
    TextBuffer made = {0};
    Pack waves = {0};
    if (mode->pack == NULL) {
        mode->write_level(setup, &made);
    } else if (pack_read(file, &waves, problem)) {
        write_waves(&waves, setup->level, goes_on, &made);
    }
    const bool added = add_levels(text_in(&made), 1, MAX_PACK_LEVELS, replay, problem);
    pack_free(&waves);
    text_free(&made);
    return added;
}

bool migration_finish(const Migration *migration, Replay *replay, Problem *problem)
{
    Setup *const setup = &replay->setup;
    const OldMode *const mode = find_old_mode(replay);
    if (mode == NULL) {
        return replay->game->level_format == NULL ||
               problem_set(problem, 0, "format 1 has no mode '%s'", setup->mode->id);
    }
    if (setup->level > max_int(mode->level_count, 1)) {
        return problem_set(problem, 0, "%s has no level %d", replay->game->title, setup->level);
    }
    setup->players = mode->players;
    if (mode->write_level == write_stampede) {
        setup->dial = setup->dial > 0 ? setup->dial : USUAL_BEARS;
        if (setup->dial < FEWEST_BEARS || setup->dial > MOST_BEARS) {
            return problem_set(problem, 0, "bears must be from %d to %d", FEWEST_BEARS, MOST_BEARS);
        }
    }
    if (migration->own_level.bytes == NULL) {
        return add_built_in(mode, mode->course != PLAYS_ONE && !migration->one_level, replay,
                            problem);
    }
    if (mode->level_count == 0) {
        return problem_set(problem, 0, "%s has no levels, so it cannot use a [level file]",
                           setup->mode->title);
    }
    return add_own_level(text_in(&migration->own_level), replay, problem);
}
