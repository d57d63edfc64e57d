/* The ways to play a game, and the choices that start one.
 *
 * A mode only says where levels come from and what is kept afterwards. The rules never see it:
 * whatever makes Rush differ from Story is written in the level. */
#ifndef SIM_MODE_H
#define SIM_MODE_H

#include "core/date.h"
#include "core/text.h"
#include "draw/picture.h"
#include "sim/chapter.h"
#include "sim/level.h"

/* The id of every daily mode. Records with it are kept for each day. */
#define DAILY_MODE_ID "daily"

enum {
    ID_SIZE = 32
};

/* One picture and a few words of how-to-play. The text may hold look_fill_prompts's prompts. */
typedef struct {
    const Picture *picture;
    int frame;
    const char *title;
    const char *text;
} Tip;

/* A number that the player chooses, from which a mode makes its level. */
typedef struct {
    const char *id;       /* the option that sets it, and its key in a replay */
    const char *title;    /* beside the number */
    const char *question; /* over the slider */
    const int *stops;     /* of the slider, rising from the least allowed to the most */
    int stop_count;
    int usual;
} Dial;

typedef struct Mode Mode;
typedef struct Setup Setup;

/* One way to play a game, such as Story or Rush. */
struct Mode {
    const char *id; /* for --mode, replays and saved progress */
    const char *title;
    const char *blurb; /* one line, for the menu */

    /* Its levels are in a pack, or are made by rule. "bears/story" is
     * assets/levels/bears/story.ini. */
    const char *pack;
    void (*make_levels)(const Setup *setup, Levels *levels);
    LevelHead (*head_on)(Date date); /* spares the calendar a Daily that is slow to make */
    const Dial *dial;
    int level_count; /* how high --level goes; 0 if there is no choice of level */

    /* A mode with chapters is played a level at a time, from a map, for stars. Each level is in
     * just one chapter. Other modes go on from one level to the next, and have a score table. */
    const Chapter *chapters;
    int chapter_count;
    const Ending *ending; /* NULL for none */
    const Mode *path;     /* a mode that goes on takes its pack in the order of this one's map */

    /* Goes up when its levels change so much that scores cannot be compared. Stars carry over, and
     * each edition has its own best scores. */
    int edition;

    bool is_default;     /* --game starts it, though it is not the first */
    bool is_shuffled;    /* gets a new seed each time, unless one is given */
    bool is_daily;       /* the setup's date decides the level */
    bool is_unscored;    /* keeps no records */
    bool takes_two;      /* a second player may join */
    bool is_two_players; /* ... and does, unless told otherwise */

    /* With a card, it stands on the title screen too, and --game takes its id. */
    const Picture *card;
    const Tip *tips; /* in place of the game's */
    int tip_count;   /* with no `tips`, its own levels need only so many of the game's */
};

/* Everything but the inputs that decides how a game goes. */
struct Setup {
    const Mode *mode;
    bool is_named_by_mode; /* it was asked for by the mode's id, and goes by that */
    int players;           /* 0 for the mode's usual number */
    bool has_seed;         /* otherwise the first level's own is used */
    uint32_t seed;

    /* What is asked for. */
    int level;       /* from 1 */
    bool one_level;  /* end with this level, even in a mode that would go on */
    Text level_file; /* a player's own level or pack, played instead if `bytes` is not NULL */
    Date date;       /* for a daily mode */
    int dial;        /* for a mode that has one; 0 for the usual */

    /* What that comes to: level number `level`, and those that follow it in the same game. */
    Levels levels;
    char pack[ID_SIZE]; /* "" for the mode's own, OWN_LEVEL, or the id of a player's pack */
};

/* Stands for the pack of a player's level that is in none. */
#define OWN_LEVEL "own"

/* A map's levels and a daily one are played for stars, and count only once won. */
bool mode_has_stars(const Mode *mode);

/* NULL if the level is on no map. */
const Chapter *mode_chapter_of(const Mode *mode, int level);

/* The neighbours of a level on the map's path. 0 past either end, and for a level off the path. */
int mode_level_after(const Mode *mode, int level);
int mode_level_before(const Mode *mode, int level);

/* The last level on the path. */
int mode_finale(const Mode *mode);

int mode_most_players(const Mode *mode);

/* With the usual number of players, and the dial's usual number, where none was chosen. */
Setup setup_with_defaults(Setup setup);

/* Whether the game goes on to the next level once one is cleared. */
bool setup_goes_on(const Setup *setup);

/* Whether a win earns stars, so that the game must come to an end. */
bool setup_has_stars(const Setup *setup);

/* The mode along whose map its levels lie. NULL if they are in the order of their pack, as a
 * player's are, and those of a replay that was made before the map was drawn. */
const Mode *setup_path(const Setup *setup);

bool setup_is_own_level(const Setup *setup);

/* Whether its levels go by number, as a Daily or a player's own level does not. */
bool setup_has_numbers(const Setup *setup);

/* "LEVEL 3" or the like, or `otherwise` in a mode that has no levels. */
void setup_heading(char *heading, size_t capacity, const Setup *setup, const char *otherwise);

#endif
