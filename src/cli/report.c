#include "cli/report.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/complaint.h"
#include "formats/replay_file.h"
#include "platform/screenshot.h"

void report_events(const Playthrough *game)
{
    for (int i = 0; i < game->events.count; i++) {
        const Event *const event = &game->events.items[i];
        const Point at = point_nearest(event->position);
        printf("tick=%d event=%s x=%d y=%d\n", game->tick, event->kind->name, at.x, at.y);
    }
    fflush(stdout); /* so that a program reading a pipe hears of them as they happen */
}

/* A replay watched from the score screen is not a game played. Nor is the title's backdrop, or a
 * game that ran by itself in a window that nobody touched. */
void report_keep_game(Run *run)
{
    const Play *const play = &run->app->play;
    const bool was_played = play->run.game != NULL && play->run.tick > 0 &&
                            (run->has_had_press || options_need_nobody(&run->options)) &&
                            (!play->is_replay || run->options.replay_path != NULL);
    if (run->record.path != NULL && was_played) {
        text_free(&run->last_game);
        playthrough_write_replay(&play->run, &run->last_game);
    }
}

static void print_summary(const Playthrough *game)
{
    const Status status = playthrough_status(game);
    printf("game=%s seed=%" PRIu32 " ticks=%d score=%d outcome=%s hash=%016" PRIx64 "\n",
           game_name(game->game, &game->recording.setup), game->recording.setup.seed, game->tick,
           status.score, outcome_name(status.outcome), playthrough_hash(game));
}

static bool write_replay(Run *run, Problem *problem)
{
    report_keep_game(run);
    if (run->last_game.size == 0) {
        complain("no game was played, so nothing was recorded");
        return true;
    }
    return output_file_write(&run->record, text_in(&run->last_game), problem);
}

static bool write_screenshot(Run *run, Problem *problem)
{
    app_draw(run->app, 1.0f);
    TextBuffer png = {0};
    const bool written = screenshot_take(&run->app->output.frame, &png, problem) &&
                         output_file_write(&run->screenshot, text_in(&png), problem);
    text_free(&png);
    return written;
}

bool report_write(Run *run, Problem *problem)
{
    const Options *const options = &run->options;
    Play *const play = run->app->play.run.game != NULL ? &run->app->play : &run->app->backdrop;
    if (options->edit_path == NULL && (options->headless || options->tick_limit > 0)) {
        print_summary(&play->run);
    }
    if (options->record_path != NULL && !write_replay(run, problem)) {
        return false;
    }
    if (options->screenshot_path != NULL && !write_screenshot(run, problem)) {
        return false;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return problem_set(problem, 0, "cannot write to standard output");
    }
    return play_check_replay(play, problem) || problem_in_file(problem, options->replay_path);
}
