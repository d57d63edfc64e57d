/* Reads the options that say what to play: the game, its mode, its level and who plays it. */
#ifndef CLI_ORDER_H
#define CLI_ORDER_H

#include "cli/arguments.h"
#include "cli/options_state.h"

/* Fills in the order, and the path of any level or pack. */
bool order_read(const Typed typed, Options *options, Problem *problem);

/* Only --game or --lecture. With neither, it is the first game. */
bool order_read_game(const Typed typed, PlayOrder *order, Problem *problem);

#endif
