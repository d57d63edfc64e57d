/* --export and --import: a backup goes out or comes in, with no display. */
#ifndef CLI_CARRY_H
#define CLI_CARRY_H

#include "core/problem.h"

/* Each prints what it did. Exporting replaces no file but an earlier backup. */
bool carry_out(const char *path, Problem *problem);
bool carry_in(const char *path, Problem *problem);

#endif
