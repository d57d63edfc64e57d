#include "cli/level_watch.h"

#include "app/catalog.h"
#include "cli/complaint.h"
#include "formats/import.h"
#include "platform/files.h"
#include "platform/system.h"

static const int TICKS_BETWEEN_LOOKS = 12;

/* Never 0, which stands for a file that cannot be read. */
static Hash hash_of(Text file)
{
    Hash hash = HASH_START;
    hash_bytes(&hash, file.bytes, file.size);
    return hash | 1;
}

static bool play_levels(const LevelWatch *watch, App *app, Text file, Problem *problem)
{
    PlayOrder order = watch->order;
    order.setup.level_file = file;
    return app_play(app, order, problem);
}

static void name_skipped_levels(const ImportedSet *set, App *app)
{
    TextBuffer sentence = {0};
    import_describe_skipped(set, &sentence);
    if (sentence.size > 0) {
        complain("%s", sentence.bytes);
        banner_show(&app->banner, sentence.bytes, false);
    }
    text_free(&sentence);
}

static bool play_text(const LevelWatch *watch, App *app, Text file, Problem *problem)
{
    const Game *const importing = import_find_game(file, GAMES, GAME_COUNT);
    if (importing == NULL) {
        return play_levels(watch, app, file, problem) || problem_in_file(problem, watch->path);
    }
    ImportedSet set;
    const bool played = import_set(importing, file, watch->path, &set, problem) &&
                        play_levels(watch, app, text_in(&set.pack), problem);
    if (played) {
        name_skipped_levels(&set, app);
    }
    import_free(&set);
    return played || problem_in_file(problem, watch->path);
}

bool level_watch_start(LevelWatch *watch, App *app, Problem *problem)
{
    TextBuffer file = {0};
    Text text = watch->order.setup.level_file;
    bool read = true;
    if (text.bytes == NULL) {
        read = file_read(watch->path, MAX_PACK_FILE_SIZE, &file, problem);
        text = text_in(&file);
    }
    const bool started = read && play_text(watch, app, text, problem);
    watch->tried = hash_of(text);
    text_free(&file);
    return started;
}

void level_watch_tick(LevelWatch *watch, App *app)
{
    const bool is_showing =
        app_screen(app)->is_over_game && !app->play.is_replay && app->play.level_file.bytes != NULL;
    watch->ticks = (watch->ticks + 1) % TICKS_BETWEEN_LOOKS;
    if (watch->path == NULL || watch->ticks != 0 || !is_showing) {
        return;
    }
    if (system_is_special_file(watch->path)) {
        return; /* a pipe can be read only once, and would keep the game waiting */
    }
    TextBuffer file = {0};
    Problem problem;
    const bool read = file_read(watch->path, MAX_PACK_FILE_SIZE, &file, &problem);
    const Hash now = read ? hash_of(text_in(&file)) : 0;
    /* An editor takes a moment to save, so the file must look the same twice running. */
    if (now != watch->tried && now == watch->seen) {
        watch->tried = now;
        watch->order.setup.level = app->play.run.recording.setup.level;
        const bool played = read && play_text(watch, app, text_in(&file), &problem);
        banner_show(&app->banner, played ? "Level reloaded" : problem.cause, !played);
    }
    watch->seen = now;
    text_free(&file);
}
