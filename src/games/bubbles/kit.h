/* What the editor needs to make a level of Bubbles. */
#ifndef GAMES_BUBBLES_KIT_H
#define GAMES_BUBBLES_KIT_H

#include "edit/kit.h"

extern const Kit BUBBLES_KIT;

#endif
