/* Start, one frame after another, stop. This is the only file that waits. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/run.h"
#include "platform/system.h"
#include "platform/wait.h"

static const int EXIT_BAD_USAGE = 2;
static const int SAVE_RETRY_US = 2000;

static bool play(Run *run, Problem *problem)
{
    bool well = run_start(run, problem);
    int64_t rest_us = 0;
    while (well && !run_is_done(run)) {
        wait_us(rest_us);
        well = run_frame(run, &rest_us, problem);
    }
    run_stop(run);
    for (int us = 0; us < STORE_PATIENCE_US && run_save_is_held_up(run); us += SAVE_RETRY_US) {
        wait_us(SAVE_RETRY_US);
    }
    return well && run_report(run, problem);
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
            wait_on_alert(problem.cause);
        }
    }
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
