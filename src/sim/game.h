/* What every game and every lesson is: a few constants and functions.
 *
 * A game keeps two things. Its *state* is plain data with no pointers, so copying its bytes
 * is a snapshot. Its *stage* is everything else: the level, masks and scratch space, none of
 * which carries anything from one tick to the next. The same setup and the same inputs always
 * lead to the same state, which is all that replays, bots and rewinding need. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "core/hash.h"
#include "core/problem.h"
#include "draw/draw_list.h"
#include "draw/xray.h"
#include "sim/bot.h"
#include "sim/events.h"
#include "sim/input.h"
#include "sim/look.h"
#include "sim/mode.h"
#include "sim/sprite.h"
#include "sim/touch.h"
#include "sim/trophy.h"

enum {
    MAX_STARS = 3,
    MAX_SCORE = 999999999,
};

typedef struct {
    void *data;
    size_t state_size;
    int max_events;    /* in one tick */
    uint32_t own_seed; /* for a game with no levels, unless the player gives one */
    const char *music; /* "play" is assets/music/play.ogg; NULL for silence */
} Stage;

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST
} Outcome;

typedef struct {
    Outcome outcome;
    int score; /* the one that is recorded: of two players, their total or else the first's */
    int stars;
    int seat_scores[MAX_PLAYERS]; /* each side's own, where there are two */
    bool is_match;                /* two sides play against each other */
    int winner;                   /* of a match that is over: side 1 or 2, or 0 for neither */
    bool has_guide;               /* shots are aimed along one */
    Guide guide;                  /* ... and the level offers this much of it */
    const char *music;            /* if the tune has changed from the stage's */
    const char *headline;         /* for the results, if the usual words will not do */
    char summary[TITLE_SIZE];     /* a line for the results, such as "Caught 14 of 20" */
} Status;

typedef struct LevelFormat LevelFormat;
typedef struct Importer Importer;   /* in formats/import.h */
typedef struct Kit Kit;             /* in edit/kit.h */
typedef struct Yardstick Yardstick; /* in sim/trial.h */

typedef struct {
    const char *id; /* for --game, replays and saved progress */
    const char *title;
    int rules_version; /* goes up only when mending a fault changes what some inputs do */
    const Mode *modes; /* in the menu's order; the first is the default, unless one says it is */
    int mode_count;
    const LevelFormat *level_format; /* NULL for a game that has no levels */
    const Kit *kit;                  /* NULL if its levels cannot be edited */
    const Importer *importer;        /* NULL if it plays no other game's levels */
    const Touch *touch;              /* NULL if a finger can do as the mouse does */

    /* For the menus. Each may be left out. */
    const Picture *card;
    const char *blurb;
    const char *level_word;                            /* such as "wave", if "level" will not do */
    const char *move_verb, *action_verb, *second_verb; /* for the ready cards */
    const Tip *tips;
    int tip_count;
    const Tip *star_tip;   /* follows them in a mode with stars */
    const Tip *friend_tip; /* and this, in a mode for two */
    const Trophies *trophies;
    int show_level; /* the one that a bot plays behind them */

    /* Sets aside masks and scratch space. The setup does not last, but the levels in it last as
     * long as the stage. */
    bool (*open)(const Setup *setup, Stage *stage, Problem *problem);
    void (*close)(void *stage); /* not called if the stage has no data */

    /* The rules. `state` starts as zeros, and is not stepped once the game is over. Neither
     * allocates. */
    void (*start)(void *state, void *stage, uint32_t seed);
    void (*step)(void *state, void *stage, Input input, Events *events);

    Status (*status)(const void *state, const void *stage);
    Hash (*hash)(const void *state, const void *stage);

    /* For a replay's checkpoints, if the state is too large to hash every second. May be NULL. */
    Hash (*sample_hash)(const void *state, const void *stage);

    /* `draw` shows the scene, through the game's view, starting with a backdrop. `draw_panel`,
     * which may be NULL, shows what lies over it. */
    View (*view)(const void *state, const void *stage, float blend); /* NULL: the whole canvas */
    void (*draw)(const void *state, const void *stage, const Look *look, DrawList *list);
    void (*draw_panel)(const void *state, const void *stage, const Look *look, DrawList *list);

    /* Adds the shapes that the rules collide with. */
    void (*xray)(const void *state, const void *stage, Xray *xray);

    /* The random or the skilled bot's next move, in its seat. NULL if they can only watch. */
    Controls (*bot)(const void *state, void *stage, Bot *bot);
    const Yardstick *yardstick; /* NULL if it is never played blind, and the score is the mark */
} Game;

/* Names, in a sentence, the first thing that the game needs and lacks. */
bool game_check(const Game *game, Problem *problem);

/* NULL if the game has no such mode. */
const Mode *game_find_mode(const Game *game, const char *id);

/* The one that --game starts. */
const Mode *game_default_mode(const Game *game);

/* The first of its modes that is played from a map, or NULL. */
const Mode *game_mapped_mode(const Game *game);

const char *game_level_word(const Game *game);

/* "Level 3" or "Wave 3", in the game's own word; or "Boss" or "Bonus" for one of those. */
void game_name_level(char *name, size_t capacity, const Game *game, const Mode *mode, int level);

/* An empty table if it has none. */
Trophies game_trophies(const Game *game);

/* The name that this game goes by in a summary line and a replay. */
const char *game_name(const Game *game, const Setup *setup);

/* Points may be negative, but a score stays from 0 to MAX_SCORE. */
int score_plus(int score, int points);

/* Sets the winner of a match that is over, and a headline, from what each side has won. */
void status_settle_match(Status *status, int first, int second);

const char *outcome_name(Outcome outcome);

#endif
