/* What a shot is worth to a computer player. It tries the shot on a copy of the board, so it
 * knows what each kind of bubble does without being told. */
#ifndef GAMES_BUBBLES_WORTH_H
#define GAMES_BUBBLES_WORTH_H

#include "games/bubbles/state.h"

/* What it likes. Each number is the worth of one such thing. */
typedef struct {
    float pop, fall;
    float greed;     /* makes a small cut worth less, and a big one more */
    float pair;      /* a bubble of its colour that the shot joins without popping */
    float spare_row; /* between the bubbles and the line */
    float bounce;
    float tidiness;  /* one fewer bubble that is alone, or under ice */
    float foresight; /* the share that it counts of what the other bubble could do afterwards */
} Taste;

extern const Taste PLAIN_TASTE;  /* for this shot alone */
extern const Taste SHREWD_TASTE; /* for the board that it leaves, too */

/* Of landing `first` in this cell, with `second` still in hand. */
float worth_of(const Well *well, const Taste *taste, HexCell cell, BubbleColor first,
               BubbleColor second);

#endif
