#include "games/bears/made_levels.h"

#include <assert.h>
#include <string.h>

#include "formats/pack.h"
#include "games/bears/level.h"
#include "games/bears/level_format.h"
#include "sim/content.h"

static const float STAMPEDE_FLOOR_PER_BEAR = 4800.0f; /* in square pixels */

static void add_bears(BearsLevel *level, BearKind kind, int count)
{
    Group *const group = bears_level_add_group(level);
    group->kind = kind;
    group->count = count;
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

/* Adds one level of a built-in pack, going round and round it as `turn` rises from 0. */
static bool take_in_turn(const char *name, int turn, Levels *levels)
{
    Pack pack;
    Problem problem;
    const bool taken =
        pack_read(content_find("assets/levels/bears/%s.ini", name), &pack, &problem) &&
        pack_read_levels(&pack, &BEARS_LEVEL_FORMAT, turn % pack.count + 1, 1, levels, &problem);
    pack_free(&pack);
    return taken;
}

static void add_layout(BearsLevel *level, const BearsLevel *layout)
{
    assert(level->group_count + layout->group_count <= MAX_GROUPS && "raise MAX_GROUPS");
    assert(level->furniture_count + layout->furniture_count <= MAX_FURNITURE);
    level->decor = layout->decor;
    memcpy(level->groups + level->group_count, layout->groups,
           (size_t)layout->group_count * sizeof(Group));
    level->group_count += layout->group_count;
    memcpy(level->furniture + level->furniture_count, layout->furniture,
           (size_t)layout->furniture_count * sizeof(Furniture));
    level->furniture_count += layout->furniture_count;
}

/* The day of the week chooses the twist, and the date the layout and the seed. */
void bears_make_daily(const Setup *setup, Levels *levels)
{
    Levels parts = {0};
    if (take_in_turn("daily_twists", date_weekday(setup->date), &parts) &&
        take_in_turn("daily_layouts", date_number(setup->date), &parts)) {
        BearsLevel *const level = levels_add(levels, sizeof *level);
        memcpy(level, levels_at(&parts, 0), sizeof *level);
        add_layout(level, levels_at(&parts, 1));
        level->head.seed = (uint32_t)date_number(setup->date);
    }
    levels_free(&parts);
}
