/* The real machine, as the Host that `app` asks things of. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "host/host.h"

Host host_make(void);

#endif
