/* What squashing a tomato brings: the drop that it hid, one by chance, and the combo.
 * catches.h says what a drop does once it is caught. */
#ifndef GAMES_BREAD_TREATS_H
#define GAMES_BREAD_TREATS_H

#include "games/bread/state.h"

void treats_lay_out(Treats *treats, const TreatPlan *plan);

/* Between rallies nothing falls, flies or is held. */
void treats_clear(Treats *treats);

bool treat_is_held(const Bread *game, TreatKind kind);
void treat_drop(Bread *game, TreatKind kind, Vec2 from);

/* Any kind but a life or a lucky dip. */
TreatKind treat_lucky_pick(Rng *rng);

/* Call this as a piece goes, once `squashed` counts it. */
void treats_release(Bread *game, int cell, Vec2 from);

/* What the points are multiplied by, for tomato number `run` since a return. */
int combo_multiplier(const Bread *game, int run);

void treats_hash(Hash *sum, const Treats *treats);

#endif
