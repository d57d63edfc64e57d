#include "cli/edit.h"

#include "core/scalar.h"
#include "edit/draft.h"

static bool is_missing(const App *app, const char *path)
{
    const Disk outside = app->host.outside;
    TextBuffer start = {0};
    Problem unused;
    const DiskResult result = outside.read(outside.context, path, 0, &start, &unused);
    text_free(&start);
    return result == DISK_MISSING;
}

static bool make_file(const App *app, const Options *options, Problem *problem)
{
    const Game *const game = options->order.game;
    if (game == NULL || options->edit_level > 1) {
        return problem_set(problem, 0,
                           "%s: there is no such file; to make it, give only --game NAME",
                           options->edit_path);
    }
    if (game->kit == NULL) {
        return problem_set(problem, 0, "%s has no editor", game->title);
    }
    TextBuffer text = {0};
    draft_write_blank(game, NULL, &text);
    const bool made =
        open_pack_make_file(&app->shelf, options->edit_path, game, text_in(&text), problem);
    text_free(&text);
    return made;
}

static bool check_choice(const OpenPack *open, int level, Problem *problem)
{
    if (open->game->kit == NULL) {
        return problem_set(problem, 0, "%s has no editor", open->game->title);
    }
    return level <= open_pack_count(open) ||
           problem_set(problem, 0, "there is no level %d; the last is %d", level,
                       open_pack_count(open));
}

bool edit_start(App *app, const Options *options, Problem *problem)
{
    const char *const path = options->edit_path;
    OpenPack *const open = &app->pack;
    const bool is_new = is_missing(app, path);
    if ((is_new && !make_file(app, options, problem)) ||
        !open_pack_outside(open, &app->shelf, path, options->order.game, problem)) {
        return false;
    }
    if (!check_choice(open, options->edit_level, problem)) {
        return problem_in_file(problem, path);
    }
    app_go_to_title(app);
    app_open(app, SCREEN_PACK, (Subject){.game = open->game});
    if (is_new || open->pack.is_lone_level || options->edit_level > 0) {
        const int index = max_int(options->edit_level - 1, 0);
        app_open(app, SCREEN_EDITOR, (Subject){.game = open->game, .number = index});
    }
    return true;
}
