#include "games/bears/level_format.h"

#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "games/bears/camera.h"
#include "games/bears/level_check.h"
#include "games/bears/novelties.h"
#include "games/bears/part_keys.h"
#include "games/bears/tuning.h"

static const char *novelty_name(int number)
{
    return number < BEAR_STARTING_KINDS ? bear_kind_name(number) : novelty_at(number).name;
}

static const char *decor_name(int decor)
{
    return DECORS[decor].id;
}

static const char *finish_name(int choice)
{
    static const char *const names[] = {
        [FINISH_EITHER_WAY] = "yes", [FINISH_ON_SCREEN] = "on screen", [FINISH_NEVER] = "no"};
    return names[choice];
}

static const char *panel_name(int choice)
{
    static const char *const names[] = {
        [SHOWS_QUOTA] = "quota", [SHOWS_CLOCK] = "clock", [SHOWS_FIGURES] = "figures"};
    return names[choice];
}

#define AT(member) .offset = offsetof(BearsLevel, member)

static const Field LEVEL_KEYS[] = {
    {"hint while holding", FIELD_TEXT, AT(hint_while_holding), .high = HINT_SIZE,
     .help = "Advice to show while the first pot is down."},
    {"hint after", FIELD_TEXT, AT(hint_after), .high = HINT_SIZE, .label = "Hint after a pot",
     .help = "Advice to show after the first pot."},
    {"introduce", FIELD_CHOICE, AT(introduces), 0, NOVELTY_COUNT - 1, .name_of = novelty_name,
     .label = "Opening card", .help = "What a card explains at the start."},
    {"room", FIELD_CHOICE, AT(decor), 0, ROOM_COUNT - 1, .name_of = decor_name, .rank = 3,
     .help = "The backdrop and the music."},
    {"floor", FIELD_INT, AT(room), 0, WIDEST_FLOOR, .count = 4, .parts = "x,y,width,height",
     .label = "Room area",
     .help = "The room, in pixels. One that is larger than usual needs a camera."},
    {"camera", FIELD_YES_NO, AT(has_camera), .help = "Whether the player can pan and zoom."},
    {"close up", FIELD_YES_NO, AT(starts_close), .label = "Start close up",
     .help = "Whether the camera stays close until a bear is caught."},
    {"bear size", FIELD_INT, AT(bear_size), 16, .high = 96,
     .help = "A plain bear's width in pixels. Other kinds and blasts scale with it."},
    {"pots", FIELD_INT, AT(pots), 1, .high = MAX_POTS, .rank = 2,
     .help = "How many pots the player has."},
    {"hand", FIELD_LETTERS, AT(hand), .high = MAX_POTS + 1, .label = "Kinds of pot",
     .help = "A letter for each pot: h honey, p pepper, j jam, c clock. With none, all are honey."},
    {"honey", FIELD_INT, AT(honey_ticks), 20, .high = 1200, .label = "Honey lasts for", .rank = 5,
     .help = "How long a pot lasts, in ticks. There are 60 in a second."},
    {"lure", FIELD_INT, AT(lure_range), 60, .high = 1400, .label = "Honey's reach", .rank = 6,
     .help = "How far honey reaches, in pixels."},
    {"refill", FIELD_INT, AT(refill_ticks), 0, .high = 3600, .label = "Pot refill time",
     .help = "A used pot comes back after this many ticks, or never with 0."},
    {"chain for a pot", FIELD_INT, AT(chain_for_a_pot), 0, .high = MAX_CROWD,
     .help = "The length of chain that earns a pot, or 0 for none."},
    {"endless pots", FIELD_YES_NO, AT(has_endless_pots), .help = "Whether the pots never run out."},
    {"light reach", FIELD_INT, AT(light_reach), 0, .high = 1400,
     .help = "How near the paw a bear must be to be lit. With 0, the nearest is always lit."},
    {"fuses", FIELD_INT, AT(fuses), 0, .high = 20, .label = "Bears with fuses",
     .help = "How many bears wear a fuse. Only they can be lit."},
    {"feed after", FIELD_INT, AT(feed_after), 0, .high = MAX_CROWD, .label = "Next pot at chain of",
     .help = "During a chain, a pot can be set down only once the chain is this long."},
    {"stars", FIELD_INT, AT(catches_for_star), 1, MAX_CROWD, .count = MAX_STARS,
     .parts = "one,two,three", .rank = 1,
     .help = "The catches that earn each star. The first wins the level."},
    {"match", FIELD_YES_NO, AT(is_match), .label = "Two-player match",
     .help = "Whether two players play against each other, and do not share the pots."},
    {"cubs cost stars", FIELD_YES_NO, AT(cubs_cost_stars),
     .help = "Whether catching a Cub costs a star, and not only points."},
    {"time limit", FIELD_INT, AT(time_limit_seconds), 0, .high = LONGEST_SECONDS, .rank = 4,
     .help = "In seconds, or 0 for none."},
    {"early finish", FIELD_CHOICE, AT(early_finish), 0, FINISH_NEVER, .name_of = finish_name,
     .help = "Whether a player with a star may stop. On screen is only by the Finish button."},
    {"arrivals", FIELD_INT, AT(arrivals.crowd), 0, .high = MOST_ARRIVALS,
     .label = "Arrivals keep room at",
     .help = "Bears come in at the sides while there are fewer than this to catch."},
    {"arrival gap", FIELD_INT, AT(arrivals.gap_ticks), 1, 600, .count = 2, .parts = "first,last",
     .help = "The ticks between arrivals, at the start and when time is up."},
    {"arrival speed", FIELD_FLOAT, AT(arrivals.speeds), 0, MAX_BEAR_SPEED, .count = 2,
     .parts = "slowest,fastest", .help = "How fast arrivals walk, in pixels a tick."},
    {"panel", FIELD_CHOICE, AT(panel), 0, SHOWS_FIGURES, .name_of = panel_name,
     .label = "Top panel", .help = "What the top of the screen shows. A clock needs a time limit."},
    {"show points", FIELD_YES_NO, AT(shows_points),
     .help = "Whether points, stars and the chain's length pop up over the room."},
    {"show reach", FIELD_YES_NO, AT(shows_reach),
     .help = "Whether the honey's reach shows before a pot is down."},
};

static void set_defaults(void *target)
{
    BearsLevel *const level = target;
    level->introduces = NO_INTRODUCTION;
    level->room = CAMERA_WINDOW;
    level->bear_size = 44;
    level->pots = USUAL_POTS;
    level->honey_ticks = HONEY_TICKS;
    level->lure_range = LURE_RANGE;
    level->chain_for_a_pot = CHAIN_FOR_A_POT;
    level->cubs_cost_stars = true;
    level->shows_points = true;
    level->shows_reach = true;
    level->arrivals = (Arrivals){.gap_ticks = {30, 30}, .speeds = {SLOWEST_PACE, FASTEST_PACE}};
}

static void complete(void *target)
{
    BearsLevel *const level = target;
    if (level->hand[0] != '\0' && level->pots == USUAL_POTS) {
        level->pots = (int)strlen(level->hand);
    }
    for (int star = 0; star < MAX_STARS; star++) {
        if (level->catches_for_star[star] == 0) {
            level->catches_for_star[star] = bears_level_usual_catches(level, star);
        }
    }
}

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

/* A section that the fields' own limits refuse cannot be asked anything more. */
static bool check_keys(Fields fields, const void *source, const void *usual, LevelPart part,
                       Flaw *flaw)
{
    const Field *const wrong = fields_check(fields, source, usual, &flaw->problem);
    if (wrong != NULL) {
        flaw->part = (LevelPart){part.section, part.index, wrong->key};
    }
    return wrong == NULL;
}

static bool check(const void *source, Flaw *flaw)
{
    const BearsLevel *const level = source;
    const Group usual = bears_usual_group();
    bool is_sound = bears_level_check_counts(level, flaw);
    for (int i = 0; is_sound && i < level->group_count; i++) {
        is_sound = check_keys(BEARS_GROUP_FIELDS, &level->groups[i], &usual,
                              (LevelPart){"bears", .index = i}, flaw);
    }
    for (int i = 0; is_sound && i < level->arrivals.guest_count; i++) {
        is_sound = check_keys(BEARS_GUEST_FIELDS, &level->arrivals.guests[i], &BEARS_USUAL_GUEST,
                              (LevelPart){"guest", .index = i}, flaw);
    }
    if (is_sound && level->has_boss) {
        is_sound = check_keys(BEARS_BOSS_FIELDS, &level->boss, &BEARS_USUAL_BOSS,
                              (LevelPart){.section = "boss"}, flaw);
    }
    return is_sound && bears_level_check(level, flaw);
}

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

static void write_sections(const void *source, TextBuffer *file)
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

static const Section SECTIONS[] = {
    {"bears", SECTION_REPEATED, read_group, .begin = begin_group},
    {"guest", SECTION_REPEATED, read_guest, .begin = begin_guest},
    {"boss", SECTION_REPEATED, read_boss, .begin = begin_boss},
    {"furniture", SECTION_LIST, .read = read_furniture},
};

const LevelFormat BEARS_LEVEL_FORMAT = {
    .size = sizeof(BearsLevel),
    .set_defaults = set_defaults,
    .fields = {LEVEL_KEYS, COUNT_OF(LEVEL_KEYS)},
    .sections = SECTIONS,
    .section_count = COUNT_OF(SECTIONS),
    .complete = complete,
    .check = check,
    .write_sections = write_sections,
};
