/* Keeps the mappings of the joysticks that the player has set up, in controllers.ini.
 *
 * It is needed only when one is plugged in or set up, so it is read afresh each time. */
#ifndef SAVE_MAPPINGS_H
#define SAVE_MAPPINGS_H

#include "host/disk.h"
#include "host/joystick.h"

/* False if none is stored for this model. `damage` is set only if the file has a mistake. */
bool mappings_find(Disk disk, const char *guid, Mapping *mapping, Problem *damage);

/* Replaces any for the same model. With LOCK_TAKEN it is saved; with LOCK_BUSY, try again. */
LockResult mappings_save(Disk disk, const Mapping *mapping, Problem *problem);

#endif
