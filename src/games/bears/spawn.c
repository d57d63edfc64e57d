/* Putting the bears in the room. */
#include "games/bears/rules.h"

static const int PLACING_TRIES = 40;

static bool is_free(const Bears *game, Box box)
{
    for (int i = 0; i < game->bear_count; i++) {
        if (box_overlaps(box, sprite_box(&game->bears[i].sprite))) {
            return false;
        }
    }
    return true;
}

/* In a room too full to find a free spot, the bears push each other apart as they start. */
static Vec2 find_spot(Bears *game, Box area, int size)
{
    Box box = {.w = size, .h = size};
    for (int attempt = 0; attempt < PLACING_TRIES; attempt++) {
        box.x = rng_int(&game->rng, area.x, box_right(area) - size);
        box.y = rng_int(&game->rng, area.y, box_bottom(area) - size);
        if (is_free(game, box)) {
            break;
        }
    }
    return box_center(box);
}

static void add_bear(Bears *game, const Group *group, int size)
{
    const Vec2 center = find_spot(game, group->area, size);
    const Vec2 velocity = sprite_random_velocity(&game->rng, group->min_speed, group->max_speed);
    game->bears[game->bear_count++] = (Bear){
        .sprite = sprite_make(center, size, size, velocity),
        .pace = vec2_length(velocity),
    };
    game->bears_left++;
}

void bears_start(Bears *game, BearsStage *stage, uint32_t seed)
{
    const BearsLevel *const level = &stage->level;
    game->capacity = stage->capacity;
    game->rng = rng_from_seed(seed);
    game->cursor = cursor_at(box_center(level->room));
    game->pots_left = level->pots;
    for (int group = 0; group < level->group_count; group++) {
        for (int i = 0; i < level->groups[group].count; i++) {
            add_bear(game, &level->groups[group], level->bear_size);
        }
    }
}
