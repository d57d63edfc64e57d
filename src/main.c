/* Start, one frame after another, stop. This is the only file that waits. */
#include <stdlib.h>

#include "cli/command_line.h"
#include "cli/complaint.h"
#include "cli/report.h"
#include "cli/run.h"
#include "platform/sdl_memory.h"
#include "platform/system.h"
#include "platform/wait.h"

static const int RETRY_US = 2000;

int main(int argc, char *argv[])
{
    sdl_memory_guard();
    system_start();
    Run run = {0};
    int exit_status = EXIT_SUCCESS;
    if (!command_line_read(argc, argv, &run.options, &exit_status)) {
        return exit_status;
    }

    Problem problem;
    bool well = run_start(&run, &problem);
    int64_t rest_us = 0;
    while (well && !run_is_done(&run)) {
        wait_us(rest_us);
        well = run_frame(&run, &rest_us, &problem);
    }
    while (run_is_loading(&run)) {
        wait_us(RETRY_US);
    }
    run_stop(&run);

    while (run_is_saving(&run)) {
        wait_us(RETRY_US);
    }
    for (int us = 0; us < STORE_PATIENCE_US && run_save_is_held_up(&run); us += RETRY_US) {
        wait_us(RETRY_US);
    }
    well = well && report_write(&run, &problem);
    run_free(&run);
    if (!well) {
        complain("%s", problem.cause);
        if (argc == 1 && !system_has_terminal()) {
            wait_on_alert(problem.cause); /* started from an icon, so nobody sees stderr */
        }
    }
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
