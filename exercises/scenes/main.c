/* lecture-scene NAME PROGRAM [OPTION...] plays an exercise's scene, and asks PROGRAM for the
 * student's answers. The script beside this file, `play`, builds both and runs them. */
#include <limits.h>
#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/output_file.h"
#include "core/tick_clock.h"
#include "host/commands.h"
#include "platform/assets.h"
#include "platform/input.h"
#include "platform/screenshot.h"
#include "platform/sdl_memory.h"
#include "platform/wait.h"
#include "trial_draw.h"

enum {
    HEADLESS_TICKS = 1200, /* long enough for each scene to show all that it has */
    SLOWING = 6,
    EXIT_BAD_USAGE = 2,
};

typedef struct {
    Job job;
    const char *program;
    Options options;
    Trial trial;
    Output output;
    TickClock clock;
    bool held[KEY_COUNT];
    bool is_paused, is_slow, has_quit;
} Show;

static bool read_arguments(Show *show, int argc, char *argv[], Problem *problem)
{
    Typed typed = {0};
    if (argc < 3 || job_named(argv[1]) == JOB_COUNT) {
        return problem_set(problem, 0, "name an exercise: scripts/exercise --play NAME");
    }
    if (!arguments_split(argc - 2, argv + 2, typed, problem)) {
        return false;
    }
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (typed[option] != NULL && option != OPTION_HEADLESS && option != OPTION_TICKS &&
            option != OPTION_SCREENSHOT) {
            return problem_set(problem, 0, "a scene has no --%s", option_name(option));
        }
    }
    const char *const ticks = typed[OPTION_TICKS];
    int64_t limit = typed[OPTION_HEADLESS] != NULL ? HEADLESS_TICKS : 0;
    if (ticks != NULL && !text_to_integer(ticks, 1, INT_MAX / MAX_BALLS, &limit)) {
        return problem_set(problem, 0, "--ticks must be a whole number from 1 to %d, not '%s'",
                           INT_MAX / MAX_BALLS, ticks);
    }
    show->job = job_named(argv[1]);
    show->program = argv[2];
    show->options = (Options){.headless = typed[OPTION_HEADLESS] != NULL,
                              .tick_limit = (int)limit,
                              .screenshot_path = typed[OPTION_SCREENSHOT]};
    return true;
}

/* A window with no --ticks stays open after a fault, to show it. */
static bool is_done(const Show *show)
{
    const Calls *const calls = &show->trial.calls;
    const int limit = show->options.tick_limit;
    return show->has_quit || (limit > 0 && (calls->tick >= limit || calls->fault != NULL));
}

static void run_tick(Show *show)
{
    const bool *const held = show->held;
    trial_step(&show->trial,
               (Point){held[KEY_RIGHT] - held[KEY_LEFT], held[KEY_DOWN] - held[KEY_UP]});
}

static bool handle_event(Show *show, DeviceEvent event, Problem *problem)
{
    if (event.kind == DEVICE_KEY && event.code < KEY_COUNT) {
        show->held[event.code] = event.down;
    }
    show->has_quit = show->has_quit || event.kind == DEVICE_QUIT || show->held[KEY_ESCAPE];
    switch (command_of(event)) {
    case COMMAND_PAUSE:
    case COMMAND_HOLD:
        show->is_paused = !show->is_paused;
        break;
    case COMMAND_STEP:
        show->is_paused = true;
        run_tick(show);
        break;
    case COMMAND_SLOW:
        show->is_slow = !show->is_slow;
        break;
    case COMMAND_FULLSCREEN:
        show->output.fullscreen = !show->output.fullscreen;
        break;
    case COMMAND_RETRY:
        trial_stop(&show->trial);
        return trial_start(&show->trial, show->job, show->program, problem);
    default:
        break;
    }
    return true;
}

static bool run_frame(Show *show, Window *window, Problem *problem)
{
    const int64_t elapsed_us = window_begin_frame_us(window) / (show->is_slow ? SLOWING : 1);
    for (DeviceEvent event; input_poll(window, &event);) {
        if (!handle_event(show, event, problem)) {
            return false;
        }
    }
    const int due = tick_clock_advance(&show->clock, show->is_paused ? 0 : elapsed_us);
    for (int tick = 0; tick < due && !is_done(show); tick++) {
        run_tick(show);
    }
    trial_draw(&show->trial, show->is_paused, show->is_slow, &show->output.frame);
    return window_show(window, &show->output, problem);
}

static bool run(Show *show, Problem *problem)
{
    if (show->options.headless) {
        while (!is_done(show)) {
            run_tick(show);
        }
        return true;
    }
    Window *const window = window_open((Placement){0}, false, problem);
    if (window == NULL) {
        return false;
    }
    bool well = true;
    while (well && !is_done(show)) {
        well = run_frame(show, window, problem);
        wait_us(window_end_frame_us(window));
    }
    window_close(window);
    return well;
}

static bool write_screenshot(Show *show, const OutputFile *file, Problem *problem)
{
    TextBuffer png = {0};
    trial_draw(&show->trial, show->is_paused, show->is_slow, &show->output.frame);
    const bool written = screenshot_take(&show->output.frame, &png, problem) &&
                         output_file_write(file, text_in(&png), problem);
    text_free(&png);
    return written;
}

/* Fails if the student's function did not return. */
static bool report(const Trial *trial, Problem *problem)
{
    const Calls *const calls = &trial->calls;
    const Call *const wrong = &calls->first_wrong;
    if (calls->wrong_count > 0) {
        printf("On tick %d, %s returned %s, not %s.\n", wrong->tick,
               job_call_words(&wrong->question).text,
               job_answer_words(calls->job, wrong->yours).text,
               job_answer_words(calls->job, wrong->right).text);
    }
    printf("exercise=%s ticks=%d calls=%d wrong=%d ticks_apart=%d\n", job_name(calls->job),
           calls->tick, calls->count, calls->wrong_count, trial->ticks_apart);
    fflush(stdout);
    if (calls->fault != NULL) {
        *problem = trial_fault(trial);
    }
    return calls->fault == NULL;
}

int main(int argc, char *argv[])
{
    sdl_memory_guard();
    Show show = {0};
    OutputFile screenshot = {0};
    Problem problem;
    if (!read_arguments(&show, argc, argv, &problem)) {
        fprintf(stderr, "exercise: %s\n", problem.cause);
        return EXIT_BAD_USAGE;
    }
    const bool well = assets_check(&problem) &&
                      output_file_open(&screenshot, OUTPUT_SCREENSHOT, &show.options, &problem) &&
                      trial_start(&show.trial, show.job, show.program, &problem) &&
                      run(&show, &problem) &&
                      (screenshot.path == NULL || write_screenshot(&show, &screenshot, &problem)) &&
                      report(&show.trial, &problem);
    if (!well) {
        fprintf(stderr, "exercise: %s\n", problem.cause);
    }
    trial_stop(&show.trial);
    output_file_close(&screenshot);
    draw_list_free(&show.output.frame);
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
