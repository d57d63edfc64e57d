#include "formats/any_pack.h"

#include <limits.h>
#include <stdlib.h>

#include "core/memory.h"
#include "formats/import.h"

/* How well a lone level suits a game. Below these, it is the line of the first mistake. */
enum {
    FIT_UNFINISHED = INT_MAX - 1,
    FIT_PLAYABLE = INT_MAX,
};

static int fit_of(const Pack *lone, const Game *game, Problem *problem)
{
    const LevelFormat *const format = game->level_format;
    void *const level = memory_new(1, format->size);
    Flaw flaw;
    int fit = FIT_UNFINISHED;
    if (!pack_read_unfinished_level(lone, format, 1, level, problem)) {
        fit = problem->line;
    } else if (level_check(format, level, &flaw)) {
        fit = FIT_PLAYABLE;
    }
    free(level);
    return fit;
}

/* If it suits no game, the mistake is the one found by the game that read furthest. */
static bool guess_game(PackRequest request, AnyPack *any, Problem *problem)
{
    int best_fit = -1;
    for (int i = 0; i < request.game_count; i++) {
        const Game *const game = request.games[i];
        Problem mistake = {0};
        const int fit = game->level_format != NULL ? fit_of(&any->pack, game, &mistake) : -1;
        const bool is_likely = game == request.likely;
        if (fit > best_fit || (is_likely && fit == best_fit)) {
            best_fit = fit;
            any->game = game;
            *problem = mistake;
        }
    }
    return best_fit >= FIT_UNFINISHED;
}

static bool find_named_game(PackRequest request, AnyPack *any)
{
    for (int i = 0; i < request.game_count; i++) {
        const Game *const game = request.games[i];
        if (game->level_format != NULL && text_matches(game->id, any->pack.head.game)) {
            any->game = game;
        }
    }
    return any->game != NULL;
}

static bool read_foreign(Text file, PackRequest request, AnyPack *any, Problem *problem)
{
    ImportedSet set;
    const bool read = request.is_glance
                          ? import_glance(any->game, file, request.path, &set, problem)
                          : import_set(any->game, file, request.path, &set, problem);
    any->level_count = set.playable_count;
    if (read) {
        text_append(&any->text, text_in(&set.pack));
        import_describe_skipped(&set, &any->skipped);
    }
    import_free(&set);
    return read && pack_read(text_in(&any->text), &any->pack, problem);
}

bool any_pack_read(Text file, PackRequest request, AnyPack *any, Problem *problem)
{
    *any = (AnyPack){0};
    if (!pack_fits(file, problem)) {
        return false;
    }
    any->game = import_find_game(file, request.games, request.game_count);
    any->is_foreign = any->game != NULL;
    if (any->is_foreign) {
        return read_foreign(file, request, any, problem);
    }
    text_append(&any->text, file);
    const bool read = pack_read_unfinished(text_in(&any->text), &any->pack, problem);
    any->level_count = any->pack.count;
    if (any->pack.is_lone_level) {
        return guess_game(request, any, problem);
    }
    const bool is_known = find_named_game(request, any);
    return read && (is_known ||
                    problem_set(problem, 0, "there is no game called '%s'", any->pack.head.game));
}

void any_pack_free(AnyPack *any)
{
    pack_free(&any->pack);
    text_free(&any->text);
    text_free(&any->skipped);
}

bool any_pack_proofread(const AnyPack *any, Problem *problem)
{
    const LevelFormat *const format = any->game->level_format;
    void *const level = memory_new(1, format->size);
    bool read = true;
    for (int number = 1; read && number <= any->pack.count; number++) {
        read = pack_read_unfinished_level(&any->pack, format, number, level, problem);
    }
    free(level);
    return read;
}

static bool holds_one_level(Text file)
{
    Pack pack;
    Problem unused;
    const bool holds_one = pack_read(file, &pack, &unused) && pack.count == 1;
    pack_free(&pack);
    return holds_one;
}

void pack_wrap_level(const Game *game, Text level, const char *id, TextBuffer *file)
{
    LevelHead *const read = memory_new(1, game->level_format->size);
    Problem unused;
    level_read_unfinished(game->level_format, level, read, &unused);
    PackHead head = {0};
    text_copy(head.game, sizeof head.game, game->id);
    text_copy(head.id, sizeof head.id, id);
    text_copy(head.title, sizeof head.title, read->name[0] != '\0' ? read->name : "Untitled");
    pack_write_head(&head, file);
    text_append(file, text_of("\n"));
    const size_t head_size = file->size;
    text_append(file, level);
    if (!holds_one_level(text_in(file))) { /* by itself, a level need not start with [level] */
        file->size = head_size;
        level_write(game->level_format, read, file);
    }
    free(read);
}
