/* The events of Bumper Bears, and how each looks and sounds. */
#ifndef GAMES_BEARS_CUES_H
#define GAMES_BEARS_CUES_H

#include "sim/events.h"

extern const EventKind BEARS_BOUNCE;
extern const EventKind BEARS_BUMP;
extern const EventKind BEARS_POT;
extern const EventKind BEARS_LIGHT;
extern const EventKind BEARS_EXPLOSION;
extern const EventKind BEARS_CATCH;
extern const EventKind BEARS_EXTRA_POT;
extern const EventKind BEARS_QUOTA;
extern const EventKind BEARS_STAR;

#endif
