#include "games/bears/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/angle.h"
#include "games/bears/tuning.h"

const Decor DECORS[ROOM_COUNT] = {
    {"nursery", {"rooms/nursery", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"playroom", {"rooms/playroom", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"bathroom", {"rooms/bathroom", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"attic", {"rooms/attic", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"treehouse", {"rooms/treehouse", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"rooftop", {"rooms/rooftop", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
};

Group bears_usual_group(void)
{
    return (Group){.kind = BEAR_PLAIN, .count = 1, .speeds = {SLOWEST_PACE, FASTEST_PACE}};
}

/* Member by member over zeros, so that equal levels have equal bytes, padding and all. */
Group *bears_level_add_group(BearsLevel *level)
{
    assert(level->group_count < MAX_GROUPS && "raise MAX_GROUPS");
    const Group usual = bears_usual_group();
    Group *const group = &level->groups[level->group_count++];
    memset(group, 0, sizeof *group);
    group->kind = usual.kind;
    group->count = usual.count;
    memcpy(group->speeds, usual.speeds, sizeof usual.speeds);
    return group;
}

Box bears_group_area(const BearsLevel *level, const Group *group)
{
    return group->area.w == 0 ? level->room : group->area;
}

Lattice bears_group_lattice(const BearsLevel *level, const Group *group)
{
    const Box area = bears_group_area(level, group);
    const int square = (int)sqrtf((float)group->count * (float)area.w / (float)area.h);
    const int columns = clamp_int(square, 1, group->count);
    const int rows = (group->count + columns - 1) / columns;
    return (Lattice){area, columns, {(float)area.w / (float)columns, (float)area.h / (float)rows}};
}

static float outwards_of(const Group *ring, int index)
{
    return 360.0f * (float)index / (float)ring->count;
}

Vec2 bears_group_spot(const Group *group, int index)
{
    if (group->spread == SPREAD_ON_LINE) {
        const float share = group->count == 1 ? 0.5f : (float)index / (float)(group->count - 1);
        return vec2_lerp(point_to_vec2(group->from), point_to_vec2(group->to), share);
    }
    const Circle ring = bears_circle_in(group->area);
    return vec2_add(ring.center,
                    vec2_scale(angle_direction(outwards_of(group, index)), ring.radius));
}

float bears_group_heading(const Group *group, int index)
{
    return group->spread == SPREAD_ON_RING ? group->heading + outwards_of(group, index)
                                           : group->heading;
}

int bears_group_population(const Group *group)
{
    return BEAR_KINDS[group->kind].splits ? 3 * group->count : group->count;
}

int bears_level_count_of(const BearsLevel *level, BearKind kind)
{
    int count = 0;
    for (int i = 0; i < level->group_count; i++) {
        count += level->groups[i].kind == kind ? level->groups[i].count : 0;
    }
    return count;
}

int bears_level_population(const BearsLevel *level)
{
    int population = 0;
    for (int i = 0; i < level->group_count; i++) {
        population += bears_group_population(&level->groups[i]);
    }
    return population;
}

int bears_level_catchable(const BearsLevel *level)
{
    int count = 0;
    for (int i = 0; i < level->group_count; i++) {
        const Group *const group = &level->groups[i];
        count += BEAR_KINDS[group->kind].must_be_spared ? 0 : bears_group_population(group);
    }
    return count;
}

int bears_level_usual_catches(const BearsLevel *level, int star)
{
    const int64_t catchable = bears_level_catchable(level);
    return clamp_int((int)(catchable * (5 + 2 * star) / 10), 1, MAX_CROWD);
}

bool bears_level_has(const BearsLevel *level, BearKind kind)
{
    bool may_arrive = kind == BEAR_PLAIN;
    for (int i = 0; i < level->arrivals.guest_count; i++) {
        may_arrive = may_arrive || level->arrivals.guests[i].kind == kind;
    }
    may_arrive =
        may_arrive || (level->has_boss && boss_kind_throws(&BOSS_KINDS[level->boss.kind], kind));
    return (may_arrive && level->arrivals.crowd > 0) || bears_level_count_of(level, kind) > 0;
}

int bears_level_time_limit_ticks(const BearsLevel *level)
{
    return level->time_limit_seconds * TICKS_PER_SECOND;
}

bool bears_level_pots_run_out(const BearsLevel *level)
{
    return !level->has_endless_pots && level->refill_ticks == 0;
}

bool bears_level_has_fuses(const BearsLevel *level)
{
    for (int i = 0; i < level->group_count; i++) {
        if (level->groups[i].wears_fuse) {
            return true;
        }
    }
    return level->fuses > 0;
}

int bears_level_size_of(const BearsLevel *level, BearKind kind)
{
    return round_to_int((float)level->bear_size * BEAR_KINDS[kind].size);
}

/* NULL if there is none. */
static const Furniture *piece_touching(const BearsLevel *level, Box box)
{
    for (int i = 0; i < level->furniture_count; i++) {
        const Furniture *const piece = &level->furniture[i];
        if (!furniture_is_current(piece->kind) && box_overlaps(box, furniture_extent(*piece))) {
            return piece;
        }
    }
    return NULL;
}

static int largest_bear_size(const BearsLevel *level)
{
    int size = 0;
    for (BearKind kind = 0; kind < BEAR_STARTING_KINDS; kind++) {
        size = max_int(size, bears_level_has(level, kind) ? bears_level_size_of(level, kind) : 0);
    }
    return size;
}

bool bears_level_find_refuge(const BearsLevel *level, Box *refuge)
{
    const Box room = level->room;
    const int size = largest_bear_size(level);
    *refuge = (Box){0, 0, size, size};
    for (int y = room.y; y + size <= box_bottom(room); y++) {
        Box box = {room.x, y, size, size};
        while (box_right(box) <= box_right(room)) {
            const Furniture *const piece = piece_touching(level, box);
            if (piece == NULL) {
                *refuge = box;
                return true;
            }
            box.x = box_right(furniture_extent(*piece));
        }
    }
    return false;
}

Circle bears_circle_in(Box square)
{
    return (Circle){box_center(square), (float)square.w / 2.0f};
}

Circle furniture_circle(Furniture bumper)
{
    return bears_circle_in(bumper.box);
}

bool furniture_is_current(FurnitureKind kind)
{
    return kind == FURNITURE_BELT || kind == FURNITURE_FAN;
}

Box furniture_slider_box(Furniture slider, int phase)
{
    const int out = min_int(phase, 2 * slider.travel_ticks - phase);
    return (Box){slider.box.x + slider.travel.x * out / slider.travel_ticks,
                 slider.box.y + slider.travel.y * out / slider.travel_ticks, slider.box.w,
                 slider.box.h};
}

Box furniture_extent(Furniture piece)
{
    return (Box){piece.box.x + min_int(piece.travel.x, 0), piece.box.y + min_int(piece.travel.y, 0),
                 piece.box.w + abs(piece.travel.x), piece.box.h + abs(piece.travel.y)};
}
