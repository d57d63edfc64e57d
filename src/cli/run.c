#include "cli/run.h"

#include "cli/complaint.h"
#include "cli/first_screen.h"
#include "cli/report.h"
#include "platform/assets.h"
#include "platform/clock.h"
#include "platform/host.h"
#include "platform/input.h"
#include "platform/joysticks.h"
#include "platform/outside.h"
#include "platform/pads.h"
#include "platform/ruler.h"
#include "platform/screenshot.h"
#include "platform/system.h"
#include "platform/threads.h"

/* A seek, or other work that can wait, leaves the rest of a sixtieth of a second for drawing. */
static const int64_t WORK_BUDGET_US = 8000;

/* Late ticks are worth a dropped frame, but no more, so that input is heard again soon. */
static const int64_t CATCH_UP_BUDGET_US = 30000;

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
    host.browser = options->headless ? NULL : host.browser; /* there is no page to hear from */
    host.outside = outside_disk();
    if (!options->headless) {
        host.disk = storage_disk(&run->storage);
        host.start_task = threads_starter();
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
           first_screen_open(run->app, options, &run->level, problem) &&
           (options->headless || open_devices(run, problem));
}

bool run_is_done(const Run *run)
{
    const Options *const options = &run->options;
    const bool ends_with_game = options->headless || options->replay_path != NULL;
    return run->app->quit || (options->tick_limit > 0 && run->ticks >= options->tick_limit) ||
           (ends_with_game && run->app->play.run.game != NULL && play_is_over(&run->app->play));
}

/* How fast time should pass, as a percentage. It stops while nobody can see the window, unless
 * the options asked for a run that needs nobody. */
static int speed_of(const Run *run)
{
    if (window_awaits_pictures(run->window)) {
        return 0;
    }
    return window_is_unseen(run->window) && !options_need_nobody(&run->options)
               ? 0
               : app_speed(run->app);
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
        report_events(game);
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

static void work_until(Run *run, int64_t deadline_us)
{
    bool has_time = true;
    while (has_time && app_work(run->app)) {
        has_time = clock_now_us() < deadline_us;
    }
}

static void tick_until(Run *run, int ticks_due, int64_t deadline_us)
{
    for (int tick = 0; tick < ticks_due && !run_is_done(run); tick++) {
        if (tick > 0 && clock_now_us() >= deadline_us) {
            return;
        }
        run_tick(run);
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
        report_keep_game(run);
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
    const int ticks_due = count_ticks_due(run, elapsed_us);
    work_until(run, start_us + WORK_BUDGET_US);
    tick_until(run, ticks_due, start_us + CATCH_UP_BUDGET_US);
    app_keep_saved(run->app, elapsed_us);
    const bool shown = show_frame(run, problem);
    stats_add_frame(&run->app->stats, clock_now_us() - start_us);
    *rest_us = window_end_frame_us(run->window);
    return shown;
}

bool run_is_loading(const Run *run)
{
    return run->window != NULL && window_is_loading(run->window);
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

bool run_is_saving(Run *run)
{
    suspension_save_results(&run->app->suspension, 0);
    return store_is_saving(&run->app->store);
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
        complain("could not save (%s)", problem.cause);
    }
    app_close_screens(run->app);
    open_pack_close(&run->app->pack);
    if (open_pack_take_notice(&run->app->pack, &problem)) {
        complain("%s", problem.cause);
    }
    output_file_close(&run->record);
    output_file_close(&run->screenshot);
    text_free(&run->last_game);
    ruler_free(run->app->output.frame.ruler);
    app_free(run->app);
    options_free(&run->options);
}
