#include "games/bears/level_check.h"

#include <string.h>

#include "games/bears/boss.h"
#include "games/bears/camera.h"
#include "games/bears/part_keys.h"

enum {
    NARROWEST_FLOOR = 300,
};

static const float SLACK = 1e-6f; /* as entry_floats allows */

static LevelPart level_key(const char *key)
{
    return (LevelPart){"level", .key = key};
}

static bool is_within(Box box, Box room)
{
    return box.x >= room.x && box.y >= room.y && (int64_t)box.x + box.w <= box_right(room) &&
           (int64_t)box.y + box.h <= box_bottom(room);
}

static bool check_in_room(Box box, Box room, LevelPart part, Flaw *flaw)
{
    const char *const name = strcmp(part.key, "at") == 0 ? "bear" : part.key;
    if (is_within(box, room)) {
        return true;
    }
    flaw_set(flaw, part, "this %s leaves the room, which spans x %d to %d and y %d to %d", name,
             room.x, box_right(room), room.y, box_bottom(room));
    flaw->when_marked = "what is marked must stay inside the room";
    return false;
}

static bool check_box(Box box, Box room, LevelPart part, Flaw *flaw)
{
    if (min_int(box.w, box.h) < THINNEST_FURNITURE) {
        return flaw_set(flaw, part, "its width and height must be at least %d", THINNEST_FURNITURE);
    }
    return check_in_room(box, room, part, flaw);
}

static bool check_circle(Box square, Box room, LevelPart part, Flaw *flaw)
{
    if (square.w != square.h || square.w % 2 != 0 || square.w < 2 * THINNEST_FURNITURE) {
        return flaw_set(flaw, part, "its radius must be a whole number, at least %d",
                        THINNEST_FURNITURE);
    }
    return check_in_room(square, room, part, flaw);
}

static bool check_floor(const BearsLevel *level, Flaw *flaw)
{
    const Box seen = CAMERA_WINDOW;
    if (min_int(level->room.w, level->room.h) < NARROWEST_FLOOR) {
        return flaw_set(flaw, level_key("floor"),
                        "the width and height of `floor` must be at least %d", NARROWEST_FLOOR);
    }
    return level->has_camera || is_within(level->room, seen) ||
           flaw_set(flaw, level_key("floor"),
                    "`floor` goes beyond %d %d %d %d, so `camera` must be yes", seen.x, seen.y,
                    seen.w, seen.h);
}

static bool check_current(Furniture piece, LevelPart part, Flaw *flaw)
{
    if (!(fabsf(piece.heading) <= FULL_TURN_DEGREES)) {
        return flaw_set(flaw, part, "its heading must be from -%d to %d", FULL_TURN_DEGREES,
                        FULL_TURN_DEGREES);
    }
    return (piece.strength > 0.0f && piece.strength <= FASTEST_MACHINE) ||
           flaw_set(flaw, part, "its %s must be more than 0, and at most %d",
                    piece.kind == FURNITURE_BELT ? "speed" : "strength", FASTEST_MACHINE);
}

static bool check_ticks(int ticks, int least, const char *name, LevelPart part, Flaw *flaw)
{
    return (ticks >= least && ticks <= LONGEST_MACHINE_TICKS) ||
           flaw_set(flaw, part, "its %s must be from %d to %d", name, least, LONGEST_MACHINE_TICKS);
}

static bool check_slider(Furniture slider, Box room, LevelPart part, Flaw *flaw)
{
    if (!check_ticks(slider.travel_ticks, 1, "ticks", part, flaw)) {
        return false;
    }
    const int furthest = FASTEST_MACHINE * slider.travel_ticks;
    if (min_int(slider.travel.x, slider.travel.y) < -furthest ||
        max_int(slider.travel.x, slider.travel.y) > furthest) {
        return flaw_set(flaw, part, "a slider goes at most %d pixels a tick; give it more `ticks`",
                        FASTEST_MACHINE);
    }
    return check_in_room(furniture_extent(slider), room, part, flaw);
}

static bool check_motion(Furniture piece, Box room, LevelPart part, Flaw *flaw)
{
    if (piece.kind == FURNITURE_DOOR) {
        return check_ticks(piece.open_ticks, 1, "open ticks", part, flaw) &&
               check_ticks(piece.shut_ticks, 1, "shut ticks", part, flaw) &&
               check_ticks(piece.offset_ticks, 0, "offset", part, flaw);
    }
    if (piece.kind == FURNITURE_SLIDER) {
        return check_slider(piece, room, part, flaw);
    }
    return !furniture_is_current(piece.kind) || check_current(piece, part, flaw);
}

static bool check_piece(const BearsLevel *level, int index, Flaw *flaw)
{
    const Furniture piece = level->furniture[index];
    LevelPart part = {"furniture", .index = index};
    if ((unsigned)piece.kind >= FURNITURE_KIND_COUNT) {
        return flaw_set(flaw, part, "this kind of furniture is not known");
    }
    part.key = FURNITURE_KEYS[piece.kind];
    const bool fits = piece.kind == FURNITURE_BUMPER
                          ? check_circle(piece.box, level->room, part, flaw)
                          : check_box(piece.box, level->room, part, flaw);
    return fits && check_motion(piece, level->room, part, flaw) &&
           (max_int(piece.box.w, piece.box.h) <= LONGEST_FURNITURE ||
            flaw_set(flaw, part, "furniture is at most %d pixels across", LONGEST_FURNITURE));
}

/* A fort's pixels are part of the state, which is copied and hashed over and over. */
static bool check_furniture(const BearsLevel *level, Flaw *flaw)
{
    const int most_pixels = CAMERA_WINDOW.w * CAMERA_WINDOW.h;
    int fort_pixels = 0;
    for (int i = 0; i < level->furniture_count; i++) {
        const Furniture piece = level->furniture[i];
        if (!check_piece(level, i, flaw)) {
            return false;
        }
        fort_pixels += piece.kind == FURNITURE_FORT ? piece.box.w * piece.box.h : 0;
        if (fort_pixels > most_pixels) {
            return flaw_set(flaw, (LevelPart){"furniture", .index = i},
                            "the forts add up to more than a whole room of cardboard");
        }
    }
    return true;
}

static bool check_place(const Group *group, Box room, LevelPart part, Flaw *flaw)
{
    switch (group->spread) {
    case SPREAD_IN_AREA:
        return group->area.w == 0 || check_box(group->area, room, part, flaw);
    case SPREAD_ON_LINE:
        return check_in_room((Box){group->from.x, group->from.y, 0, 0}, room, part, flaw) &&
               check_in_room((Box){group->to.x, group->to.y, 0, 0}, room, part, flaw);
    case SPREAD_ON_RING:
        return check_circle(group->area, room, part, flaw);
    default:
        return flaw_set(flaw, part, "this way of placing bears is not known");
    }
}

static bool are_speeds(const float speeds[2])
{
    return speeds[0] >= -SLACK && speeds[0] <= speeds[1] && speeds[1] <= MAX_BEAR_SPEED + SLACK;
}

static bool check_group(const BearsLevel *level, int index, Flaw *flaw)
{
    const Group *const group = &level->groups[index];
    if (!are_speeds(group->speeds)) {
        return flaw_set(flaw, (LevelPart){"bears", index, "speed"},
                        "speed must be the slowest and the fastest, from 0 to %d", MAX_BEAR_SPEED);
    }
    if (!(fabsf(group->heading) <= FULL_TURN_DEGREES)) {
        return flaw_set(flaw, (LevelPart){"bears", index, "heading"},
                        "heading must be from -%d to %d", FULL_TURN_DEGREES, FULL_TURN_DEGREES);
    }
    if (group->wears_fuse && BEAR_KINDS[group->kind].must_be_spared) {
        return flaw_set(flaw, (LevelPart){"bears", index, "fuse"},
                        "a %s cannot be lit, so it cannot wear a fuse",
                        BEAR_KINDS[group->kind].name);
    }
    if (group->is_even && group->spread != SPREAD_IN_AREA) {
        return flaw_set(flaw, (LevelPart){"bears", index, "evenly"},
                        "`evenly` is only for bears in an area");
    }
    return check_place(group, level->room,
                       (LevelPart){"bears", index, bears_group_place_key(group)}, flaw);
}

/* The share of its area that an even group's bears cover. */
static float cover_of(const BearsLevel *level, const Group *group)
{
    const Box area = bears_group_area(level, group);
    const float size = (float)bears_level_size_of(level, group->kind);
    return (float)group->count * size * size / ((float)area.w * (float)area.h);
}

/* Bears in a heap all touch each other, and so many pairs would bring the game to a stop. */
static bool has_elbow_room(const BearsLevel *level, const Group *group)
{
    const Lattice lattice = bears_group_lattice(level, group);
    const float size = (float)bears_level_size_of(level, group->kind);
    float cover = 0.0f;
    for (int i = 0; i < level->group_count; i++) {
        const Group *const other = &level->groups[i];
        if (other->is_even && box_overlaps(lattice.area, bears_group_area(level, other))) {
            cover += cover_of(level, other);
        }
    }
    return cover <= 1.0f && min_float(lattice.cell_size.x, lattice.cell_size.y) >= size;
}

/* At most how many of an even group find furniture in their cells, and must look elsewhere. */
static int count_displaced(const BearsLevel *level, const Group *group)
{
    const Lattice lattice = bears_group_lattice(level, group);
    int cells = 0;
    for (int i = 0; i < level->furniture_count; i++) {
        const Box shared = box_intersection(level->furniture[i].box, lattice.area);
        if (!box_is_empty(shared) && !furniture_is_current(level->furniture[i].kind)) {
            cells += ((int)((float)shared.w / lattice.cell_size.x) + 2) *
                     ((int)((float)shared.h / lattice.cell_size.y) + 2);
        }
    }
    return min_int(cells, group->count);
}

static bool check_numbers(const BearsLevel *level, Flaw *flaw)
{
    int population = 0;
    int placed = 0;
    for (int i = 0; i < level->group_count; i++) {
        const Group *const group = &level->groups[i];
        const bool is_kinds_doing = group->count == 1 || BEAR_KINDS[group->kind].splits;
        const LevelPart part = {"bears", i, is_kinds_doing ? "kind" : "count"};
        population += bears_group_population(group);
        if (population > MAX_CROWD) {
            return flaw_set(flaw, part, "a level has at most %d bears", MAX_CROWD);
        }
        if (group->is_even && !has_elbow_room(level, group)) {
            return flaw_set(flaw, (LevelPart){"bears", i, "count"},
                            "so many bears do not fit side by side in their area");
        }
        placed += group->is_even ? count_displaced(level, group) : bears_group_population(group);
        if (placed > MAX_PLACED_BEARS) {
            return flaw_set(
                flaw, part,
                "a level has at most %d bears, besides those spread evenly over clear floor",
                MAX_PLACED_BEARS);
        }
    }
    return true;
}

static bool check_groups(const BearsLevel *level, Flaw *flaw)
{
    for (int i = 0; i < level->group_count; i++) {
        if (!check_group(level, i, flaw)) {
            return false;
        }
    }
    return check_numbers(level, flaw);
}

static bool check_hand(const BearsLevel *level, Flaw *flaw)
{
    int count = 0;
    for (; level->hand[count] != '\0'; count++) {
        if (pot_kind_of_letter(level->hand[count]) == POT_KIND_COUNT) {
            return flaw_set(flaw, level_key("hand"),
                            "`hand` is a letter for each pot: h honey, p pepper, j jam or c clock");
        }
    }
    return count == 0 || count == level->pots ||
           flaw_set(flaw, level_key("hand"), "`hand` has %d pots, but `pots` says %d", count,
                    level->pots);
}

static bool check_arrivals(const Arrivals *arrivals, Flaw *flaw)
{
    if (!are_speeds(arrivals->speeds)) {
        return flaw_set(flaw, level_key("arrival speed"),
                        "`arrival speed` must be the slowest and the fastest");
    }
    if (arrivals->guest_count > 0 && arrivals->crowd == 0) {
        return flaw_set(flaw, (LevelPart){.section = "guest"},
                        "a guest needs `arrivals` in the level's settings");
    }
    int chances = 0;
    for (int i = 0; i < arrivals->guest_count; i++) {
        chances += arrivals->guests[i].in_a_hundred;
        if (chances > 100) {
            return flaw_set(flaw, (LevelPart){"guest", i, "chance"},
                            "the guests' chances add up to more than 100");
        }
    }
    return true;
}

static bool check_boss(const BearsLevel *level, Flaw *flaw)
{
    const BossPlan *const boss = &level->boss;
    const Box area = boss_roaming_area(level->room);
    if (!level->has_boss) {
        return true;
    }
    if (level->arrivals.crowd == 0) {
        return flaw_set(
            flaw, (LevelPart){.section = "boss"},
            "a boss needs `arrivals` in the level's settings, so that bears never run out");
    }
    if (level->fuses == 0 && bears_level_has_fuses(level)) {
        return flaw_set(flaw, (LevelPart){.section = "boss"},
                        "a boss needs `fuses` in the level's settings, so that they never run out");
    }
    if (level->panel != SHOWS_QUOTA) {
        return flaw_set(flaw, level_key("panel"),
                        "a boss shows its health at the top, so `panel` must be quota");
    }
    if (!box_contains(area, boss->at)) {
        return flaw_set(flaw, (LevelPart){"boss", .key = "at"},
                        "a boss must be more than %d pixels from every wall",
                        BOSS_RADIUS + BOSS_WALL_GAP);
    }
    return (boss->spare_pots[0] <= boss->spare_pots[1] && boss->spare_pots[1] <= level->pots) ||
           flaw_set(flaw, (LevelPart){"boss", .key = "spare pots"},
                    "`spare pots` must be two rising numbers, of at most the level's %d pots",
                    level->pots);
}

static bool check_goal(const BearsLevel *level, Flaw *flaw)
{
    const int *const stars = level->catches_for_star;
    const int most = level->arrivals.crowd > 0 ? MAX_CROWD : bears_level_catchable(level);
    if (bears_level_catchable(level) == 0) {
        return flaw_set(flaw, (LevelPart){0}, "a level needs some bears to catch%s",
                        level->group_count > 0 ? ", and Cubs do not count" : "");
    }
    if (stars[0] < 1 || stars[0] > stars[1] || stars[1] > stars[2] || stars[2] > most) {
        return flaw_set(flaw, level_key("stars"),
                        "`stars` must be three rising numbers of bears to catch, each at most %d",
                        most);
    }
    if (level->time_limit_seconds > 0) {
        return true;
    }
    if (level->panel == SHOWS_CLOCK) {
        return flaw_set(flaw, level_key("panel"), "a clock needs a `time limit`");
    }
    return level->early_finish != FINISH_NEVER || level->arrivals.crowd == 0 ||
           bears_level_pots_run_out(level) ||
           flaw_set(
               flaw, level_key("early finish"),
               "neither bears nor pots run out, so it needs a `time limit` or an `early finish`");
}

bool bears_level_check_counts(const BearsLevel *level, Flaw *flaw)
{
    return ((unsigned)level->group_count <= MAX_GROUPS &&
            (unsigned)level->arrivals.guest_count <= MAX_GUESTS &&
            (unsigned)level->furniture_count <= MAX_FURNITURE) ||
           flaw_set(flaw, (LevelPart){0},
                    "a level has at most %d [bears], %d [guest] and %d pieces of furniture",
                    MAX_GROUPS, MAX_GUESTS, MAX_FURNITURE);
}

bool bears_level_check(const BearsLevel *level, Flaw *flaw)
{
    Box refuge;
    return check_floor(level, flaw) && check_furniture(level, flaw) && check_groups(level, flaw) &&
           check_hand(level, flaw) && check_arrivals(&level->arrivals, flaw) &&
           check_boss(level, flaw) && check_goal(level, flaw) &&
           (bears_level_find_refuge(level, &refuge) ||
            flaw_set(flaw, (LevelPart){0},
                     "the furniture leaves nowhere for a bear %d pixels wide to stand", refuge.w));
}
