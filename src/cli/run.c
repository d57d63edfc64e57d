#include "cli/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/edit.h"
#include "formats/replay_file.h"
#include "platform/assets.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/host.h"
#include "platform/input.h"
#include "platform/joysticks.h"
#include "platform/outside.h"
#include "platform/pads.h"
#include "platform/ruler.h"
#include "platform/screenshot.h"
#include "platform/system.h"

/* After this much of a frame, seeking and catching up wait, so that input is heard again soon. */
static const int64_t WORK_BUDGET_US = 30000;

static bool start_replay(App *app, const char *path, Problem *problem)
{
    TextBuffer file = {0};
    if (!file_read(path, MAX_REPLAY_FILE_SIZE, &file, problem)) {
        return false;
    }
    PlayOrder order;
    const bool read = play_order_from_replay(text_in(&file), &order, problem);
    text_free(&file);
    if (!read || !app_play(app, order, problem)) {
        return problem_in_file(problem, path);
    }
    text_copy(app->play.viewer.owner, sizeof app->play.viewer.owner, system_file_name(path));
    return true;
}

static bool start_first_screen(Run *run, Problem *problem)
{
    const Options *const options = &run->options;
    if (options->resume) {
        return app_resume_latest(run->app, problem);
    }
    if (options->edit_path != NULL) {
        return edit_start(run->app, options, problem);
    }
    if (options->replay_path != NULL) {
        return start_replay(run->app, options->replay_path, problem);
    }
    if (options->level_path != NULL) {
        run->level = (LevelWatch){.path = options->level_path, .order = options->order};
        return level_watch_start(&run->level, run->app, problem);
    }
    if (options->order.game == NULL) {
        app_go_to_title(run->app);
        return true;
    }
    return app_play(run->app, options->order, problem);
}

static bool open_devices(Run *run, Problem *problem)
{
    run->window =
        window_open(run->app->store.settings.window, run->app->output.fullscreen, problem);
    if (run->window == NULL) {
        return false;
    }
    run->audio = run->options.mute ? NULL : audio_open();
    app_draw(run->app, 0.0f);
    const bool shown = window_show(run->window, &run->app->output, problem);
    pads_open();
    system_quit_on_hangup();
    return shown;
}

bool run_start(Run *run, Problem *problem)
{
    const Options *const options = &run->options;
    Host host = host_make();
    host.outside = outside_disk();
    if (!options->headless) {
        host.disk = storage_disk(&run->storage);
    } else if (options->resume) {
        host.disk = (Disk){.context = &run->storage, .read = storage_disk(&run->storage).read};
    }
    run->app = app_create(host);
    run->app->output.frame.ruler = ruler_create();
    run->app->unattended = options->tick_limit > 0;
    run->app->xray = options->xray;
    run->app->output.fullscreen = run->app->output.fullscreen || options->fullscreen;
    return assets_check(problem) &&
           output_file_open(&run->record, OUTPUT_REPLAY, options, problem) &&
           output_file_open(&run->screenshot, OUTPUT_SCREENSHOT, options, problem) &&
           start_first_screen(run, problem) && (options->headless || open_devices(run, problem));
}

bool run_is_done(const Run *run)
{
    const Options *const options = &run->options;
    const bool ends_with_game = options->headless || options->replay_path != NULL;
    return run->app->quit || (options->tick_limit > 0 && run->ticks >= options->tick_limit) ||
           (ends_with_game && run->app->play.run.game != NULL && play_is_over(&run->app->play));
}

static bool needs_nobody(const Options *options)
{
    return options->headless || options->tick_limit > 0 || options->replay_path != NULL ||
           options->order.pilots[0].is_bot;
}

/* How fast time should pass, as a percentage. It stops while nobody can see the window, unless
 * the options asked for a run that needs nobody. */
static int speed_of(const Run *run)
{
    if (window_awaits_pictures(run->window)) {
        return 0;
    }
    return window_is_unseen(run->window) && !needs_nobody(&run->options) ? 0 : app_speed(run->app);
}

static void print_events(const Playthrough *game)
{
    for (int i = 0; i < game->events.count; i++) {
        const Event *const event = &game->events.items[i];
        const Point at = point_nearest(event->position);
        printf("tick=%d event=%s x=%d y=%d\n", game->tick, event->kind->name, at.x, at.y);
    }
    fflush(stdout); /* so that a program reading a pipe hears of them as they happen */
}

static void run_tick(Run *run)
{
    const Playthrough *const game = &run->app->play.run;
    const int tick_before = game->tick;
    const int64_t start_us = clock_now_us();
    app_tick(run->app);
    if (game->tick > tick_before) {
        stats_add_tick(&run->app->stats, clock_now_us() - start_us);
    }
    run->ticks += run->options.tick_limit > 0;
    if (run->options.events && game->tick == tick_before + 1) {
        print_events(game);
    }
    if (!run->options.headless) {
        level_watch_tick(&run->level, run->app);
    }
}

/* Saves the frame just drawn if the player asked for that, and tells them where. */
static void take_screenshot(Run *run)
{
    App *const app = run->app;
    if (!app->output.wants_screenshot) {
        return;
    }
    app->output.wants_screenshot = false;
    TextBuffer path = {0};
    TextBuffer png = {0};
    TextBuffer message = {0};
    Problem problem;
    const Date today = app->host.today(app->host.context);
    const bool saved = screenshot_take(&app->output.frame, &png, &problem) &&
                       storage_keep_screenshot(today, text_in(&png), &path, &problem);
    if (saved) {
        text_printf(&message, "Screenshot saved as %s", path.bytes);
    } else {
        text_printf(&message, "Could not save the screenshot (%s).", problem.cause);
    }
    banner_show(&app->banner, message.bytes, !saved);
    text_free(&message);
    text_free(&png);
    text_free(&path);
}

static void keep_placement(Run *run, bool is_closing)
{
    Store *const store = &run->app->store;
    if (window_was_placed(run->window, is_closing, &store->settings.window)) {
        store_save_settings(store);
    }
}

static bool show_frame(Run *run, Problem *problem)
{
    App *const app = run->app;
    app_draw(app, tick_clock_blend(run->clock));
    take_screenshot(run);
    return window_show(run->window, &app->output, problem) &&
           audio_play(run->audio, &app->output, problem);
}

/* The clock catches up only so far at a time, so a faster speed advances it several times. */
static int count_ticks_due(Run *run, int64_t elapsed_us)
{
    int due = 0;
    for (int speed = speed_of(run); speed > 0; speed -= FULL_SPEED) {
        due +=
            tick_clock_advance(&run->clock, elapsed_us * min_int(speed, FULL_SPEED) / FULL_SPEED);
    }
    return due;
}

static void work_until(Run *run, int ticks_due, int64_t deadline_us)
{
    bool has_time = true;
    while (has_time && app_work(run->app)) {
        has_time = clock_now_us() < deadline_us;
    }
    for (int tick = 0; tick < ticks_due && !run_is_done(run); tick++) {
        if (tick > 0 && clock_now_us() >= deadline_us) {
            return;
        }
        run_tick(run);
    }
}

/* A replay watched from the score screen is not a game played. Nor is the title's backdrop, or a
 * game that ran by itself in a window that nobody touched. */
static void keep_last_game(Run *run)
{
    const Play *const play = &run->app->play;
    const bool was_played = play->run.game != NULL && play->run.tick > 0 &&
                            (run->has_had_press || needs_nobody(&run->options)) &&
                            (!play->is_replay || run->options.replay_path != NULL);
    if (run->record.path != NULL && was_played) {
        text_free(&run->last_game);
        playthrough_write_replay(&play->run, &run->last_game);
    }
}

static void handle_event(Run *run, DeviceEvent event)
{
    const bool was_in_game = app_screen(run->app)->is_over_game;
    app_handle(run->app, event);
    const bool is_press = event.down || event.kind == DEVICE_FINGER_DOWN;
    if (is_press && !run->app->devices.alt_down) { /* Alt+F4 and Alt+Tab are the desktop's */
        run->has_had_press = true;
    }
    if (was_in_game && !app_screen(run->app)->is_over_game) {
        keep_last_game(run);
    }
}

bool run_frame(Run *run, int64_t *rest_us, Problem *problem)
{
    if (run->options.headless) {
        run_tick(run);
        *rest_us = 0;
        return true;
    }
    const int64_t elapsed_us = window_begin_frame_us(run->window);
    const int64_t start_us = clock_now_us();
    for (DeviceEvent event; input_poll(run->window, &event);) {
        handle_event(run, event);
    }
    keep_placement(run, false);
    work_until(run, count_ticks_due(run, elapsed_us), clock_now_us() + WORK_BUDGET_US);
    app_keep_saved(run->app, elapsed_us);
    const bool shown = show_frame(run, problem);
    stats_add_frame(&run->app->stats, clock_now_us() - start_us);
    *rest_us = window_end_frame_us(run->window);
    return shown;
}

void run_stop(Run *run)
{
    suspension_leave(&run->app->suspension);
    if (run->window != NULL) {
        keep_placement(run, true);
        joysticks_close();
        pads_close();
        audio_close(run->audio);
        window_close(run->window);
        run->audio = NULL;
        run->window = NULL;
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
    keep_last_game(run);
    if (run->last_game.size == 0) {
        fputs("bumper-bears: no game was played, so nothing was recorded\n", stderr);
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

bool run_report(Run *run, Problem *problem)
{
    const Options *const options = &run->options;
    Play *const play = run->app->play.run.game != NULL ? &run->app->play : &run->app->backdrop;
    if (options->headless || options->tick_limit > 0) {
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

bool run_save_is_held_up(Run *run)
{
    Store *const store = &run->app->store;
    Problem unused; /* run_free tries once more, and reports it */
    return (!store_flush(store, &unused) && store->is_held_up) ||
           suspension_is_writing(&run->app->suspension);
}

void run_free(Run *run)
{
    Problem problem;
    if (!store_flush(&run->app->store, &problem)) {
        fprintf(stderr, "bumper-bears: could not save (%s)\n", problem.cause);
    }
    app_close_screens(run->app);
    open_pack_close(&run->app->pack);
    if (open_pack_take_notice(&run->app->pack, &problem)) {
        fprintf(stderr, "bumper-bears: %s\n", problem.cause);
    }
    output_file_close(&run->record);
    output_file_close(&run->screenshot);
    text_free(&run->last_game);
    ruler_free(run->app->output.frame.ruler);
    app_free(run->app);
    options_free(&run->options);
}
