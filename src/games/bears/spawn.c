#include "games/bears/spawn.h"

#include <assert.h>

#include "core/angle.h"
#include "games/bears/furniture.h"
#include "games/bears/fuse.h"

/* A search for a spot grows less fussy as it goes on. */
enum {
    TRIES_CLEAR_OF_BEARS = 40,
    TRIES_WITHIN_AREA = 80,
    TRIES_IN_ALL = 160,
};

/* Filling a room takes millions of these tests, so most bears are ruled out by their centres. */
static bool overlaps_a_bear(const Bears *game, Box box)
{
    const Vec2 center = box_center(box);
    for (int i = 0; i < game->bear_count; i++) {
        const Sprite *const other = &game->bears[i].sprite;
        const Vec2 apart = vec2_subtract(other->body.center, center);
        const float reach = (float)(box.w + other->body.width) / 2.0f + 1.0f;
        if (max_float(fabsf(apart.x), fabsf(apart.y)) < reach &&
            box_overlaps(box, sprite_box(other))) {
            return true;
        }
    }
    return false;
}

static Box kept_in_room(Vec2 center, int size, Box room)
{
    Box box = box_around(center, size, size);
    box.x = clamp_int(box.x, room.x, box_right(room) - size);
    box.y = clamp_int(box.y, room.y, box_bottom(room) - size);
    return box;
}

/* If the area is too full, bears may overlap, and push apart as they start. If it is all
 * furniture, they go elsewhere in the room. */
static Vec2 find_spot(const BearsTick *tick, Box area, BearKind kind, int fussy_tries)
{
    const Box room = tick->stage->level.room;
    const int size = bears_level_size_of(&tick->stage->level, kind);
    for (int attempt = 0; attempt < TRIES_IN_ALL; attempt++) {
        const Box within = attempt < TRIES_WITHIN_AREA ? area : room;
        const int slack_x = max_int(within.w - size, 0) / 2;
        const int slack_y = max_int(within.h - size, 0) / 2;
        Vec2 center = box_center(within);
        center.x += (float)rng_int(&tick->game->rng, -slack_x, slack_x);
        center.y += (float)rng_int(&tick->game->rng, -slack_y, slack_y);
        const Box box = kept_in_room(center, size, room);
        if (!furniture_overlaps(tick, box, kind) &&
            (attempt >= fussy_tries || !overlaps_a_bear(tick->game, box))) {
            return box_center(box);
        }
    }
    const Box refuge = tick->stage->refuge;
    return box_center((Box){refuge.x, refuge.y, size, size});
}

Vec2 spawn_find_spot(const BearsTick *tick, Box area, BearKind kind)
{
    return find_spot(tick, area, kind, TRIES_CLEAR_OF_BEARS);
}

/* NULL if every place is taken. */
static Bear *free_place(Bears *game)
{
    if (game->bear_count < game->capacity) {
        return &game->bears[game->bear_count++];
    }
    for (int i = 0; i < game->bear_count; i++) {
        if (!game->bears[i].sprite.active && game->bears[i].flight_ticks == 0) {
            return &game->bears[i];
        }
    }
    return NULL;
}

static Bear *add_bear(const BearsTick *tick, BearKind kind, Vec2 center, Vec2 facing, float speed)
{
    assert(kind < BEAR_KIND_COUNT);
    const int size = bears_level_size_of(&tick->stage->level, kind);
    const float pace = BEAR_KINDS[kind].is_asleep ? 0.0f : speed;
    Bear *const bear = free_place(tick->game);
    if (bear != NULL) {
        *bear = (Bear){.sprite = sprite_make(center, size, size, vec2_scale(facing, pace)),
                       .kind = kind,
                       .pace = pace,
                       .facing = facing};
        tick->game->bears_left += !BEAR_KINDS[kind].must_be_spared;
    }
    return bear;
}

void spawn_newcomer(const BearsTick *tick, BearKind kind, Vec2 center, Vec2 velocity, float pace)
{
    Bear *const bear =
        add_bear(tick, kind, center, vec2_normalize(velocity), vec2_length(velocity));
    if (bear != NULL) {
        bear->pace = BEAR_KINDS[kind].is_asleep ? 0.0f : pace;
        bear->safe_ticks = SAFE_TICKS;
    }
}

/* One bear to each cell of a lattice, anywhere within it, so that none is tested against another.
 */
static Vec2 spot_in_lattice(const BearsTick *tick, const Group *group, int index)
{
    const Lattice lattice = bears_group_lattice(&tick->stage->level, group);
    const Point cell = {index % lattice.columns, index / lattice.columns};
    const Vec2 cell_size = lattice.cell_size;
    const int size = bears_level_size_of(&tick->stage->level, group->kind);
    const float half = (float)size / 2.0f;
    Rng *const rng = &tick->game->rng;
    const float x = (float)cell.x * cell_size.x + rng_float(rng, half, cell_size.x - half);
    const float y = (float)cell.y * cell_size.y + rng_float(rng, half, cell_size.y - half);
    const Vec2 center = {(float)lattice.area.x + x, (float)lattice.area.y + y};
    return furniture_overlaps(tick, box_around(center, size, size), group->kind)
               ? find_spot(tick, lattice.area, group->kind, 0)
               : center;
}

static void add_group(const BearsTick *tick, const Group *group)
{
    Rng *const rng = &tick->game->rng;
    for (int i = 0; i < group->count; i++) {
        const Box area = group->spread == SPREAD_IN_AREA
                             ? bears_group_area(&tick->stage->level, group)
                             : box_around(bears_group_spot(group, i), 0, 0);
        const Vec2 center = group->is_even ? spot_in_lattice(tick, group, i)
                                           : spawn_find_spot(tick, area, group->kind);
        const float degrees =
            group->has_heading ? bears_group_heading(group, i) : rng_float(rng, 0.0f, 360.0f);
        const float speed = rng_float(rng, group->speeds[0], group->speeds[1]);
        Bear *const bear = add_bear(tick, group->kind, center, angle_direction(degrees), speed);
        if (bear != NULL && group->wears_fuse) {
            fuse_put_on(tick->game, bear);
        }
    }
}

/* The even groups come last, so that a search for a clear spot never has a multitude to test. */
void spawn_groups(const BearsTick *tick)
{
    const BearsLevel *const level = &tick->stage->level;
    for (int i = 0; i < level->group_count; i++) {
        if (!level->groups[i].is_even) {
            add_group(tick, &level->groups[i]);
        }
    }
    for (int i = 0; i < level->group_count; i++) {
        if (level->groups[i].is_even) {
            add_group(tick, &level->groups[i]);
        }
    }
}
