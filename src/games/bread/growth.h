/* The pieces that change by themselves: cabbages heal, snails crawl and dough spreads.
 *
 * None of them ever moves or grows into a cheese, so its sweep may treat them all as still. */
#ifndef GAMES_BREAD_GROWTH_H
#define GAMES_BREAD_GROWTH_H

#include "games/bread/state.h"

/* One tick of each, for every cabbage or every snail. */
void growth_heal(Bread *game, Events *events);
void growth_crawl(Bread *game);

/* Buns rise in the free cells round this one. They do not spread, so there is an end to them. */
void growth_spread(Bread *game, int cell, Events *events);

#endif
