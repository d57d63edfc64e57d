/* What the editor needs to make a level of Bread and Cheese. */
#ifndef GAMES_BREAD_KIT_H
#define GAMES_BREAD_KIT_H

#include "edit/kit.h"

extern const Kit BREAD_KIT;

#endif
