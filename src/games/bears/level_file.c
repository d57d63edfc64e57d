/* Reading a level from INI text. docs/levels.md describes the format. */
#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "formats/level_file.h"
#include "games/bears/level.h"

static const int FORMAT = 1;
static const float MAX_SPEED = 10.0f;

static const Section SECTIONS[] = {
    {"level", SECTION_SINGLE}, {"bears", SECTION_REPEATED}, {"furniture", SECTION_LIST}};

typedef struct {
    BearsLevel *level;
    int fort_pixels;
    int group_line; /* of the [bears] section being read */
    int spread_line, stars_line;
} Reading;

static bool read_kind(const Entry *entry, int *kind)
{
    const char *names[BEAR_STARTING_KINDS];
    for (int i = 0; i < BEAR_STARTING_KINDS; i++) {
        names[i] = BEAR_KINDS[i].name;
    }
    return entry_choice(entry, names, BEAR_STARTING_KINDS, kind);
}

static bool read_decor(const Entry *entry, int *decor)
{
    const char *names[ROOM_COUNT];
    for (int i = 0; i < ROOM_COUNT; i++) {
        names[i] = DECORS[i].id;
    }
    return entry_choice(entry, names, ROOM_COUNT, decor);
}

static bool read_level_entry(Reading *reading, const Entry *entry)
{
    static const char *const hint_keys[HINT_COUNT] = {"hint", "hint while holding", "hint after"};
    BearsLevel *const level = reading->level;
    const struct {
        const char *key;
        int low, high;
        int *number;
    } numbers[] = {
        {"pots", 1, 9, &level->pots},
        {"bear size", 16, 96, &level->bear_size},
        {"honey", 20, 1200, &level->honey_ticks},
        {"lure", 60, 1400, &level->lure_range},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (entry_is(entry, numbers[i].key)) {
            return entry_int(entry, numbers[i].low, numbers[i].high, numbers[i].number);
        }
    }
    for (int moment = 0; moment < HINT_COUNT; moment++) {
        if (entry_is(entry, hint_keys[moment])) {
            return entry_text(entry, level->hints[moment], HINT_SIZE);
        }
    }
    if (entry_is(entry, "format")) {
        return entry_format(entry, FORMAT);
    }
    if (entry_is(entry, "name")) {
        return entry_text(entry, level->name, sizeof level->name);
    }
    if (entry_is(entry, "room")) {
        return read_decor(entry, &level->decor);
    }
    if (entry_is(entry, "introduce")) {
        return read_kind(entry, &level->introduces);
    }
    if (entry_is(entry, "seed")) {
        return entry_seed(entry, &level->seed);
    }
    if (entry_is(entry, "stars")) {
        reading->stars_line = entry->line;
        return entry_ints(entry, 1, MAX_LEVEL_BEARS, level->catches_for_star, MAX_STARS);
    }
    return entry_unknown(entry);
}

static bool check_in_room(const Entry *entry, Box box, Box room)
{
    const bool inside = box.x >= room.x && box.y >= room.y && box_right(box) <= box_right(room) &&
                        box_bottom(box) <= box_bottom(room);
    return inside ||
           entry_refuse(entry, "this %s leaves the room, which spans x %d to %d and y %d to %d",
                        entry->key, room.x, box_right(room), room.y, box_bottom(room));
}

static bool read_box(const Entry *entry, Box room, Box *box)
{
    int n[4];
    if (!entry_ints(entry, 0, CANVAS_WIDTH, n, 4)) {
        return false;
    }
    *box = (Box){n[0], n[1], n[2], n[3]};
    if (min_int(box->w, box->h) < THINNEST_FURNITURE) {
        return entry_refuse(entry, "its width and height must be at least %d", THINNEST_FURNITURE);
    }
    return check_in_room(entry, *box, room);
}

/* As the square round it. */
static bool read_circle(const Entry *entry, Box room, Box *box)
{
    int n[3];
    if (!entry_ints(entry, 0, CANVAS_WIDTH, n, 3)) {
        return false;
    }
    *box = (Box){n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]};
    if (n[2] < THINNEST_FURNITURE) {
        return entry_refuse(entry, "its radius must be at least %d", THINNEST_FURNITURE);
    }
    return check_in_room(entry, *box, room);
}

/* `at` is a line of no length. */
static bool read_line(const Entry *entry, Box room, Group *group)
{
    const int count = entry_is(entry, "at") ? 2 : 4;
    int n[4];
    if (!entry_ints(entry, 0, CANVAS_WIDTH, n, count)) {
        return false;
    }
    const Point from = {n[0], n[1]};
    const Point to = {n[count - 2], n[count - 1]};
    group->spread = SPREAD_ON_LINE;
    group->from = point_to_vec2(from);
    group->to = point_to_vec2(to);
    return check_in_room(entry, (Box){from.x, from.y, 0, 0}, room) &&
           check_in_room(entry, (Box){to.x, to.y, 0, 0}, room);
}

static bool read_spread(Reading *reading, const Entry *entry, Group *group)
{
    const Box room = reading->level->room;
    if (reading->spread_line > reading->group_line) {
        return entry_refuse(entry, "line %d has already placed these bears; start another [bears]",
                            reading->spread_line);
    }
    reading->spread_line = entry->line;
    if (entry_is(entry, "area")) {
        return read_box(entry, room, &group->area);
    }
    if (!entry_is(entry, "ring")) {
        return read_line(entry, room, group);
    }
    Furniture round = {0};
    const bool read = read_circle(entry, room, &round.box);
    group->spread = SPREAD_ON_RING;
    group->ring = furniture_circle(round);
    return read;
}

static bool read_speeds(const Entry *entry, float speeds[2])
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    const char *const comma = strchr(value, ',');
    if (comma != NULL && isdigit((unsigned char)comma[1]) && strchr(value, '.') == NULL) {
        return entry_refuse(entry, "speed '%s' is unclear; write 1.5 for one speed, or 1 5 for two",
                            value);
    }
    if (entry_floats(entry, 0.0f, MAX_SPEED, speeds, 1)) {
        speeds[1] = speeds[0];
        return true;
    }
    return (entry_floats(entry, 0.0f, MAX_SPEED, speeds, 2) && speeds[0] <= speeds[1]) ||
           entry_refuse(entry,
                        "speed must be a number from 0 to %g, or the slowest and the fastest",
                        (double)MAX_SPEED);
}

static bool read_group_value(Reading *reading, const Entry *entry, Group *group)
{
    if (entry_is(entry, "kind")) {
        int kind = (int)group->kind;
        const bool read = read_kind(entry, &kind);
        group->kind = (BearKind)kind;
        return read;
    }
    if (entry_is(entry, "count")) {
        return entry_int(entry, 1, MAX_LEVEL_BEARS, &group->count);
    }
    if (entry_is(entry, "speed")) {
        return read_speeds(entry, group->speeds);
    }
    if (entry_is(entry, "heading")) {
        group->has_heading = true;
        return entry_floats(entry, -360.0f, 360.0f, &group->heading, 1);
    }
    if (entry_is(entry, "area") || entry_is(entry, "at") || entry_is(entry, "line") ||
        entry_is(entry, "ring")) {
        return read_spread(reading, entry, group);
    }
    return entry_unknown(entry);
}

static bool read_group_entry(Reading *reading, const Entry *entry)
{
    BearsLevel *const level = reading->level;
    if (entry->section_line != reading->group_line) {
        if (level->group_count == MAX_GROUPS) {
            return entry_refuse(entry, "a level has at most %d [bears] sections", MAX_GROUPS);
        }
        reading->group_line = entry->section_line;
        level->groups[level->group_count++] = bears_level_group(level);
    }
    return read_group_value(reading, entry, &level->groups[level->group_count - 1]) &&
           (bears_level_population(level) <= MAX_LEVEL_BEARS ||
            entry_refuse(entry, "a level has at most %d bears", MAX_LEVEL_BEARS));
}

/* A fort's pixels are part of the state, which is copied and hashed over and over. */
static bool check_fort_pixels(Reading *reading, const Entry *entry, Furniture piece)
{
    const Box room = reading->level->room;
    reading->fort_pixels += piece.kind == FURNITURE_FORT ? piece.box.w * piece.box.h : 0;
    return reading->fort_pixels <= room.w * room.h ||
           entry_refuse(entry, "the forts add up to more than the room's %d pixels",
                        room.w * room.h);
}

static bool read_furniture_entry(Reading *reading, const Entry *entry)
{
    BearsLevel *const level = reading->level;
    static const char *const keys[] = {
        [FURNITURE_BLOCK] = "block", [FURNITURE_BUMPER] = "bumper", [FURNITURE_FORT] = "fort"};
    if (level->furniture_count == MAX_FURNITURE) {
        return entry_refuse(entry, "a level has at most %d pieces of furniture", MAX_FURNITURE);
    }
    for (int kind = 0; kind < COUNT_OF(keys); kind++) {
        if (entry_is(entry, keys[kind])) {
            Furniture *const piece = &level->furniture[level->furniture_count++];
            piece->kind = (FurnitureKind)kind;
            return kind == FURNITURE_BUMPER ? read_circle(entry, level->room, &piece->box)
                                            : read_box(entry, level->room, &piece->box) &&
                                                  check_fort_pixels(reading, entry, *piece);
        }
    }
    return entry_unknown(entry);
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    if (entry_in(entry, "bears")) {
        return read_group_entry(reading, entry);
    }
    if (entry_in(entry, "furniture")) {
        return read_furniture_entry(reading, entry);
    }
    return read_level_entry(reading, entry);
}

static bool find_refuge(BearsLevel *level, Problem *problem)
{
    int size = 0;
    for (int i = 0; i < level->group_count; i++) {
        size = max_int(size, bears_level_size_of(level, level->groups[i].kind));
    }
    return bears_level_find_space(level, size, &level->refuge) ||
           problem_set(problem, 0,
                       "the furniture leaves nowhere for a bear %d pixels wide to stand", size);
}

bool bears_level_read(Text file, BearsLevel *level, Problem *problem)
{
    bears_level_clear(level);
    Reading reading = {.level = level};
    if (!level_file_read(file, SECTIONS, COUNT_OF(SECTIONS), read_entry, &reading, problem)) {
        return false;
    }
    const int catchable = bears_level_population(level) - bears_level_count_of(level, BEAR_CUB);
    int *const stars = level->catches_for_star;
    if (catchable == 0) {
        return problem_set(problem, 0, "a level needs some [bears] to catch");
    }
    for (int star = 0; reading.stars_line == 0 && star < MAX_STARS; star++) {
        stars[star] = max_int(1, catchable * (5 + 2 * star) / 10);
    }
    if (stars[0] > stars[1] || stars[1] > stars[2] || stars[2] > catchable) {
        return problem_set(problem, reading.stars_line,
                           "stars must be three rising catches, of at most %d bears", catchable);
    }
    return find_refuge(level, problem);
}
