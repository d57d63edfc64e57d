/* The files beyond the player's folder: one that they name, or another game's levels. */
#ifndef PLATFORM_OUTSIDE_H
#define PLATFORM_OUTSIDE_H

#include "host/disk.h"

/* For the Host's `outside`. */
Disk outside_disk(void);

#endif
