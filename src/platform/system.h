/* The few things that neither C nor SDL can do. This is the one file to port. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include <stdbool.h>

/* Whether anyone will see what is written to stderr. */
bool system_has_terminal(void);

/* The SDL video drivers worth trying, or NULL for all of them. */
const char *system_video_drivers(void);

/* False only if there is certainly none, which saves loading OpenGL to find out. */
bool system_may_have_gpu(void);

#endif
