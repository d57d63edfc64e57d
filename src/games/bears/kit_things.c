#include "games/bears/kit_things.h"

#include <string.h>

#include "games/bears/kit_brushes.h"
#include "games/bears/kit_shapes.h"
#include "games/bears/part_keys.h"

static const struct {
    Furniture first; /* as it is placed */
    bool can_aim;
} PIECES[FURNITURE_KIND_COUNT] = {
    [FURNITURE_BLOCK] = {.first = {.box = {0, 0, 120, 40}}},
    [FURNITURE_BUMPER] = {.first = {.box = {0, 0, 80, 80}}},
    [FURNITURE_FORT] = {.first = {.box = {0, 0, 40, 160}}},
    [FURNITURE_BELT] = {{.box = {0, 0, 320, 80}, .strength = 1.2f}, .can_aim = true},
    [FURNITURE_FAN] = {{.box = {0, 0, 320, 160}, .strength = 0.5f}, .can_aim = true},
    [FURNITURE_DOOR] = {.first = {.box = {0, 0, 24, 160},
                                  .open_ticks = 180,
                                  .shut_ticks = 180,
                                  .offset_ticks = 180}},
    [FURNITURE_SLIDER] = {{.box = {0, 0, 40, 120}, .travel = {240, 0}, .travel_ticks = 180},
                          .can_aim = true},
};

/* What the brushes for several bears place. A row's size is from its first bear to its last. */
static const struct {
    Spread spread;
    int count;
    Point size;
} GROUPS[BEARS_BRUSH_GUEST] = {
    [BEARS_BRUSH_CROWD] = {SPREAD_IN_AREA, 8, {320, 240}},
    [BEARS_BRUSH_ROW] = {SPREAD_ON_LINE, 5, {320, 0}},
    [BEARS_BRUSH_RING] = {SPREAD_ON_RING, 8, {240, 240}},
    [BEARS_BRUSH_ROOMFUL] = {SPREAD_IN_AREA, 20, {0, 0}},
};

static const float WHIRL_DEGREES = 90.0f;

/* The things are numbered through these lists in turn, which is how they are drawn. */
typedef enum {
    LIST_FURNITURE,
    LIST_BOSS,
    LIST_GUESTS,
    LIST_GROUPS,
    LIST_COUNT,
} List;

typedef struct {
    List list;
    int index;
} Slot;

static int length_of(const BearsLevel *level, List list)
{
    const int lengths[LIST_COUNT] = {level->furniture_count, level->has_boss,
                                     level->arrivals.guest_count, level->group_count};
    return lengths[list];
}

static Slot slot_of(const BearsLevel *level, int thing)
{
    Slot slot = {LIST_FURNITURE, thing};
    while (slot.list < LIST_GROUPS && slot.index >= length_of(level, slot.list)) {
        slot.index -= length_of(level, slot.list++);
    }
    return slot;
}

static int last_thing_in(const BearsLevel *level, List last)
{
    int count = 0;
    for (List list = 0; list <= last; list++) {
        count += length_of(level, list);
    }
    return count - 1;
}

static int count_things(const void *level)
{
    return last_thing_in(level, LIST_GROUPS) + 1;
}

static int brush_of_group(const Group *group)
{
    if (group->spread == SPREAD_ON_LINE) {
        const bool is_one_spot = group->from.x == group->to.x && group->from.y == group->to.y;
        return is_one_spot && group->count == 1 ? (int)group->kind : BEARS_BRUSH_ROW;
    }
    if (group->spread == SPREAD_ON_RING) {
        return BEARS_BRUSH_RING;
    }
    return bears_group_fills_room(group) ? BEARS_BRUSH_ROOMFUL : BEARS_BRUSH_CROWD;
}

static Thing thing_of_group(const BearsLevel *level, int index)
{
    const Group *const group = &level->groups[index];
    const int brush = brush_of_group(group);
    return (Thing){
        .brush = brush,
        .box = bears_group_box(level, index),
        .can_resize = brush >= BEARS_BRUSH_CROWD && brush != BEARS_BRUSH_ROOMFUL,
        .can_aim = brush != BEARS_BRUSH_ROOMFUL,
        .degrees = bears_group_aim(group),
        .form = {brush < BEARS_BRUSH_CROWD ? "Bear" : bears_brush(brush).name,
                 brush == BEARS_BRUSH_ROW ? BEARS_ROW_FORM : BEARS_GROUP_FORM,
                 offsetof(BearsLevel, groups) + (size_t)index * sizeof(Group)},
    };
}

static Thing thing_of_piece(const BearsLevel *level, int index)
{
    const Furniture *const piece = &level->furniture[index];
    const int brush = BEARS_BRUSH_FURNITURE + (int)piece->kind;
    return (Thing){
        .brush = brush,
        .box = piece->box,
        .can_resize = true,
        .can_aim = PIECES[piece->kind].can_aim,
        .degrees = bears_piece_aim(piece),
        .form = {bears_brush(brush).name, BEARS_FURNITURE_FORMS[piece->kind],
                 offsetof(BearsLevel, furniture) + (size_t)index * sizeof(Furniture)},
    };
}

static Thing get_thing(const void *source, int thing)
{
    const BearsLevel *const level = source;
    const Slot slot = slot_of(level, thing);
    switch (slot.list) {
    case LIST_FURNITURE:
        return thing_of_piece(level, slot.index);
    case LIST_BOSS:
        return (Thing){BEARS_BRUSH_BOSS + (int)level->boss.kind, bears_boss_box(level),
                       .form = {"Boss", BEARS_BOSS_FIELDS, offsetof(BearsLevel, boss)}};
    case LIST_GUESTS:
        return (Thing){
            BEARS_BRUSH_GUEST, bears_guest_box(level, slot.index),
            .form = {"Guest", BEARS_GUEST_FIELDS,
                     offsetof(BearsLevel, arrivals.guests) + (size_t)slot.index * sizeof(Guest)}};
    default:
        return thing_of_group(level, slot.index);
    }
}

static int append_piece(BearsLevel *level, Furniture piece)
{
    if (level->furniture_count == MAX_FURNITURE) {
        return -1;
    }
    level->furniture[level->furniture_count++] = piece;
    return last_thing_in(level, LIST_FURNITURE);
}

static int append_guest(BearsLevel *level, Guest guest)
{
    if (level->arrivals.guest_count == MAX_GUESTS) {
        return -1;
    }
    level->arrivals.guests[level->arrivals.guest_count++] = guest;
    return last_thing_in(level, LIST_GUESTS);
}

static int add_piece(BearsLevel *level, FurnitureKind kind, Vec2 center)
{
    Furniture piece = PIECES[kind].first;
    piece.kind = kind;
    if (center.x > box_center(level->room).x) {
        piece.travel.x = -piece.travel.x; /* so that a slider's track stays in the room */
    }
    const int thing = append_piece(level, piece);
    if (thing >= 0) {
        bears_shape_piece(level, level->furniture_count - 1,
                          box_around(center, piece.box.w, piece.box.h), bears_piece_aim(&piece));
    }
    return thing;
}

static int add_boss(BearsLevel *level, BossKind kind, Vec2 center)
{
    if (level->has_boss) {
        return -1;
    }
    level->has_boss = true;
    level->boss = BEARS_USUAL_BOSS;
    level->boss.kind = kind;
    bears_move_boss(level, center);
    return last_thing_in(level, LIST_BOSS);
}

static void lay_out_several(Group *group, int brush)
{
    const Point size = GROUPS[brush].size;
    group->spread = GROUPS[brush].spread;
    group->count = GROUPS[brush].count;
    if (group->spread == SPREAD_ON_LINE) {
        group->to = size;
    } else {
        group->area = (Box){0, 0, size.x, size.y};
    }
    if (group->spread == SPREAD_ON_RING) {
        group->has_heading = true;
        group->heading = WHIRL_DEGREES;
    }
}

static int add_group(BearsLevel *level, int brush, Vec2 center)
{
    if (level->group_count == MAX_GROUPS) {
        return -1;
    }
    const int index = level->group_count;
    Group *const group = bears_level_add_group(level);
    if (brush < BEARS_BRUSH_CROWD) {
        group->kind = (BearKind)brush;
        group->spread = SPREAD_ON_LINE;
    } else {
        lay_out_several(group, brush);
    }
    const Box box = bears_group_box(level, index);
    bears_shape_group(level, index, box_around(center, box.w, box.h), bears_group_aim(group));
    return last_thing_in(level, LIST_GROUPS);
}

static int add_thing(void *level, int brush, Point point)
{
    const Vec2 center = point_to_vec2(point);
    if (brush >= BEARS_BRUSH_BOSS) {
        return add_boss(level, (BossKind)(brush - BEARS_BRUSH_BOSS), center);
    }
    if (brush >= BEARS_BRUSH_FURNITURE) {
        return add_piece(level, (FurnitureKind)(brush - BEARS_BRUSH_FURNITURE), center);
    }
    if (brush == BEARS_BRUSH_GUEST) {
        Guest guest = BEARS_USUAL_GUEST;
        guest.kind = BEAR_BIG; /* a plain one would be just like the other arrivals */
        return append_guest(level, guest);
    }
    return add_group(level, brush, center);
}

static int copy_thing(void *target, int thing)
{
    BearsLevel *const level = target;
    const Slot slot = slot_of(level, thing);
    if (slot.list == LIST_FURNITURE) {
        return append_piece(level, level->furniture[slot.index]);
    }
    if (slot.list == LIST_GUESTS) {
        return append_guest(level, level->arrivals.guests[slot.index]);
    }
    if (slot.list == LIST_BOSS || level->group_count == MAX_GROUPS) {
        return -1;
    }
    memcpy(bears_level_add_group(level), &level->groups[slot.index], sizeof(Group));
    return last_thing_in(level, LIST_GROUPS);
}

static void shape_thing(void *level, int thing, Box box, float degrees)
{
    const Slot slot = slot_of(level, thing);
    if (slot.list == LIST_FURNITURE) {
        bears_shape_piece(level, slot.index, box, degrees);
    } else if (slot.list == LIST_BOSS) {
        bears_move_boss(level, box_center(box));
    } else if (slot.list == LIST_GROUPS) {
        bears_shape_group(level, slot.index, box, degrees);
    }
}

/* Only a row has more to turn round than its box and its aim. */
static void flip_thing(void *target, int thing)
{
    BearsLevel *const level = target;
    const Slot slot = slot_of(level, thing);
    if (slot.list == LIST_GROUPS) {
        Group *const group = &level->groups[slot.index];
        const int first_x = group->from.x;
        group->from.x = group->to.x;
        group->to.x = first_x;
    }
}

/* Leaves zeros behind, so that equal levels have equal bytes. */
static void close_gap(void *items, size_t size, int index, int *count)
{
    char *const gap = (char *)items + (size_t)index * size;
    const size_t after = (size_t)(--*count - index) * size;
    memmove(gap, gap + size, after);
    memset(gap + after, 0, size);
}

static void remove_thing(void *target, int thing)
{
    BearsLevel *const level = target;
    const Slot slot = slot_of(level, thing);
    if (slot.list == LIST_FURNITURE) {
        close_gap(level->furniture, sizeof(Furniture), slot.index, &level->furniture_count);
    } else if (slot.list == LIST_BOSS) {
        level->has_boss = false;
        level->boss = (BossPlan){0};
    } else if (slot.list == LIST_GUESTS) {
        close_gap(level->arrivals.guests, sizeof(Guest), slot.index, &level->arrivals.guest_count);
    } else {
        close_gap(level->groups, sizeof(Group), slot.index, &level->group_count);
    }
}

const Things BEARS_THINGS = {
    .count = count_things,
    .get = get_thing,
    .add = add_thing,
    .copy = copy_thing,
    .shape = shape_thing,
    .flip = flip_thing,
    .remove = remove_thing,
};
