/* Everything that changes in a game of Bubbles. */
#ifndef GAMES_BUBBLES_STATE_H
#define GAMES_BUBBLES_STATE_H

#include "games/bubbles/level.h"
#include "games/bubbles/shot.h"
#include "sim/game.h"

/* A bubble that has been scored and is on its way out. Nothing collides with it. */
typedef struct {
    BubbleColor color; /* NO_BUBBLE once it has gone */
    Vec2 position;
    bool falls;    /* or else it pops */
    int place;     /* in its cluster, from 1 */
    int age_ticks; /* negative while it waits its turn */
} Leaver;

/* Ticks since each of these last happened. */
typedef enum {
    SINCE_FIRED,
    SINCE_LANDED,
    SINCE_SWAPPED,
    SINCE_TURNED,
    SINCE_DROPPED,
    SINCE_CHEERED,
    SINCE_COUNT,
} Since;

/* One player's side of the game. */
typedef struct {
    Board board;
    Rng rng;
    BubbleColor loaded, next;
    int dealt;
    int shot_limit; /* the level's */

    float aim_degrees, previous_aim_degrees;
    int turning_ticks;
    int trigger_ticks; /* left before an early press is forgotten */
    int waiting_ticks; /* since the launcher was ready */

    BubbleColor flying; /* NO_BUBBLE between shots */
    Shot shot;          /* the latest */

    int shots, shots_to_drop, rows_added;
    int score, cleared;
    int incoming, outgoing; /* bubbles from and for the opponent */
    int rounds_won;

    int since[SINCE_COUNT];
    bool just_sent[BOARD_CELLS];
    Leaver leavers[BOARD_CELLS];
} Well;

typedef struct {
    Well wells[MAX_PLAYERS];
    int well_count;
    Rng rng;
    Bot rival; /* plays the second well of a match, if nobody else does */
    int tick;
    int round, round_start_tick;
    int ending_ticks; /* left of the pause after a round */
    int time_bonus;   /* what a clear earns for speed, until the round ends */
    bool took_round[MAX_PLAYERS];
    Outcome outcome;
} Bubbles;

#endif
