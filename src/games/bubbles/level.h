/* A level of Bubbles: its board, how the board fights back, and whether it is a match.
 * docs/levels.md describes each key. */
#ifndef GAMES_BUBBLES_LEVEL_H
#define GAMES_BUBBLES_LEVEL_H

#include "games/bubbles/board.h"
#include "sim/guide.h"
#include "sim/level.h"

enum {
    MAX_PUZZLE_ROWS = 10,
    MAX_DEALT_BUBBLES = 64,
    MAX_ROUNDS_TO_WIN = 3,
    MAX_SHOTS = 999,
};

/* What pushes the bubbles towards the line. */
typedef enum {
    PUSH_CEILING,
    PUSH_NEW_ROW,
    PUSH_COUNT,
} BubblesPush;

/* What most of the points are for. */
typedef enum {
    SCORING_TIME,
    SCORING_PLAY,
    SCORING_COUNT,
} BubblesScoring;

typedef enum {
    BUBBLES_SOAP,
    BUBBLES_TOYS,
    BUBBLES_BOOK,
    BUBBLES_SEA,
    BUBBLES_NIGHT,
    BUBBLES_FAIR,
    BUBBLES_SNOW,
    BUBBLES_SKY,
    BUBBLES_BACKDROP_COUNT,
} BubblesBackdrop;

typedef enum {
    BUBBLES_CALM,
    BUBBLES_LIVELY,
    BUBBLES_MUSIC_COUNT,
} BubblesMusic;

/* Who plays the second well of a match, if no person does. After the panda, from worst to best. */
typedef enum {
    RIVAL_PANDA,
    RIVAL_DILLY,
    RIVAL_ZIP,
    RIVAL_RICO,
    RIVAL_HAZEL,
    RIVAL_DUCHESS,
    RIVAL_COUNT,
} RivalKind;

typedef struct {
    LevelHead head;
    int backdrop; /* a BubblesBackdrop */
    int guide;    /* a Guide: the most that the player is shown */
    int scoring;  /* a BubblesScoring */
    int music;    /* a BubblesMusic */

    int row_count;
    BubbleColor rows[MAX_PUZZLE_ROWS][BOARD_COLUMNS];
    char deal[MAX_DEALT_BUBBLES + 1]; /* the launcher's first bubbles, a small letter each */

    int shot_limit; /* the round is lost when these have been fired; 0 for no limit */
    int introduces; /* a BubbleKind; the plain one for no introduction */

    int random_rows; /* above those, at the start */
    int refill_rows; /* for a cleared board; with none, clearing it wins */
    int colors;      /* in a random row, at first */
    int color_every; /* pushes between one more colour and the next; 0 for never */

    int push; /* a BubblesPush */
    int drop_shots, fastest_drop_shots;
    int speed_up_every; /* pushes between one shot fewer and the next; 0 for never */
    int hurry_seconds;  /* before the launcher fires by itself; 0 for never */

    int rounds_to_win; /* 0 if it is not a match */
    int rival;         /* a RivalKind */
    int par[2];        /* the most shots for three stars, and for two */
    int bonus_seconds; /* a clear earns points for each that is left */
} BubblesLevel;

bool bubbles_is_match(const BubblesLevel *level);

/* Its own rows, without the random ones. */
Board bubbles_level_board(const BubblesLevel *level);

/* NO_BUBBLE if the letter is not in BUBBLE_LETTERS. */
BubbleColor bubbles_color_of(char letter);

/* How many colours a random row has, and how many shots a drop waits, after so many pushes. */
int bubbles_colors_after(const BubblesLevel *level, int pushes);
int bubbles_drop_shots_after(const BubblesLevel *level, int pushes);

/* What a board cleared in this many shots earns. */
int bubbles_stars_for(const BubblesLevel *level, int shots);

#endif
