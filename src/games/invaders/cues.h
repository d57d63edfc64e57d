/* The events of Toy Invaders, and how each looks and sounds. */
#ifndef GAMES_INVADERS_CUES_H
#define GAMES_INVADERS_CUES_H

#include "games/invaders/level.h"
#include "sim/events.h"

extern const EventKind INVADERS_FIRE;
extern const EventKind INVADERS_POP;
extern const EventKind INVADERS_BLAST;
extern const EventKind INVADERS_CHIP;
extern const EventKind INVADERS_CLASH;
extern const EventKind INVADERS_MISS;
extern const EventKind INVADERS_BOUNCE;
extern const EventKind INVADERS_SHARPER; /* `count` is the multiplier that it rose from */
extern const EventKind INVADERS_BLUNTER;
extern const EventKind INVADERS_SHELTERED;
extern const EventKind INVADERS_PICKUPS[PICKUP_KIND_COUNT];
extern const EventKind INVADERS_GIANT_WARNING;
extern const EventKind INVADERS_GIANT_SPLASH;
extern const EventKind INVADERS_GIANT_THUD;
extern const EventKind INVADERS_GIANT_BEAM;
extern const EventKind INVADERS_GIANT_CHIP;
extern const EventKind INVADERS_GIANT_CLANK;
extern const EventKind INVADERS_GIANT_CUT;
extern const EventKind INVADERS_GIANT_DISARMED;
extern const EventKind INVADERS_GIANT_WOUND;
extern const EventKind INVADERS_GIANT_PHASE;
extern const EventKind INVADERS_GIANT_BEATEN;
extern const EventKind INVADERS_FLYER;
extern const EventKind INVADERS_FLYER_HIT;
extern const EventKind INVADERS_HURT;
extern const EventKind INVADERS_LANDED;
extern const EventKind INVADERS_LIFE;
extern const EventKind INVADERS_RESCUE;
extern const EventKind INVADERS_GET_UP;
extern const EventKind INVADERS_WAVE;
extern const EventKind INVADERS_RESERVES;
extern const EventKind INVADERS_CLEAR;
extern const EventKind INVADERS_BEATS[BEAT_NOTES];

#endif
