/* Bumper Bears in the editor: what a new level is, and what an edit brings along with it.
 *
 * The palette is in kit_brushes.h, what it places in kit_things.h, and the view in kit_draw.h. */
#ifndef GAMES_BEARS_KIT_H
#define GAMES_BEARS_KIT_H

#include "edit/kit.h"

extern const Kit BEARS_KIT;

#endif
