#include "games/bread/stage.h"

#include "core/memory.h"

static const char *const TUNES[BREAD_MUSIC_COUNT] = {
    [BREAD_DAY_MUSIC] = "picnic",
    [BREAD_NIGHT_MUSIC] = "picnic_night",
};

bool bread_open(const Setup *setup, Stage *opened, Problem *problem)
{
    (void)problem;
    BreadStage *const stage = memory_new(1, sizeof *stage);
    *stage = (BreadStage){.levels = setup->levels,
                          .first = setup->level - 1,
                          .path = setup_path(setup),
                          .players = setup->players,
                          .has_numbers = setup_has_numbers(setup)};
    setup_heading(stage->heading, sizeof stage->heading, setup, "");
    *opened = (Stage){.data = stage,
                      .state_size = sizeof(Bread),
                      .max_events = LAYOUT_CELLS,
                      .music = bread_tune(levels_at(&setup->levels, 0))};
    return true;
}

const BreadLevel *bread_level_now(const Bread *game, const BreadStage *stage)
{
    return levels_at(&stage->levels, game->level - stage->first);
}

int bread_level_number(const Bread *game, const BreadStage *stage)
{
    int number = stage->first + 1;
    for (int cleared = stage->first; cleared < game->level; cleared++) {
        number = stage->path != NULL ? mode_level_after(stage->path, number) : number + 1;
    }
    return number;
}

bool bread_is_on_last_level(const Bread *game, const BreadStage *stage)
{
    return game->level - stage->first == stage->levels.count - 1;
}

const char *bread_tune(const BreadLevel *level)
{
    return level->boss == RAIDER_NONE ? TUNES[level->music] : "boss";
}
