/* The pots in a player's hand, and the choice between them.
 *
 * `paw->chosen` is the kind that Action would set down. Second action chooses the next kind that
 * the paw has, and so does a click on that kind in the panel. A bot chooses as a player does:
 *
 *     if (paw->hand[wanted] > 0 && paw->chosen != wanted) {
 *         return (Controls){.pressed = button_bit(BUTTON_SECOND)};
 *     }
 */
#ifndef GAMES_BEARS_HAND_H
#define GAMES_BEARS_HAND_H

#include "games/bears/stage.h"

/* Whether the level hands out more than one kind. Then a tap of Second action never finishes it. */
bool hand_has_choice(const BearsLevel *level);

/* The kind of the next pot that the paw gains: the first that it was dealt and has used, or else
 * honey. */
PotKind hand_next_gained(const Bears *game, const BearsLevel *level, const Paw *paw);

/* Gives a kind to each pot that the paw has gained since the last call. */
void hand_top_up(const Bears *game, const BearsLevel *level, Paw *paw);

void hand_choose(const BearsTick *tick, Paw *paw, Controls controls);

/* Takes out one of the chosen kind. */
PotKind hand_take(Paw *paw);

/* Where the panel shows a seat's pots of this kind. Empty for a kind that it has no place for. */
Box hand_slot(const Bears *game, const BearsLevel *level, int seat, PotKind kind);

#endif
