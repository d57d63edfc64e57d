/* The records on a pack's levels.
 *
 * They are kept under the pack's id and a key made from how the level plays, in place of its
 * number. So they follow a level that is renamed or moved, and an edited level starts afresh. */
#ifndef APP_PACK_RECORDS_H
#define APP_PACK_RECORDS_H

#include "formats/pack.h"
#include "save/store.h"

/* Always above MAX_PACK_LEVELS, so it is never taken for a level's number. */
int pack_records_key(const LevelFormat *format, const void *level);

/* Where the Workshop's games of this pack are recorded. It points to `id`. */
RecordPlace pack_records_place(const Game *game, const char *id);

/* Records were once kept by number. Copies any such to the keys of the levels that they were
 * earned on, unless the place has a record by key already. */
void pack_records_carry_over(Store *store, const Game *game, RecordPlace place, Text pack_file);

#endif
