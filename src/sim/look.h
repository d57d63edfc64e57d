/* What drawing needs to know beyond a game's state, and the advice that names a player's controls.
 */
#ifndef SIM_LOOK_H
#define SIM_LOOK_H

#include "draw/draw_list.h"
#include "sim/guide.h"
#include "sim/input.h"

enum {
    CONTROL_NAME_SIZE = 48
};

/* What one of two players has to play with. */
typedef struct {
    char move[CONTROL_NAME_SIZE]; /* these three name keys */
    char action[CONTROL_NAME_SIZE];
    char second[CONTROL_NAME_SIZE];
    const char *device; /* what will do instead: "the mouse", "a controller" */
} PlayerNames;

/* How long the machine works on each, for showing only. */
typedef struct {
    int frame_us, tick_us;
} Timings;

typedef struct {
    float blend;           /* how far from the last tick to this one */
    bool calm;             /* the player asked for less flashing */
    bool xray;             /* its buttons cover the bottom of the canvas */
    bool shows_figures;    /* the player asked to see how hard the machine works */
    bool stopped;          /* a card lies over the game, so advice would only be in the way */
    bool held;             /* the player has stopped time, to study the game */
    bool watching;         /* a bot or a replay is playing, so the real pointer is elsewhere */
    bool by_touch;         /* the player is using fingers */
    bool is_touched;       /* ... and one is down, */
    Point fingertip;       /* ... here on the canvas */
    const char *move_name; /* for prompts: "the mouse", "the arrow keys" */
    const char *button_names[BUTTON_COUNT]; /* ... and "Space", "left click", "A" */
    PlayerNames players[MAX_PLAYERS];       /* for a mode with two */
    const Picture *paw;                     /* the one the player chose; NULL for the usual */
    Guide guide;                            /* the most that the player wants shown */
    Timings timings;
} Look;

/* Copies `hint`, with the names of the player's controls for {move}, {action}, {second}, {more}
 * and {less}. If it has {by touch}, what follows that is for fingers, in place of what went before.
 */
void look_fill_prompts(char *text, size_t capacity, const Look *look, const char *hint);

const Picture *look_paw(const Look *look);

/* Advice is for someone who is playing just now. */
bool look_wants_advice(const Look *look);

/* The same words, as a line of advice along the bottom. */
void look_draw_hint(DrawList *list, const Look *look, const char *hint);

#endif
