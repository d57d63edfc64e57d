#include "formats/load.h"

#include <string.h>

#include "formats/pack.h"
#include "sim/content.h"

static bool read_in_order(const Pack *pack, const LevelFormat *format, Setup *setup,
                          Problem *problem)
{
    const Mode *const path = setup->mode->path;
    if (path == NULL || setup->level_file.bytes != NULL || !setup_goes_on(setup)) {
        const int count = setup_goes_on(setup) ? MAX_PACK_LEVELS : 1;
        return pack_read_levels(pack, format, setup->level, count, &setup->levels, problem);
    }
    for (int level = setup->level; level != 0; level = mode_level_after(path, level)) {
        if (!pack_read_levels(pack, format, level, 1, &setup->levels, problem)) {
            return false;
        }
    }
    return true;
}

static bool read_from_pack(Text file, const Game *game, Setup *setup, Problem *problem)
{
    Pack pack;
    bool read = pack_read(file, &pack, problem);
    if (read && !pack.is_lone_level && !text_matches(pack.head.game, game->id)) {
        read = problem_set(problem, 0, "this pack is for '%s', not %s", pack.head.game, game->id);
    }
    if (read && setup->level_file.bytes != NULL) {
        pack_id(&pack, setup->pack);
    }
    read = read && read_in_order(&pack, game->level_format, setup, problem);
    pack_free(&pack);
    return read;
}

static bool make_by_rule(const Game *game, Setup *setup, Problem *problem)
{
    setup->mode->make_levels(setup, &setup->levels);
    Flaw flaw;
    for (int i = 0; i < setup->levels.count; i++) {
        if (!level_check(game->level_format, levels_at(&setup->levels, i), &flaw)) {
            return problem_set(problem, 0, "%s made a level that cannot be played: %s",
                               setup->mode->title, flaw.problem.cause);
        }
    }
    return setup->levels.count > 0 ||
           problem_set(problem, 0, "%s made no level", setup->mode->title);
}

static bool read_built_in(const Game *game, Setup *setup, Problem *problem)
{
    const Mode *const mode = setup->mode;
    const Text file = content_find("assets/levels/%s.ini", mode->pack != NULL ? mode->pack : "");
    if (file.bytes == NULL) {
        return problem_set(problem, 0, "the mode '%s' needs .make_levels, or a .pack that is in %s",
                           mode->id, "assets/levels");
    }
    return read_from_pack(file, game, setup, problem) || problem_in_file(problem, mode->pack);
}

static bool find_levels(Setup *setup, const Game *game, Problem *problem)
{
    if (setup->level_file.bytes != NULL) {
        return read_from_pack(setup->level_file, game, setup, problem);
    }
    return setup->mode->make_levels != NULL ? make_by_rule(game, setup, problem)
                                            : read_built_in(game, setup, problem);
}

bool setup_load_levels(Setup *setup, const Game *game, Problem *problem)
{
    *setup = setup_with_defaults(*setup);
    setup->levels = (Levels){0};
    if (game->level_format == NULL) {
        return setup->level_file.bytes == NULL ||
               problem_set(problem, 0, "%s has no level files", game->title);
    }
    if (find_levels(setup, game, problem)) {
        return true;
    }
    levels_free(&setup->levels);
    return false;
}

bool playthrough_load(Playthrough *run, const Game *game, Setup setup, Problem *problem)
{
    if (setup.levels.count > 0) {
        return playthrough_open(run, game, setup, problem);
    }
    const bool opened =
        setup_load_levels(&setup, game, problem) && playthrough_open(run, game, setup, problem);
    levels_free(&setup.levels);
    return opened;
}

/* Compared as text, since equal structs may differ in their padding. */
static bool is_same_level(const LevelFormat *format, const void *a, const void *b)
{
    TextBuffer text_a = {0};
    TextBuffer text_b = {0};
    level_write(format, a, &text_a);
    level_write(format, b, &text_b);
    const bool is_same = strcmp(text_a.bytes, text_b.bytes) == 0;
    text_free(&text_a);
    text_free(&text_b);
    return is_same;
}

bool playthrough_has_current_levels(const Playthrough *run)
{
    const Levels *const held = &run->recording.setup.levels;
    Setup now = run->recording.setup;
    Problem unused;
    bool is_same = setup_load_levels(&now, run->game, &unused) && now.levels.count == held->count;
    for (int i = 0; is_same && i < held->count; i++) {
        is_same =
            is_same_level(run->game->level_format, levels_at(held, i), levels_at(&now.levels, i));
    }
    levels_free(&now.levels);
    return is_same;
}
