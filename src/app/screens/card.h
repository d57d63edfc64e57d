/* What the pause and results screens share: a card that drops in over the stopped game. */
#ifndef APP_SCREENS_CARD_H
#define APP_SCREENS_CARD_H

#include "app/launch.h"

typedef enum {
    MOOD_CHEERING,
    MOOD_SAD,
    MOOD_ASLEEP
} Mood;

extern const Picture PORTRAIT; /* a frame for each Mood */

/* Leaves the list's view on the card, for what goes on it. */
void card_draw(const App *app, const Look *look, Box box, Mood mood, const char *title,
               DrawList *list);

#endif
