/* Gets an open pack's text to the disk, without writing over anyone else's. For open_pack.c. */
#ifndef SAVE_PACK_SAVING_H
#define SAVE_PACK_SAVING_H

#include "save/open_pack.h"

/* Call after each change. Where it can, it leaves the writing to the background. */
void pack_saving_begin(OpenPack *open);

/* Writes whatever is left, at once, and lets go of the file. */
void pack_saving_finish(OpenPack *open);

#endif
