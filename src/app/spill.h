/* Keeps the presses of play off the card that follows it.
 *
 * A player who is tapping away cannot stop on the very tick that a game ends. So the card takes
 * none of the game's own controls until they have been left alone for a moment. */
#ifndef APP_SPILL_H
#define APP_SPILL_H

#include "save/bindings.h"

/* Starts as {0}. */
typedef struct {
    int busy_ticks;  /* until the controls count as left alone */
    int rest_ticks;  /* how long that takes on this card; 0 once it is no longer guarded */
    bool has_caught; /* a press, so the player should be told why nothing happened */
    bool catches_text;
} Spill;

/* For each event in play. */
void spill_notice(Spill *spill, const Bindings *bindings, DeviceEvent event);

/* For a card that has just opened. An ending comes unasked, and so is guarded for longer. */
void spill_guard_ending(Spill *spill);
void spill_guard_pause(Spill *spill);
void spill_stop_guarding(Spill *spill);

/* Whether this event is left over from play, and must not reach the card. */
bool spill_catches(Spill *spill, const Bindings *bindings, DeviceEvent event);

void spill_tick(Spill *spill);

#endif
