#include "support/level_checks.h"

#include <string.h>

#include "formats/load.h"
#include "support/check.h"

void check_level_refused(const LevelFormat *format, Mistake mistake)
{
    Levels levels = {0};
    Problem problem = {0};
    if (level_read(format, text_of(mistake.text), level_add(format, &levels), &problem) ||
        problem.line != mistake.line || strstr(problem.cause, mistake.cause) == NULL) {
        fail_msg("expected line %d, '%s', but got line %d, '%s'", mistake.line, mistake.cause,
                 problem.line, problem.cause);
    }
    levels_free(&levels);
}

void check_level_comes_back(const LevelFormat *format, const void *level)
{
    TextBuffer file = {0};
    level_write(format, level, &file);
    Levels again = {0};
    Problem problem = {0};
    if (!level_read(format, text_in(&file), level_add(format, &again), &problem)) {
        fail_msg("line %d: %s, in\n%s", problem.line, problem.cause, file.bytes);
    }
    assert_memory_equal(levels_at(&again, 0), level, format->size);
    levels_free(&again);
    text_free(&file);
}

int check_built_in_levels_come_back(const Game *game)
{
    int count = 0;
    for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
        for (int number = 1; number <= max_int(mode->level_count, 1); number++) {
            Setup setup = {.mode = mode, .level = number, .one_level = true, .date = {2027, 1, 1}};
            Problem problem;
            assert_true(setup_load_levels(&setup, game, &problem));
            check_level_comes_back(game->level_format, levels_at(&setup.levels, 0));
            levels_free(&setup.levels);
            count++;
        }
    }
    return count;
}
