#include "games/bears/level_sections.h"

#include <ctype.h>
#include <string.h>

#include "games/bears/part_keys.h"

static bool read_box(const Entry *entry, Box *box)
{
    int n[4] = {0};
    const bool read = entry_ints(entry, 0, FURTHEST_PIXEL, n, 4);
    *box = (Box){n[0], n[1], n[2], n[3]};
    return read;
}

/* As the square round it. */
static bool read_circle(const Entry *entry, Box *box)
{
    int n[3] = {0};
    const bool read = entry_ints(entry, 0, FURTHEST_PIXEL, n, 3);
    *box = (Box){n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]};
    return read;
}

/* `at` is a line of no length. */
static bool read_line(const Entry *entry, Group *group)
{
    const int count = entry_is(entry, "at") ? 2 : 4;
    int n[4] = {0};
    const bool read = entry_ints(entry, 0, FURTHEST_PIXEL, n, count);
    group->from = (Point){n[0], n[1]};
    group->to = (Point){n[count - 2], n[count - 1]};
    return read;
}

static bool read_spread(const Entry *entry, Group *group)
{
    if (group->spread != SPREAD_IN_AREA || group->area.w != 0) {
        return entry_refuse(entry, "these bears are already placed; start another [bears]");
    }
    if (entry_is(entry, "area")) {
        /* No width would stand for the whole room. */
        return read_box(entry, &group->area) &&
               (group->area.w > 0 || entry_refuse(entry, "its width and height must be at least %d",
                                                  THINNEST_FURNITURE));
    }
    group->spread = entry_is(entry, "ring") ? SPREAD_ON_RING : SPREAD_ON_LINE;
    return group->spread == SPREAD_ON_RING ? read_circle(entry, &group->area)
                                           : read_line(entry, group);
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
    if (entry_floats(entry, 0.0f, MAX_BEAR_SPEED, speeds, 1)) {
        speeds[1] = speeds[0];
        return true;
    }
    return (entry_floats(entry, 0.0f, MAX_BEAR_SPEED, speeds, 2) && speeds[0] <= speeds[1]) ||
           entry_refuse(entry,
                        "speed must be a number from 0 to %d, or the slowest and the fastest",
                        MAX_BEAR_SPEED);
}

static bool begin_group(void *target, const Entry *heading)
{
    BearsLevel *const level = target;
    if (level->group_count == MAX_GROUPS) {
        return entry_refuse(heading, "a level has at most %d [bears] sections", MAX_GROUPS);
    }
    bears_level_add_group(level);
    return true;
}

static bool read_group(void *target, const Entry *entry)
{
    BearsLevel *const level = target;
    Group *const group = &level->groups[level->group_count - 1];
    if (entry_is(entry, "speed")) {
        return read_speeds(entry, group->speeds);
    }
    if (entry_is(entry, "heading")) {
        group->has_heading = true;
        return entry_floats(entry, -FULL_TURN_DEGREES, FULL_TURN_DEGREES, &group->heading, 1);
    }
    if (entry_is(entry, "area") || entry_is(entry, "at") || entry_is(entry, "line") ||
        entry_is(entry, "ring")) {
        return read_spread(entry, group);
    }
    return fields_read(BEARS_GROUP_FIELDS, entry, group);
}

static bool begin_boss(void *target, const Entry *heading)
{
    BearsLevel *const level = target;
    if (level->has_boss) {
        return entry_refuse(heading, "a level has at most one [boss]");
    }
    level->has_boss = true;
    level->boss = BEARS_USUAL_BOSS;
    return true;
}

static bool read_boss(void *target, const Entry *entry)
{
    return fields_read(BEARS_BOSS_FIELDS, entry, &((BearsLevel *)target)->boss);
}

static bool begin_guest(void *target, const Entry *heading)
{
    Arrivals *const arrivals = &((BearsLevel *)target)->arrivals;
    if (arrivals->guest_count == MAX_GUESTS) {
        return entry_refuse(heading, "a level has at most %d [guest] sections", MAX_GUESTS);
    }
    arrivals->guests[arrivals->guest_count++] = BEARS_USUAL_GUEST;
    return true;
}

static bool read_guest(void *target, const Entry *entry)
{
    Arrivals *const arrivals = &((BearsLevel *)target)->arrivals;
    return fields_read(BEARS_GUEST_FIELDS, entry, &arrivals->guests[arrivals->guest_count - 1]);
}

static bool read_current(const Entry *entry, Furniture *piece)
{
    float n[6] = {0};
    bool is_read = entry_floats(entry, -FURTHEST_PIXEL, FURTHEST_PIXEL, n, 6);
    for (int i = 0; i < 4; i++) {
        is_read = is_read && n[i] == floorf(n[i]);
    }
    piece->box = (Box){(int)n[0], (int)n[1], (int)n[2], (int)n[3]};
    piece->heading = n[4];
    piece->strength = n[5];
    return is_read ||
           entry_refuse(entry, "%s must be x y width height, in whole pixels, then heading and %s",
                        FURNITURE_KEYS[piece->kind],
                        piece->kind == FURNITURE_BELT ? "speed" : "strength");
}

static bool read_door_or_slider(const Entry *entry, Furniture *piece)
{
    int n[7] = {0};
    const bool is_read = entry_ints(entry, -FURTHEST_PIXEL, FURTHEST_PIXEL, n, 7);
    piece->box = (Box){n[0], n[1], n[2], n[3]};
    if (piece->kind == FURNITURE_DOOR) {
        piece->open_ticks = n[4];
        piece->shut_ticks = n[5];
        piece->offset_ticks = n[6];
    } else {
        piece->travel = (Point){n[4], n[5]};
        piece->travel_ticks = n[6];
    }
    return is_read ||
           entry_refuse(entry, "%s must be seven whole numbers: x y width height %s",
                        FURNITURE_KEYS[piece->kind],
                        piece->kind == FURNITURE_DOOR ? "open shut offset" : "dx dy ticks");
}

static bool read_piece(const Entry *entry, Furniture *piece)
{
    if (furniture_is_current(piece->kind)) {
        return read_current(entry, piece);
    }
    if (piece->kind == FURNITURE_DOOR || piece->kind == FURNITURE_SLIDER) {
        return read_door_or_slider(entry, piece);
    }
    return piece->kind == FURNITURE_BUMPER ? read_circle(entry, &piece->box)
                                           : read_box(entry, &piece->box);
}

static bool read_furniture(void *target, const Entry *entry)
{
    BearsLevel *const level = target;
    if (level->furniture_count == MAX_FURNITURE) {
        return entry_refuse(entry, "a level has at most %d pieces of furniture", MAX_FURNITURE);
    }
    for (FurnitureKind kind = 0; kind < FURNITURE_KIND_COUNT; kind++) {
        if (entry_is(entry, FURNITURE_KEYS[kind])) {
            Furniture *const piece = &level->furniture[level->furniture_count++];
            piece->kind = kind;
            return read_piece(entry, piece);
        }
    }
    return entry_unknown(entry);
}

const Section BEARS_SECTIONS[BEARS_SECTION_COUNT] = {
    {"bears", SECTION_REPEATED, read_group, .begin = begin_group},
    {"guest", SECTION_REPEATED, read_guest, .begin = begin_guest},
    {"boss", SECTION_REPEATED, read_boss, .begin = begin_boss},
    {"furniture", SECTION_LIST, .read = read_furniture},
};

static void write_shape(const char *key, Box box, bool is_round, TextBuffer *file)
{
    const int radius = box.w / 2;
    if (is_round) {
        text_printf(file, "%s = %d %d %d", key, box.x + radius, box.y + radius, radius);
    } else {
        text_printf(file, "%s = %d %d %d %d", key, box.x, box.y, box.w, box.h);
    }
}

static void write_spread(const Group *group, TextBuffer *file)
{
    const char *const key = bears_group_place_key(group);
    if (strcmp(key, "at") == 0) {
        text_printf(file, "at = %d %d\n", group->from.x, group->from.y);
    } else if (group->spread == SPREAD_ON_LINE) {
        text_printf(file, "line = %d %d %d %d\n", group->from.x, group->from.y, group->to.x,
                    group->to.y);
    } else if (group->area.w != 0) {
        write_shape(key, group->area, group->spread == SPREAD_ON_RING, file);
        text_printf(file, "\n");
    }
}

/* The count is always given, as a section may not be empty. */
static void write_group(const Group *group, TextBuffer *file)
{
    const Group usual = bears_usual_group();
    text_printf(file, "\n[bears]\n");
    fields_write(BEARS_GROUP_FIELDS, group, &(Group){.kind = usual.kind}, file);
    write_spread(group, file);
    if (group->speeds[0] != usual.speeds[0] || group->speeds[1] != usual.speeds[1]) {
        text_printf(file, "speed =");
        fields_write_float(group->speeds[0], file);
        if (group->speeds[1] != group->speeds[0]) {
            fields_write_float(group->speeds[1], file);
        }
        text_printf(file, "\n");
    }
    if (group->has_heading) {
        text_printf(file, "heading =");
        fields_write_float(group->heading, file);
        text_printf(file, "\n");
    }
}

static void write_piece(Furniture piece, TextBuffer *file)
{
    write_shape(FURNITURE_KEYS[piece.kind], piece.box, piece.kind == FURNITURE_BUMPER, file);
    if (furniture_is_current(piece.kind)) {
        fields_write_float(piece.heading, file);
        fields_write_float(piece.strength, file);
    } else if (piece.kind == FURNITURE_DOOR) {
        text_printf(file, " %d %d %d", piece.open_ticks, piece.shut_ticks, piece.offset_ticks);
    } else if (piece.kind == FURNITURE_SLIDER) {
        text_printf(file, " %d %d %d", piece.travel.x, piece.travel.y, piece.travel_ticks);
    }
    text_printf(file, "\n");
}

void bears_write_sections(const void *source, TextBuffer *file)
{
    const BearsLevel *const level = source;
    for (int i = 0; i < level->group_count; i++) {
        write_group(&level->groups[i], file);
    }
    for (int i = 0; i < level->arrivals.guest_count; i++) {
        text_printf(file, "\n[guest]\n");
        fields_write(BEARS_GUEST_FIELDS, &level->arrivals.guests[i],
                     &(Guest){.kind = BEARS_USUAL_GUEST.kind}, file);
    }
    if (level->has_boss) {
        text_printf(file, "\n[boss]\n");
        fields_write(BEARS_BOSS_FIELDS, &level->boss, &(BossPlan){.kind = BOSS_KIND_COUNT}, file);
    }
    if (level->furniture_count > 0) {
        text_printf(file, "\n[furniture]\n");
    }
    for (int i = 0; i < level->furniture_count; i++) {
        write_piece(level->furniture[i], file);
    }
}
