/* The bots, and the rival in a duel. They see only what a player sees, and use a pointer. */
#ifndef GAMES_BUBBLES_BOT_H
#define GAMES_BUBBLES_BOT_H

#include "games/bubbles/state.h"

Controls bubbles_bot(const Well *well, Bot *bot);

/* Slower and shakier than the skilled bot. It is part of the rules, so changing it changes them. */
Controls bubbles_rival(const Well *well, Bot *bot, bool is_behind);

/* Aims sensibly but loosely, about once in two seconds. The rival is tuned against it. */
Controls bubbles_beginner(const Well *well, Bot *bot);

#endif
