/* How text and files pass between the game and the player's other programs. */
#ifndef PLATFORM_EXCHANGE_H
#define PLATFORM_EXCHANGE_H

#include "host/browser.h"

/* These two do what the Host's `get_clipboard` and `set_clipboard` promise. */
void exchange_get_clipboard(void *context, TextBuffer *text);
bool exchange_set_clipboard(void *context, const char *text);

/* NULL outside a browser. */
const Browser *exchange_browser(void);

#endif
