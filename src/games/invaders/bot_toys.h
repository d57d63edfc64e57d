/* What the skilled bot has learnt about each kind of toy, from how it looks. */
#ifndef GAMES_INVADERS_BOT_TOYS_H
#define GAMES_INVADERS_BOT_TOYS_H

#include "games/invaders/state.h"

/* Something that will come down in a straight line, once it has waited. */
typedef struct {
    Vec2 tip, velocity; /* no velocity, no threat */
    int width;
    int last_y; /* of its tip, while it can still hurt */
    int wait_ticks;
    bool minds_bricks;
} Threat;

/* What a cork is worth, spent on something. Ticks count from now. */
typedef struct {
    int opens_in, shuts_in; /* when a hit does any good */
    int corks;              /* that it will take */
    int appeal_ticks;       /* the bot would go so much out of its way for it */
} Prospect;

enum {
    NEVER_TICKS = 100000
};

Threat threat_of_shot(Vec2 tip, Vec2 velocity);
Threat threat_of_toy(const Toy *toy);
Prospect prospect_of_toy(const Toy *toy);

/* Whether the place to aim at is its place in the formation, and not where it is heading now. */
bool toy_is_met_at_home(const Toy *toy);

#endif
