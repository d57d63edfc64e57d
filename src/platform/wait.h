/* The only functions that keep the program waiting, and only `main` may call them. A browser
 * runs the frames from a loop of its own, and freezes if one of them waits. */
#ifndef PLATFORM_WAIT_H
#define PLATFORM_WAIT_H

#include <stdint.h>

/* Rounds down to whole milliseconds. */
void wait_us(int64_t duration_us);

/* Shows a message box, which needs no window, until it is closed. */
void wait_on_alert(const char *message);

#endif
