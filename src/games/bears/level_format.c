#include "games/bears/level_format.h"

#include <string.h>

#include "core/array.h"
#include "games/bears/camera.h"
#include "games/bears/level_check.h"
#include "games/bears/level_sections.h"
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

const LevelFormat BEARS_LEVEL_FORMAT = {
    .size = sizeof(BearsLevel),
    .set_defaults = set_defaults,
    .fields = {LEVEL_KEYS, COUNT_OF(LEVEL_KEYS)},
    .sections = BEARS_SECTIONS,
    .section_count = BEARS_SECTION_COUNT,
    .complete = complete,
    .check = check,
    .write_sections = bears_write_sections,
};
