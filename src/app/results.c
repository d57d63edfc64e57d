#include "app/results.h"

#include "app/catalog.h"

bool results_count(const Play *play)
{
    const Setup *const setup = &play->run.recording.setup;
    return play->run.game != NULL && play->pilot == PILOT_PLAYER && !play->assisted &&
           setup->level_file.bytes == NULL && !setup->mode->is_unscored &&
           catalog_lecture_of(play->run.game) == 0;
}

static Record record_of(const App *app, Status status)
{
    const Setup *const setup = &app->play.run.recording.setup;
    Record record = {
        .level = setup->mode->chapter_count > 0 ? setup->level : NO_LEVEL,
        .stars = status.stars,
        .score = status.score,
        .game_speed = app->play.slowest_speed,
        .date = setup->mode->is_daily ? setup->date : app->host.today(app->host.context),
    };
    text_copy(record.game, sizeof record.game, app->play.run.game->id);
    text_copy(record.mode, sizeof record.mode, setup->mode->id);
    text_copy(record.name, sizeof record.name, app->store.settings.name);
    return record;
}

void results_record(App *app)
{
    Play *const play = &app->play;
    if (play->recorded) {
        return;
    }
    app->result_is_best = false;
    if (!results_count(play)) {
        return;
    }
    play->recorded = true;
    const Status status = playthrough_status(&play->run);
    app->result = record_of(app, status);
    const bool must_win = mode_has_stars(play->run.recording.setup.mode);
    if (must_win ? status.outcome == OUTCOME_WON : status.score > 0) {
        TextBuffer replay = {0};
        playthrough_write_replay(&play->run, &replay);
        app->result_is_best = store_add_result(&app->store, &app->result, text_in(&replay));
        text_free(&replay);
    }
}

static int stars_on(const App *app, const Game *game, const Mode *mode, int level)
{
    const Record *const best =
        progress_level(&app->store.progress, (RecordPlace){game->id, mode->id, ""}, level);
    return best != NULL ? best->stars : 0;
}

int results_stars(const App *app, const Mode *mode, int level)
{
    return stars_on(app, app->chosen_game, mode, level);
}

int results_total_stars(const App *app, const Game *game, const Mode *mode)
{
    int total = 0;
    for (int level = 1; mode->chapter_count > 0 && level <= mode->level_count; level++) {
        total += stars_on(app, game, mode, level);
    }
    return total;
}

bool results_unlock(const App *app, int level)
{
    for (int won = max_int(level - 2, 1); won <= level; won++) {
        if (progress_level(&app->store.progress,
                           (RecordPlace){app->chosen_game->id, app->chosen_mode->id, ""},
                           won) != NULL) {
            return true;
        }
    }
    return level == 1;
}
