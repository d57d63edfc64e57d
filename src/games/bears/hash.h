/* A fingerprint of the state. Stored replays hold these, so what goes into one never changes
 * for a level that could be played before. */
#ifndef GAMES_BEARS_HASH_H
#define GAMES_BEARS_HASH_H

#include "games/bears/stage.h"

Hash bears_hash(const Bears *game, const BearsStage *stage);

/* Hashing a vast crowd takes as long as a tick. So its bears take turns, a share each second, and
 * the rest of the state is always included. For any smaller crowd, this is bears_hash. */
Hash bears_sample_hash(const Bears *game, const BearsStage *stage);

#endif
