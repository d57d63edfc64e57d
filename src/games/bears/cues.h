/* The events of Bumper Bears, and how each looks and sounds. */
#ifndef GAMES_BEARS_CUES_H
#define GAMES_BEARS_CUES_H

#include "sim/events.h"

extern const EventKind BEARS_BOUNCE;
extern const EventKind BEARS_BUMP;
extern const EventKind BEARS_POT;
extern const EventKind BEARS_PEPPER;
extern const EventKind BEARS_JAM;
extern const EventKind BEARS_WIND_UP;
extern const EventKind BEARS_CHOOSE;
extern const EventKind BEARS_STICK;
extern const EventKind BEARS_TICK_TOCK;
extern const EventKind BEARS_RING;
extern const EventKind BEARS_LIGHT;
extern const EventKind BEARS_FIZZLE;
extern const EventKind BEARS_TOO_SOON;
extern const EventKind BEARS_FEED;
extern const EventKind BEARS_FUSE_HOP;
extern const EventKind BEARS_STEAL;
extern const EventKind BEARS_EXPLOSION;
extern const EventKind BEARS_CATCH;
extern const EventKind BEARS_EXTRA_POT;
extern const EventKind BEARS_QUOTA;
extern const EventKind BEARS_STAR;
extern const EventKind BEARS_BUMPER;
extern const EventKind BEARS_CHIP;
extern const EventKind BEARS_DOOR_OPEN;
extern const EventKind BEARS_DOOR_SHUT;
extern const EventKind BEARS_HELMET;
extern const EventKind BEARS_WAKE;
extern const EventKind BEARS_LAUNCH;
extern const EventKind BEARS_SPLIT;
extern const EventKind BEARS_CUB;
extern const EventKind BEARS_POT_EATEN;
extern const EventKind BEARS_BOSS_WARNING;
extern const EventKind BEARS_BOSS_THROW;
extern const EventKind BEARS_BOSS_BLOW;
extern const EventKind BEARS_BOSS_GULP;
extern const EventKind BEARS_BOSS_HIT;
extern const EventKind BEARS_BOSS_PHASE;
extern const EventKind BEARS_BOSS_BEATEN;
extern const EventKind BEARS_ARRIVAL;
extern const EventKind BEARS_REFILL;
extern const EventKind BEARS_COUNTDOWN;
extern const EventKind BEARS_TIME_UP;

#endif
