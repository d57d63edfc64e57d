/* How the menus present a game, or a mode that has a card and so goes by its own name. */
#ifndef APP_LISTING_H
#define APP_LISTING_H

#include "app/screen.h"

enum {
    MAX_TIPS = 48
};

typedef struct {
    const char *id;
    const char *title;
    const char *blurb;   /* may be NULL */
    const Picture *card; /* never NULL */
    const Mode *modes;
    int mode_count;
    const Tip *tips[MAX_TIPS];
    int tip_count;
} Listing;

/* The mode's own if the setup is named by it, and otherwise the game's. */
Listing listing_of(const Subject *subject);

/* What --game takes: every game, and then every mode that has a card. */
int listing_count(void);
Subject listing_subject(int index);

#endif
