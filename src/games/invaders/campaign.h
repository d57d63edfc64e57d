/* The campaign's map: five chapters, each with a tale and a boss, and how it all ends. */
#ifndef GAMES_INVADERS_CAMPAIGN_H
#define GAMES_INVADERS_CAMPAIGN_H

#include "sim/chapter.h"

enum {
    CAMPAIGN_CHAPTERS = 5,
    CAMPAIGN_WAVES = 30,
};

extern const Chapter INVADERS_CHAPTERS[CAMPAIGN_CHAPTERS];
extern const Ending INVADERS_ENDING;

#endif
