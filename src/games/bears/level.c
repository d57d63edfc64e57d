#include "games/bears/level.h"

#include "games/bears/tuning.h"

const Decor DECORS[ROOM_COUNT] = {
    {"nursery", {"rooms/nursery", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"playroom", {"rooms/playroom", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"bathroom", {"rooms/bathroom", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"attic", {"rooms/attic", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"treehouse", {"rooms/treehouse", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}},
};

void bears_level_clear(BearsLevel *level)
{
    *level = (BearsLevel){
        .name = "Untitled",
        .introduces = NO_INTRODUCTION,
        .seed = 1,
        .room = {24, 96, 1232, 600},
        .refuge = {24, 96, 96, 96},
        .pots = 3,
        .honey_ticks = HONEY_TICKS,
        .lure_range = LURE_RANGE,
        .bear_size = 44,
    };
}

Group bears_level_group(const BearsLevel *level)
{
    return (Group){.kind = BEAR_PLAIN, .count = 1, .area = level->room, .speeds = {1.4f, 2.8f}};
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
    int population = 2 * bears_level_count_of(level, BEAR_NESTING);
    for (int i = 0; i < level->group_count; i++) {
        population += level->groups[i].count;
    }
    return population;
}

int bears_level_size_of(const BearsLevel *level, BearKind kind)
{
    return round_to_int((float)level->bear_size * BEAR_KINDS[kind].size);
}

/* NULL if there is none. */
static const Furniture *piece_touching(const BearsLevel *level, Box box)
{
    for (int i = 0; i < level->furniture_count; i++) {
        if (box_overlaps(box, level->furniture[i].box)) {
            return &level->furniture[i];
        }
    }
    return NULL;
}

bool bears_level_find_space(const BearsLevel *level, int size, Box *space)
{
    const Box room = level->room;
    for (int y = room.y; y + size <= box_bottom(room); y++) {
        Box box = {room.x, y, size, size};
        while (box_right(box) <= box_right(room)) {
            const Furniture *const piece = piece_touching(level, box);
            if (piece == NULL) {
                *space = box;
                return true;
            }
            box.x = box_right(piece->box);
        }
    }
    return false;
}

Circle furniture_circle(Furniture bumper)
{
    return (Circle){box_center(bumper.box), (float)bumper.box.w / 2.0f};
}
