/* How a computer player takes a turn: it looks over the aims, turns the launcher, pauses and fires.
 * It sees only what a player sees, and uses a pointer. A Style says how well, and to what end.
 *
 * The rivals play this way, and they are part of the rules: stored replays rely on this file and on
 * worth.c. A new trait must change nothing in a Style that leaves it at zero. */
#ifndef GAMES_BUBBLES_STYLE_H
#define GAMES_BUBBLES_STYLE_H

#include "games/bubbles/worth.h"

typedef struct {
    const Taste *taste;
    float whim;      /* added at random to each plan's worth */
    bool is_careful; /* aims for the middle of a gap, and is wary of narrow ones */
    bool never_swaps;
    float wobble_degrees;
    float turn_degrees;   /* a tick */
    int pause_ticks;      /* before each shot, at least */
    float dither_degrees; /* to and fro, while it pauses */
} Style;

Controls style_play(const Style *style, const Well *well, Bot *bot);

#endif
