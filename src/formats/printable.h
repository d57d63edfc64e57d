/* Whether text that came from outside can be shown on the screen and saved on one line. */
#ifndef FORMATS_PRINTABLE_H
#define FORMATS_PRINTABLE_H

#include <stdbool.h>

/* Well-formed UTF-8, with no line breaks or other control characters. */
bool text_is_printable(const char *string);

#endif
