/* What the skilled bot judges by eye: where a cheese will land, and how to send it at something. */
#ifndef GAMES_BREAD_BOT_AIM_H
#define GAMES_BREAD_BOT_AIM_H

#include "games/bread/state.h"

typedef struct {
    float x;
    float ticks; /* until then. For a rising cheese both are only guesses */
} Landing;

/* On a bat at height `y`, if the cheese meets only the side walls. */
Landing bot_landing(const Cheese *cheese, int y);

/* What is best hit next: the raider, or else the nearest tomato. */
Vec2 bot_mark(const Bread *game, Vec2 from);

/* How far right of the bat's middle to take a cheese at `from`, to send it at the mark. */
float bot_aim_offset(const Bread *game, const Bat *bat, Vec2 from);

#endif
