#include "cli/first_screen.h"

#include "cli/edit.h"
#include "formats/replay_file.h"
#include "platform/files.h"
#include "platform/system.h"

static bool start_replay(App *app, const char *path, Problem *problem)
{
    TextBuffer file = {0};
    if (!file_read(path, MAX_REPLAY_FILE_SIZE, &file, problem)) {
        return false;
    }
    const bool is_playing = app_watch(app, text_in(&file), system_file_name(path), problem);
    text_free(&file);
    return is_playing || problem_in_file(problem, path);
}

bool first_screen_open(App *app, const Options *options, LevelWatch *level, Problem *problem)
{
    if (options->resume) {
        return app_resume_latest(app, problem);
    }
    if (options->edit_path != NULL) {
        return edit_start(app, options, problem);
    }
    if (options->replay_path != NULL) {
        return start_replay(app, options->replay_path, problem);
    }
    if (options->level_path != NULL) {
        *level = (LevelWatch){.path = options->level_path, .order = options->order};
        return level_watch_start(level, app, problem);
    }
    if (options->order.game == NULL) {
        app_go_to_title(app);
        return true;
    }
    return app_play(app, options->order, problem);
}
