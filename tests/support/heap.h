/* Measures live memory to the byte, by asking the address sanitizer. */
#ifndef SUPPORT_HEAP_H
#define SUPPORT_HEAP_H

#include "app/app.h"

/* 0 in a build without the sanitizer. */
size_t heap_live_bytes(void);

/* The same, after freeing the app's frame, which keeps room for the busiest picture so far.
 * Fails the test if that room is more than any one picture needs. */
size_t heap_without_frame(App *app);

#endif
