/* Counts the stars that the player has in a pack, a little on each tick. */
#ifndef APP_WORKSHOP_SHELF_PACK_STARS_H
#define APP_WORKSHOP_SHELF_PACK_STARS_H

#include "save/open_pack.h"
#include "save/store.h"

/* Only a level's text says which record is its own, so a long pack's stars take a few ticks to
 * count. Starts as {0}. */
typedef struct {
    int levels_counted, stars;
} StarCount;

/* Returns whether it has finished. */
bool star_count_tick(StarCount *count, const OpenPack *pack, const Progress *progress);

/* The same for a whole shelf, by each pack's place on it. Starts as {0}. */
typedef struct {
    int of_pack[MAX_SHELVED_PACKS];
    bool is_counted[MAX_SHELVED_PACKS];
    OpenPack open; /* the one being counted, if any */
    int open_index;
    StarCount count;
} PackStars;

/* Does a tick's worth of counting, and returns false if this pack needs none. */
bool pack_stars_work_on(PackStars *stars, int index, PackShelf *shelf, Store *store);

/* Call when the shelf's packs move, and when done. */
void pack_stars_forget(PackStars *stars);

#endif
