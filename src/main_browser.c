/* The browser's main.c. A page freezes if it waits, so `main` only starts the game, and
 * web/main.js calls for each frame when the screen is ready for one. */
#include <stdlib.h>

#include "cli/command_line.h"
#include "cli/complaint.h"
#include "cli/report.h"
#include "cli/run.h"
#include "platform/page.h"
#include "platform/sdl_memory.h"

typedef enum {
    FRAME_SHOWN,
    FRAME_AWAITS_PICTURES,
    FRAME_FAILED,
} FrameResult;

FrameResult browser_frame(void);
void browser_fullscreen_changed(void);
void browser_expect_fingers(void);
const char *browser_screen(void);
int browser_tick(void);

static Run run;

static bool play_to_end(Problem *problem)
{
    bool well = true;
    for (int64_t rest_us = 0; well && !run_is_done(&run);) {
        well = run_frame(&run, &rest_us, problem);
    }
    return well && report_write(&run, problem);
}

int main(int argc, char *argv[])
{
    sdl_memory_guard();
    int exit_status = EXIT_SUCCESS;
    if (!command_line_read(argc, argv, &run.options, &exit_status)) {
        return exit_status;
    }
    Problem problem;
    if (!run_start(&run, &problem) || (run.options.headless && !play_to_end(&problem))) {
        complain("%s", problem.cause);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

FrameResult browser_frame(void)
{
    Problem problem;
    int64_t rest_us = 0;
    if (!run_frame(&run, &rest_us, &problem)) {
        complain("%s", problem.cause);
        return FRAME_FAILED;
    }
    return window_awaits_pictures(run.window) ? FRAME_AWAITS_PICTURES : FRAME_SHOWN;
}

void browser_expect_fingers(void)
{
    run.app->devices.in_use = USING_FINGERS;
}

void browser_fullscreen_changed(void)
{
    run.app->output.fullscreen = page_is_fullscreen();
}

/* These two tell the tests where the game has got to. */
const char *browser_screen(void)
{
    return app_screen(run.app)->name;
}

int browser_tick(void)
{
    return run.app->play.run.tick;
}
