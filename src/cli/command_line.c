#include "cli/command_line.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/catalog.h"
#include "cli/arguments.h"
#include "cli/carry.h"
#include "cli/check.h"
#include "cli/complaint.h"

static const int EXIT_BAD_USAGE = 2;

static void print_modes(void)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int j = 0; j < GAMES[i]->mode_count; j++) {
            const Mode *const mode = &GAMES[i]->modes[j];
            printf("game=%s mode=%s levels=%d players=%d\n", GAMES[i]->id, mode->id,
                   mode->level_count, mode_most_players(mode));
        }
    }
}

static bool carry(const Options *options)
{
    Problem problem;
    const bool carried = options->export_path != NULL ? carry_out(options->export_path, &problem)
                                                      : carry_in(options->import_path, &problem);
    if (!carried) {
        complain("%s", problem.cause);
    }
    return carried;
}

bool command_line_read(int argc, char *argv[], Options *options, int *exit_status)
{
    Problem problem;
    *options = (Options){0};
    *exit_status = EXIT_SUCCESS;
    const bool is_catalog_sound = catalog_check(&problem);
    const bool parsed = is_catalog_sound && options_parse(argc, argv, options, &problem);
    if (!is_catalog_sound || options->is_pack_bad) {
        complain("%s", problem.cause);
        *exit_status = EXIT_FAILURE;
    } else if (!parsed) {
        complain("%s (see --help)", problem.cause);
        *exit_status = EXIT_BAD_USAGE;
    } else if (options->help) {
        fputs(ARGUMENTS_HELP, stdout);
    } else if (options->version) {
        puts("bumper-bears " BUMPER_VERSION);
    } else if (options->list) {
        print_modes();
    } else if (options->export_path != NULL || options->import_path != NULL) {
        *exit_status = carry(options) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else if (options->check_path != NULL) {
        const bool is_sound = check_file(options->check_path, options->order.game);
        *exit_status = is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        return true;
    }
    options_free(options);
    return false;
}
