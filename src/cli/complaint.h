/* Tells whoever started the program of some trouble, on standard error. */
#ifndef CLI_COMPLAINT_H
#define CLI_COMPLAINT_H

#include "core/text.h"

/* One line, which starts with the program's name. */
FORMATS_LIKE_PRINTF(1) void complain(const char *format, ...);

#endif
