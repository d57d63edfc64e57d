/* The events of Bubbles, and how each looks and sounds. */
#ifndef GAMES_BUBBLES_CUES_H
#define GAMES_BUBBLES_CUES_H

#include "games/bubbles/kinds.h"
#include "sim/events.h"

extern const EventKind BUBBLES_SHOOT;
extern const EventKind BUBBLES_SWAP;
extern const EventKind BUBBLES_BOUNCE;
extern const EventKind BUBBLES_STICK;
extern const EventKind BUBBLES_POP;
extern const EventKind BUBBLES_MATCH;
extern const EventKind BUBBLES_BANK;
extern const EventKind BUBBLES_FALL;
extern const EventKind BUBBLES_WARNING;
extern const EventKind BUBBLES_DROP;
extern const EventKind BUBBLES_SENT;
extern const EventKind BUBBLES_HURRY;
extern const EventKind BUBBLES_CLEAR;
extern const EventKind BUBBLES_OVERFLOW;
extern const EventKind BUBBLES_RUN_OUT;
extern const EventKind BUBBLES_PING;
extern const EventKind BUBBLES_CRACK;
extern const EventKind BUBBLES_SPLASH;
extern const EventKind BUBBLES_BLAST;
extern const EventKind BUBBLES_BANG;
extern const EventKind BUBBLES_SHIMMER;

/* For anything that a cell can hold. */
Color bubbles_tint(int color);

/* How this bubble goes when it pops, at its place in a cluster. */
Event bubbles_pop_event(BubbleColor color, Vec2 position, int place);

#endif
