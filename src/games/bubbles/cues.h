/* The kinds of event in Bubbles, with the sound and particles of each. */
#ifndef GAMES_BUBBLES_CUES_H
#define GAMES_BUBBLES_CUES_H

#include "sim/events.h"

extern const EventKind BUBBLES_SHOOT, BUBBLES_SWAP, BUBBLES_BOUNCE, BUBBLES_STICK, BUBBLES_POP,
    BUBBLES_MATCH, BUBBLES_FALL, BUBBLES_WARNING, BUBBLES_DROP, BUBBLES_SENT, BUBBLES_HURRY,
    BUBBLES_CLEAR, BUBBLES_OVERFLOW;

/* For the bubbles' colours, which count from 1. */
Color bubbles_tint(int color);

#endif
