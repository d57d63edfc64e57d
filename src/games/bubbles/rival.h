/* The toys that play the second well of a match: who each is, what it says, and how it plays.
 * Their styles are part of the rules, and stored replays rely on them. */
#ifndef GAMES_BUBBLES_RIVAL_H
#define GAMES_BUBBLES_RIVAL_H

#include "games/bubbles/style.h"

typedef struct {
    const char *id; /* in a level's file */
    const char *name;
    Style style;
    const Style *style_when_behind; /* in rounds; NULL if it plays the same */
    const char *calm_talk, *pleased_talk, *worried_talk;
    const char *ahead_talk, *behind_talk, *level_talk; /* in rounds, after the first */
} Rival;

/* Both are in RivalKind's order. A picture has the same frames as the player's bear. */
extern const Rival RIVALS[RIVAL_COUNT];
extern const Picture RIVAL_PICTURES[RIVAL_COUNT];

const char *rival_id(int kind);
Controls rival_play(const Rival *rival, const Well *well, Bot *bot, bool is_behind);

#endif
