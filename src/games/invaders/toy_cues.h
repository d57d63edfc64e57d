/* The events of the toys that do more than march, and how each looks and sounds. */
#ifndef GAMES_INVADERS_TOY_CUES_H
#define GAMES_INVADERS_TOY_CUES_H

#include "sim/events.h"

extern const EventKind TOYS_WOBBLE;
extern const EventKind TOYS_DIVE;
extern const EventKind TOYS_CRASH;
extern const EventKind TOYS_CRACK;
extern const EventKind TOYS_BLOCK;
extern const EventKind TOYS_DISARMED;
extern const EventKind TOYS_HOP;
extern const EventKind TOYS_KNOCK;
extern const EventKind TOYS_SPRING;
extern const EventKind TOYS_HAMMER;
extern const EventKind TOYS_MENDED;
extern const EventKind TOYS_AIM;
extern const EventKind TOYS_BANG;
extern const EventKind TOYS_REBOUND;
extern const EventKind TOYS_WHIRR;

#endif
