/* Cuts a file into lines, whichever system saved it. */
#ifndef FORMATS_LINES_H
#define FORMATS_LINES_H

#include "core/text.h"

/* Without its first `count` bytes. */
Text text_after(Text text, size_t count);

/* Without the byte order mark that some editors start a file with. */
Text text_without_mark(Text file);

/* Takes one line off the front, and gives it without its ending: LF, CRLF or CR. */
Text text_take_line(Text *rest);

#endif
