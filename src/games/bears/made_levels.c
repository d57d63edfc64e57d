#include "games/bears/made_levels.h"

#include <assert.h>
#include <stdio.h>

#include "core/array.h"
#include "games/bears/level.h"
#include "games/bears/level_format.h"

static const float STAMPEDE_FLOOR_PER_BEAR = 4800.0f; /* in square pixels */
static const int DAILY_FEWEST_BEARS = 48;
static const int DAILY_MOST_BEARS = 56;

static void add_bears(BearsLevel *level, BearKind kind, int count)
{
    Group *const group = bears_level_add_group(level);
    group->kind = kind;
    group->count = count;
}

static void add_furniture(BearsLevel *level, FurnitureKind kind, Box box)
{
    assert(level->furniture_count < MAX_FURNITURE && "raise MAX_FURNITURE");
    level->furniture[level->furniture_count++] = (Furniture){kind, .box = box};
}

/* The piece, and its twin half a turn round the middle of the room. */
static void add_pair(BearsLevel *level, FurnitureKind kind, Box box)
{
    const Box room = level->room;
    add_furniture(level, kind, box);
    add_furniture(level, kind,
                  (Box){room.x + box_right(room) - box_right(box),
                        room.y + box_bottom(room) - box_bottom(box), box.w, box.h});
}

/* The room grows with the crowd, which is packed just tightly enough for a chain never to stop. */
void bears_make_stampede(const Setup *setup, Levels *levels)
{
    BearsLevel *const level = level_add(&BEARS_LEVEL_FORMAT, levels);
    const int crowd = setup->dial;
    const Box usual = level->room;
    const float growth = sqrtf((float)crowd * STAMPEDE_FLOOR_PER_BEAR / (float)(usual.w * usual.h));
    text_copy(level->head.name, sizeof level->head.name, "Stampede");
    text_copy(level->hint_after, HINT_SIZE, "Round up the strays, with as few pots as you can.");
    level->has_camera = true;
    level->starts_close = true;
    level->early_finish = FINISH_ON_SCREEN;
    level->has_endless_pots = true;
    level->chain_for_a_pot = 0;
    level->panel = SHOWS_FIGURES;
    level->shows_points = false; /* so many numbers would hide the wave */
    level->shows_reach = false;
    level->room = (Box){0, 0, (int)((float)usual.w * growth), (int)((float)usual.h * growth)};
    const int percentages[MAX_STARS] = {90, 99, 100};
    for (int star = 0; star < MAX_STARS; star++) {
        level->catches_for_star[star] = crowd * percentages[star] / 100;
    }
    add_bears(level, BEAR_PLAIN, crowd);
    level->groups[0].is_even = true;
}

static void furnish(BearsLevel *level, Rng *rng)
{
    const FurnitureKind kind = (FurnitureKind)rng_int(rng, FURNITURE_BLOCK, FURNITURE_FORT);
    const int pairs = rng_int(rng, 1, 3);
    for (int pair = 0; pair < pairs; pair++) {
        /* Each pair has a column of its own, with room for the largest bear between. */
        Box box = {.x = 130 + 170 * pair};
        box.y = 176 + 40 * rng_int(rng, 0, 6);
        box.w = kind == FURNITURE_BUMPER ? 16 * rng_int(rng, 4, 5) : 40;
        box.h = kind == FURNITURE_BUMPER ? box.w : 40 * rng_int(rng, 2, 5);
        add_pair(level, kind, box);
    }
}

void bears_make_daily(const Setup *setup, Levels *levels)
{
    static const struct {
        BearKind kind;
        int count;
    } guests[] = {{BEAR_BIG, 3},     {BEAR_ROCKET, 7}, {BEAR_KNIGHT, 9}, {BEAR_SLEEPY, 12},
                  {BEAR_NESTING, 5}, {BEAR_SHY, 9},    {BEAR_GRUMP, 1},  {BEAR_CUB, 1}};
    BearsLevel *const level = level_add(&BEARS_LEVEL_FORMAT, levels);
    const Date date = setup->date;
    Rng rng = rng_from_seed((uint64_t)date_number(date));
    date_to_text(date, level->head.name);
    level->head.seed = (uint32_t)date_number(date);
    level->decor = rng_int(&rng, 0, HOUSE_ROOM_COUNT - 1);
    furnish(level, &rng);

    const int first = rng_int(&rng, 0, COUNT_OF(guests) - 1);
    const int second = (first + rng_int(&rng, 1, COUNT_OF(guests) - 1)) % COUNT_OF(guests);
    add_bears(level, guests[first].kind, guests[first].count);
    add_bears(level, guests[second].kind, guests[second].count);
    const int population = rng_int(&rng, DAILY_FEWEST_BEARS, DAILY_MOST_BEARS);
    add_bears(level, BEAR_PLAIN, population - bears_level_population(level));
    level->introduces = (int)guests[first].kind;
    snprintf(level->head.hint, HINT_SIZE, "%s: %s", BEAR_KINDS[guests[second].kind].name,
             BEAR_KINDS[guests[second].kind].rule);

    const int percentages[MAX_STARS] = {55, 72, 85};
    for (int star = 0; star < MAX_STARS; star++) {
        level->catches_for_star[star] = bears_level_population(level) * percentages[star] / 100;
    }
}
