/* How a boss looks, in the room and in the panel. Only call these in a level that has one. */
#ifndef GAMES_BEARS_DRAW_BOSS_H
#define GAMES_BEARS_DRAW_BOSS_H

#include "games/bears/state.h"

extern const Picture BEARS_WEAK_SPOT_PICTURE; /* open, shut */

/* Under the bears: its body, and the warning of a trick. */
void bears_draw_boss(const Bears *game, float blend, DrawList *list);

/* Over them: its weak spot and its shield, which a crowd or a pot must never hide. */
void bears_draw_boss_marks(const Bears *game, float blend, DrawList *list);

/* Its phase, its health, and the stars that the pots left would win. */
void bears_draw_boss_panel(const Bears *game, const BearsLevel *level, DrawList *list);

/* What is new about this phase, for its first few seconds; otherwise "". */
const char *bears_boss_advice(const Boss *boss);

#endif
