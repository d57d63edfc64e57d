/* Start, one frame after another, stop. This is the only file that waits. */
#include <stdio.h>
#include <stdlib.h>

#include "app/catalog.h"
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

static int obey_options(Run *run, int argc, char *argv[], Problem *problem)
{
    const Options *const options = &run->options;
    if (!options_parse(argc, argv, &run->options, problem)) {
        return options->is_pack_bad ? EXIT_FAILURE : EXIT_BAD_USAGE;
    }
    if (options->help || options->version) {
        fputs(options->help ? ARGUMENTS_HELP : "bumper-bears " BUMPER_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    if (options->list) {
        options_print_modes();
        return EXIT_SUCCESS;
    }
    const bool well = play(run, problem);
    run_free(run);
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char *argv[])
{
    Run run = {0};
    Problem problem;
    const int status =
        catalog_check(&problem) ? obey_options(&run, argc, argv, &problem) : EXIT_FAILURE;
    options_free(&run.options);
    if (status != EXIT_SUCCESS) {
        fprintf(stderr, "bumper-bears: %s%s\n", problem.cause,
                status == EXIT_BAD_USAGE ? " (see --help)" : "");
        if (argc == 1 && !system_has_terminal()) {
            wait_on_alert(problem.cause);
        }
    }
    return status;
}
