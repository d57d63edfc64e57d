/* A match starts when each person in it is ready, and has said so by pressing Action.
 *
 * The wait comes before the first tick, so no game's rules or replays know of it. */
#ifndef APP_READY_H
#define APP_READY_H

#include "app/play.h"

bool ready_is_awaited(const Play *play);

/* Returns true once the last of them has pressed. */
bool ready_notice(Play *play, Input people, Sounds *sounds);

/* A card for each player, with their controls. */
void ready_draw(const Play *play, const Look *look, DrawList *list);

#endif
