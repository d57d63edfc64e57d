/* What every game and every lesson is: a few constants and functions.
 *
 * A game keeps two things. Its *state* is plain data with no pointers, so copying its bytes
 * is a snapshot. Its *stage* is everything else: the level, masks and scratch space, none of
 * which carries anything from one tick to the next. The same setup and the same inputs always
 * lead to the same state, which is all that replays, bots and rewinding need. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "core/date.h"
#include "core/hash.h"
#include "core/problem.h"
#include "draw/draw_list.h"
#include "draw/xray.h"
#include "sim/bot.h"
#include "sim/events.h"
#include "sim/input.h"
#include "sim/look.h"
#include "sim/sprite.h"

enum {
    MAX_STARS = 3,
    MAX_SCORE = 999999999,
    MAX_LEVEL_FILE_SIZE = 256 * 1024,
    TITLE_SIZE = 96,
    MIN_CROWD = 100,
    USUAL_CROWD = 10000,
    MAX_CROWD = 200000,
};

/* One way to play a game, such as Story or Rush. */
typedef struct {
    const char *id; /* for --mode, replays and saved progress */
    const char *title;
    const char *blurb; /* one line, for the menu */
    int level_count;   /* how high --level goes; 0 for a mode without levels */
    /* A mode with chapters is played a level at a time, from a map, for stars. The levels are
     * shared equally between the chapters, at most ten to each. Other modes have a score table. */
    const char *const *chapters;
    int chapter_count;
    bool is_shuffled;    /* gets a new seed each time, unless one is given */
    bool is_daily;       /* the setup's date decides the level */
    bool is_unscored;    /* keeps no records */
    bool is_two_players; /* each has their own Controls */
    bool has_crowd;      /* the setup says how many there are */
} Mode;

/* One picture and a few words of how-to-play. The text may hold look_draw_hint's prompts. */
typedef struct {
    const Picture *picture;
    int frame;
    const char *title;
    const char *text;
} Tip;

/* Everything but the inputs that decides how a game goes. */
typedef struct {
    const Mode *mode;
    int level;       /* from 1 */
    Text level_file; /* a player's own level, played instead if `bytes` is not NULL */
    bool one_level;  /* end with this level, even in a game that would go on */
    bool has_seed;   /* otherwise the level's own is used */
    uint32_t seed;
    Date date; /* for a daily mode */
    int crowd; /* for a mode that has one; 0 is USUAL_CROWD */
} Setup;

typedef struct {
    void *data;
    size_t state_size;
    int max_events; /* in one tick */
    uint32_t own_seed;
    char title[TITLE_SIZE]; /* the level's name */
    const char *music;      /* "play" is assets/music/play.ogg; NULL for silence */
} Stage;

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST
} Outcome;

typedef struct {
    Outcome outcome;
    int score;
    int stars;
    const char *music;        /* if the tune has changed from the stage's */
    const char *headline;     /* for the results, if the usual words will not do */
    char summary[TITLE_SIZE]; /* a line for the results, such as "Caught 14 of 20" */
} Status;

typedef struct {
    const char *id; /* for --game, replays and saved progress */
    const char *title;
    int rules_version; /* goes up whenever the same inputs would give another game */
    const Mode *modes; /* the first is the default */
    int mode_count;

    /* For the menus. Each may be left out. */
    const Picture *card;
    const char *blurb;
    const Tip *tips;
    int tip_count;
    int show_level; /* the one that a bot plays behind them */

    /* Loads the level and sets aside scratch space. Only a player's own level can fail. */
    bool (*open)(const Setup *setup, Stage *stage, Problem *problem);
    void (*close)(void *stage); /* not called if the stage has no data */

    /* The rules. `state` starts as zeros. Neither allocates. */
    void (*start)(void *state, void *stage, uint32_t seed);
    void (*step)(void *state, void *stage, Input input, Events *events);

    Status (*status)(const void *state, const void *stage);
    Hash (*hash)(const void *state, const void *stage);

    /* `draw` shows the scene, through the game's view, starting with a backdrop. `draw_panel`,
     * which may be NULL, shows what lies over it. */
    View (*view)(const void *state, const void *stage, float blend); /* NULL: the whole canvas */
    void (*draw)(const void *state, const void *stage, const Look *look, DrawList *list);
    void (*draw_panel)(const void *state, const void *stage, const Look *look, DrawList *list);

    /* Adds the shapes that the rules collide with. */
    void (*xray)(const void *state, const void *stage, Xray *xray);

    /* The random or the skilled bot's next move. NULL if they can only watch. */
    Controls (*bot)(const void *state, void *stage, Bot *bot);
} Game;

/* A map's levels and a daily one are played for stars, and count only once won. */
bool mode_has_stars(const Mode *mode);

/* How many levels each chapter of the mode has. */
int mode_chapter_length(const Mode *mode);

/* NULL if the game has no such mode. */
const Mode *game_find_mode(const Game *game, const char *id);

/* The player's own level if the setup has one, or else the one in assets/levels/FOLDER. */
Text setup_level_text(const Setup *setup, const char *folder);

/* "LEVEL 3" or the like, or `otherwise` in a mode that has no levels. */
void setup_heading(char *heading, size_t capacity, const Setup *setup, const char *otherwise);

/* Points may be negative, but a score stays from 0 to MAX_SCORE. */
int score_plus(int score, int points);

const char *outcome_name(Outcome outcome);

#endif
