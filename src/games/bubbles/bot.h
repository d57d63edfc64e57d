/* The bots. Unlike the rivals, they are no part of the rules, so their numbers may be retuned. */
#ifndef GAMES_BUBBLES_BOT_H
#define GAMES_BUBBLES_BOT_H

#include "games/bubbles/state.h"

/* A good player: plans with both bubbles, and takes a second or two. Its aim is up to a degree
 * out, and more with a shorter guide. */
Controls bubbles_bot(const Well *well, Guide guide, Bot *bot);

#endif
