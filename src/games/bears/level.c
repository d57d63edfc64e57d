#include "games/bears/level.h"

#include "sim/keyfile.h"

static const int FORMAT = 1;
static const Box ROOM = {24, 96, 1232, 600};

typedef struct {
    BearsLevel *level;
    int section_line;
    int stars_line;
} Reading;

static bool read_level_entry(Reading *reading, const Entry *entry)
{
    BearsLevel *const level = reading->level;
    if (entry_is(entry, "format")) {
        return entry_format(entry, FORMAT);
    }
    if (entry_is(entry, "name")) {
        return entry_text(entry, level->name, sizeof level->name);
    }
    if (entry_is(entry, "hint")) {
        return entry_text(entry, level->hint, sizeof level->hint);
    }
    if (entry_is(entry, "seed")) {
        return entry_seed(entry, &level->seed);
    }
    if (entry_is(entry, "pots")) {
        return entry_int(entry, 1, 9, &level->pots);
    }
    if (entry_is(entry, "bear size")) {
        return entry_int(entry, 16, 96, &level->bear_size);
    }
    if (entry_is(entry, "stars")) {
        reading->stars_line = entry->line;
        return entry_ints(entry, 1, MAX_LEVEL_BEARS, level->catches_for_star, MAX_STARS);
    }
    return entry_unknown(entry);
}

static bool read_group_entry(Reading *reading, const Entry *entry)
{
    BearsLevel *const level = reading->level;
    if (entry->section_line != reading->section_line) {
        if (level->group_count == MAX_GROUPS) {
            return entry_refuse(entry, "a level has at most %d [bears] sections", MAX_GROUPS);
        }
        reading->section_line = entry->section_line;
        level->groups[level->group_count++] = (Group){1, ROOM, 1.4f, 2.8f};
    }
    Group *const group = &level->groups[level->group_count - 1];
    if (entry_is(entry, "count")) {
        return entry_int(entry, 1, MAX_LEVEL_BEARS, &group->count);
    }
    return entry_unknown(entry);
}

static bool read_entry(void *target, const Entry *entry)
{
    if (entry_in(entry, "bears")) {
        return read_group_entry(target, entry);
    }
    return entry_in(entry, "level") ? read_level_entry(target, entry) : entry_unknown(entry);
}

int bears_level_population(const BearsLevel *level)
{
    int population = 0;
    for (int i = 0; i < level->group_count; i++) {
        population += level->groups[i].count;
    }
    return population;
}

bool bears_level_read(Text file, BearsLevel *level, Problem *problem)
{
    *level = (BearsLevel){.name = "Untitled", .seed = 1, .room = ROOM, .pots = 3, .bear_size = 44};
    Reading reading = {.level = level};
    if (!keyfile_read(file, read_entry, &reading, problem)) {
        return false;
    }
    const int population = bears_level_population(level);
    const int *const stars = level->catches_for_star;
    if (population < 1 || population > MAX_LEVEL_BEARS) {
        return problem_set(problem, 0, "a level needs 1 to %d [bears]", MAX_LEVEL_BEARS);
    }
    if (stars[0] < 1 || stars[0] > stars[1] || stars[1] > stars[2] || stars[2] > population) {
        return problem_set(problem, reading.stars_line,
                           "stars must be three rising catches, of at most %d bears", population);
    }
    return true;
}
