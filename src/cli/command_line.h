/* Reads the command line, and answers one that needs no game: --help, --list or a mistake. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include "cli/options.h"

/* True if there is something to run, and then the options must be freed. Otherwise the answer has
 * been printed, and the program should end with `exit_status`. */
bool command_line_read(int argc, char *argv[], Options *options, int *exit_status);

#endif
