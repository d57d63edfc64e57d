/* Checks that the options go together, and turns them into values. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/options_state.h"

/* Fails, saying what was wrong, on bad usage. Free the options even then. */
bool options_parse(int argc, char *argv[], Options *options, Problem *problem);
void options_free(Options *options);

/* Whether the run goes on with nobody there to play or to watch. */
bool options_need_nobody(const Options *options);

#endif
