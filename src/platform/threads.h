/* Gives each Task a thread of its own. */
#ifndef PLATFORM_THREADS_H
#define PLATFORM_THREADS_H

#include "host/task.h"

/* NULL in a browser, which has no threads. */
TaskStarter threads_starter(void);

#endif
