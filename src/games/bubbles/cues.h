/* The events of Bubbles, and how each looks and sounds. */
#ifndef GAMES_BUBBLES_CUES_H
#define GAMES_BUBBLES_CUES_H

#include "sim/events.h"

extern const EventKind BUBBLES_SHOOT;
extern const EventKind BUBBLES_SWAP;
extern const EventKind BUBBLES_BOUNCE;
extern const EventKind BUBBLES_STICK;
extern const EventKind BUBBLES_POP;
extern const EventKind BUBBLES_MATCH;
extern const EventKind BUBBLES_FALL;
extern const EventKind BUBBLES_WARNING;
extern const EventKind BUBBLES_DROP;
extern const EventKind BUBBLES_SENT;
extern const EventKind BUBBLES_HURRY;
extern const EventKind BUBBLES_CLEAR;
extern const EventKind BUBBLES_OVERFLOW;

/* For the bubbles' colours, which count from 1. */
Color bubbles_tint(int color);

#endif
