/* The options, then the loop: read the devices, run the ticks that are due, draw, sleep. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/run.h"
#include "platform/audio.h"
#include "platform/clock.h"
#include "platform/input.h"
#include "platform/pads.h"
#include "platform/system.h"

static const int EXIT_BAD_USAGE = 2;

static bool loop_in_window(Run *run, Problem *problem)
{
    App *const app = run->app;
    Window *const window = window_open(app->output.fullscreen, problem);
    if (window == NULL) {
        return false;
    }
    Audio *const audio = run->options.mute ? NULL : audio_open();
    TickClock clock = {0};
    app_draw(app, 0.0f);
    bool well = window_show(window, &app->output, problem);
    pads_open();
    while (well && !run_is_done(run)) {
        const int64_t elapsed_us = window_wait_for_frame_us(window);
        const int64_t start_us = clock_now_us();
        for (DeviceEvent event; input_poll(window, &event);) {
            app_handle(app, event);
        }
        const int speed = run_speed(run, window_is_unseen(window));
        const int ticks_due = tick_clock_advance(&clock, elapsed_us * speed / FULL_SPEED);
        for (int tick = 0; tick < ticks_due && !run_is_done(run); tick++) {
            run_tick(run);
        }
        app_draw(app, tick_clock_blend(clock));
        run_take_screenshot(run);
        well =
            window_show(window, &app->output, problem) && audio_play(audio, &app->output, problem);
        stats_add_frame(&app->stats, clock_now_us() - start_us);
    }
    pads_close();
    audio_close(audio);
    window_close(window);
    return well;
}

static bool play(Run *run, Problem *problem)
{
    if (!run_start(run, problem)) {
        return false;
    }
    if (run->options.headless) {
        while (!run_is_done(run)) {
            run_tick(run);
        }
    } else if (!loop_in_window(run, problem)) {
        return false;
    }
    return run_finish(run, problem);
}

int main(int argc, char *argv[])
{
    Run run = {0};
    Problem problem;
    if (!options_parse(argc, argv, &run.options, &problem)) {
        fprintf(stderr, "bumper-bears: %s (see --help)\n", problem.cause);
        return EXIT_BAD_USAGE;
    }
    if (run.options.help || run.options.version) {
        fputs(run.options.help ? ARGUMENTS_HELP : "bumper-bears " BUMPER_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    const bool well = play(&run, &problem);
    run_free(&run);
    if (!well) {
        fprintf(stderr, "bumper-bears: %s\n", problem.cause);
        if (argc == 1 && !system_has_terminal()) {
            window_alert(problem.cause);
        }
    }
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
