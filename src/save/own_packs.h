/* Which packs were started here. A pack's own file cannot say, as it is passed on unchanged. */
#ifndef SAVE_OWN_PACKS_H
#define SAVE_OWN_PACKS_H

#include "save/pack_shelf.h"

/* Their paths, one to a line and oldest first. `list` starts empty. */
void own_packs_read(Disk disk, TextBuffer *list);
bool own_packs_have(const TextBuffer *list, const char *path);

void own_packs_add(Disk disk, const char *path);

/* The index of the game's newest that is still on the shelf, or -1. */
int own_packs_latest(const PackShelf *shelf, const Game *game);

#endif
