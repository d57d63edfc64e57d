/* The editor's palette for Bumper Bears. A brush's number is also the kind of thing it places. */
#ifndef GAMES_BEARS_KIT_BRUSHES_H
#define GAMES_BEARS_KIT_BRUSHES_H

#include "edit/kit.h"
#include "games/bears/level.h"

/* Those before BEARS_BRUSH_CROWD are each one bear, of that BearKind. */
enum {
    BEARS_BRUSH_CROWD = BEAR_STARTING_KINDS,
    BEARS_BRUSH_ROW,
    BEARS_BRUSH_RING,
    BEARS_BRUSH_ROOMFUL,
    BEARS_BRUSH_GUEST,
    BEARS_BRUSH_FURNITURE,
    BEARS_BRUSH_BOSS = BEARS_BRUSH_FURNITURE + FURNITURE_KIND_COUNT,
    BEARS_BRUSH_COUNT = BEARS_BRUSH_BOSS + BOSS_KIND_COUNT,
};

Brush bears_brush(int index);

#endif
