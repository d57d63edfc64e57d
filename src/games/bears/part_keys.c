#include "games/bears/part_keys.h"

#include "core/array.h"

_Static_assert(sizeof(BearKind) == sizeof(int), "a choice is read into an int");

const char *bear_kind_name(int kind)
{
    return BEAR_KINDS[kind].name != NULL ? BEAR_KINDS[kind].name : "?";
}

static const char *boss_name(int kind)
{
    return BOSS_KINDS[kind].id;
}

static const Field GROUP_KEYS[] = {
    {"kind", FIELD_CHOICE, offsetof(Group, kind), 0, BEAR_STARTING_KINDS - 1,
     .name_of = bear_kind_name, .help = "Which kind of bear these are."},
    {"count", FIELD_INT, offsetof(Group, count), 1, .high = MAX_CROWD,
     .help = "How many bears are in this group."},
    {"evenly", FIELD_YES_NO, .offset = offsetof(Group, is_even), .label = "Stand in rows",
     .help = "Whether they start in rows across their area, and not scattered."},
    {"fuse", FIELD_YES_NO, .offset = offsetof(Group, wears_fuse), .label = "Wear a fuse",
     .help = "Whether each wears a fuse. Where any bear does, no other can be lit."},
    /* A file has shorter ways to say the rest, so only the editor uses these rows. */
    {"speed", FIELD_FLOAT, offsetof(Group, speeds), 0, MAX_BEAR_SPEED, .count = 2,
     .parts = "slowest,fastest", .help = "How fast they walk. With 0 they stand still."},
    {"aimed", FIELD_YES_NO, .offset = offsetof(Group, has_heading), .label = "Follow the heading",
     .help = "Whether they set off along their heading, and not any way they like."},
    {"heading", FIELD_FLOAT, offsetof(Group, heading), -FULL_TURN_DEGREES, FULL_TURN_DEGREES,
     .help = "In degrees: 0 is right and 90 is down. In a ring, 0 is outwards."},
    {"from", FIELD_INT, offsetof(Group, from), 0, FURTHEST_PIXEL, .count = 2, .parts = "x,y",
     .help = "Where the first bear of the row stands."},
    {"to", FIELD_INT, offsetof(Group, to), 0, FURTHEST_PIXEL, .count = 2, .parts = "x,y",
     .help = "Where the last bear of the row stands."},
};
enum {
    EDITOR_ONLY_KEYS = 5,
    ROW_ONLY_KEYS = 2,
};
const Fields BEARS_GROUP_FIELDS = {GROUP_KEYS, COUNT_OF(GROUP_KEYS) - EDITOR_ONLY_KEYS};
const Fields BEARS_GROUP_FORM = {GROUP_KEYS, COUNT_OF(GROUP_KEYS) - ROW_ONLY_KEYS};
const Fields BEARS_ROW_FORM = {GROUP_KEYS, COUNT_OF(GROUP_KEYS)};

static const Field GUEST_KEYS[] = {
    {"kind", FIELD_CHOICE, offsetof(Guest, kind), 0, BEAR_STARTING_KINDS - 1,
     .name_of = bear_kind_name, .help = "Which kind of bear comes in among the plain arrivals."},
    {"from", FIELD_INT, offsetof(Guest, from_second), 0, .high = LONGEST_SECONDS,
     .help = "The second from which it may come."},
    {"chance", FIELD_INT, offsetof(Guest, in_a_hundred), 1, .high = 100, .label = "Chance in 100",
     .help = "How many arrivals in a hundred are this guest."},
    {"most", FIELD_INT, offsetof(Guest, most), 1, .high = MOST_ARRIVALS, .label = "Most at once",
     .help = "A plain bear comes instead while the room has this many of the kind."},
};
const Fields BEARS_GUEST_FIELDS = {GUEST_KEYS, COUNT_OF(GUEST_KEYS)};
const Guest BEARS_USUAL_GUEST = {BEAR_PLAIN, .in_a_hundred = 10, .most = 5};

static const Field BOSS_KEYS[] = {
    {"kind", FIELD_CHOICE, offsetof(BossPlan, kind), 0, BOSS_KIND_COUNT - 1, .name_of = boss_name,
     .help = "Which boss it is. Beating it wins the level, which needs arrivals."},
    {"at", FIELD_INT, offsetof(BossPlan, at), 0, FURTHEST_PIXEL, .count = 2, .parts = "x,y",
     .help = "The middle of its path, more than 176 pixels from every wall."},
    {"spare pots", FIELD_INT, offsetof(BossPlan, spare_pots), 1, MAX_POTS, .count = 2,
     .parts = "two stars,three stars",
     .help = "The pots to have left for the second star, and for the third."},
};
const Fields BEARS_BOSS_FIELDS = {BOSS_KEYS, COUNT_OF(BOSS_KEYS)};
const BossPlan BEARS_USUAL_BOSS = {BOSS_JACK, .at = {640, 396}, .spare_pots = {2, 3}};

const char *const FURNITURE_KEYS[FURNITURE_KIND_COUNT] = {
    [FURNITURE_BLOCK] = "block",  [FURNITURE_BUMPER] = "bumper", [FURNITURE_FORT] = "fort",
    [FURNITURE_BELT] = "belt",    [FURNITURE_FAN] = "fan",       [FURNITURE_DOOR] = "door",
    [FURNITURE_SLIDER] = "slider"};

const char *bears_group_place_key(const Group *group)
{
    if (group->spread == SPREAD_ON_LINE) {
        return group->from.x == group->to.x && group->from.y == group->to.y ? "at" : "line";
    }
    return group->spread == SPREAD_ON_RING ? "ring" : "area";
}

#define AT(member) .offset = offsetof(Furniture, member)

static const Field BELT_KEYS[] = {
    {"heading", FIELD_FLOAT, AT(heading), -FULL_TURN_DEGREES, FULL_TURN_DEGREES,
     .help = "The way it runs, in degrees: 0 is right and 90 is down."},
    {"speed", FIELD_FLOAT, AT(strength), 0, FASTEST_MACHINE,
     .help = "How fast it carries bears. They walk at about 2."},
};

static const Field FAN_KEYS[] = {
    {"heading", FIELD_FLOAT, AT(heading), -FULL_TURN_DEGREES, FULL_TURN_DEGREES,
     .help = "The way it blows, in degrees: 0 is right and 90 is down."},
    {"strength", FIELD_FLOAT, AT(strength), 0, FASTEST_MACHINE,
     .help = "How hard it blows. At 1 it is as strong as honey."},
};

static const Field DOOR_KEYS[] = {
    {"open", FIELD_INT, AT(open_ticks), 1, LONGEST_MACHINE_TICKS, .label = "Stays open for",
     .help = "How long it stays open, in ticks. There are 60 in a second."},
    {"shut", FIELD_INT, AT(shut_ticks), 1, LONGEST_MACHINE_TICKS, .label = "Stays shut for",
     .help = "How long it stays shut, in ticks. There are 60 in a second."},
    {"offset", FIELD_INT, AT(offset_ticks), 0, LONGEST_MACHINE_TICKS, .label = "Head start",
     .help = "A head start for its clock, in ticks, so that doors can take turns."},
};

static const Field SLIDER_KEYS[] = {
    {"travel", FIELD_INT, AT(travel), -WIDEST_FLOOR, WIDEST_FLOOR, .count = 2,
     .parts = "right,down",
     .help = "How far its track goes, in pixels. Less than 0 is left, or up."},
    {"ticks", FIELD_INT, AT(travel_ticks), 1, LONGEST_MACHINE_TICKS, .label = "Travel time",
     .help = "How long it takes to get there. There are 60 ticks in a second."},
};

const Fields BEARS_FURNITURE_FORMS[FURNITURE_KIND_COUNT] = {
    [FURNITURE_BELT] = {BELT_KEYS, COUNT_OF(BELT_KEYS)},
    [FURNITURE_FAN] = {FAN_KEYS, COUNT_OF(FAN_KEYS)},
    [FURNITURE_DOOR] = {DOOR_KEYS, COUNT_OF(DOOR_KEYS)},
    [FURNITURE_SLIDER] = {SLIDER_KEYS, COUNT_OF(SLIDER_KEYS)},
};
