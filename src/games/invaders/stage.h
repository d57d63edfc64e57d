/* The waves of one game, and the order that they come in. */
#ifndef GAMES_INVADERS_STAGE_H
#define GAMES_INVADERS_STAGE_H

#include "games/invaders/state.h"

enum {
    NO_WAVE = -1
};

typedef struct {
    Levels waves; /* a view of the setup's */
    int first_number;
    bool has_friend; /* two bears play together */
    bool has_stars;
    bool one_wave; /* the player asked for no more, even of a wave that comes again */
} InvadersStage;

/* The one that is being played. */
const Wave *invaders_wave(const Invaders *game, const InvadersStage *stage);

/* The same, but of its reserves once they are in. */
Wave invaders_wave_in_field(const Invaders *game, const InvadersStage *stage);

/* The index of the wave to play once this one is cleared, or NO_WAVE if that wins the game. */
int invaders_next_wave(const Invaders *game, const InvadersStage *stage);

/* "2 of 3" where several waves are played for one set of stars, and otherwise "2". */
typedef struct {
    char text[32];
} WaveNumber;

WaveNumber invaders_wave_number(const Invaders *game, const InvadersStage *stage);

#endif
