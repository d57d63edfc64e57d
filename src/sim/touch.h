/* How fingers play a game, as a table that the game fills in.
 *
 * `app` follows it to turn fingers into ordinary Controls, so the rules never know of them. A game
 * that gives no table gets TOUCH_POINTS. */
#ifndef SIM_TOUCH_H
#define SIM_TOUCH_H

#include "sim/input.h"

typedef enum {
    TOUCH_POINTS, /* a finger is the pointer, and holds Action */
    TOUCH_LIFTS,  /* the same, with the pointer lifted clear of the finger */
    TOUCH_STEERS, /* a drag anywhere moves the pointer; a tap or another finger is Action */
    TOUCH_AIMS,   /* a drag anywhere turns the aim, and letting go is Action; a tap is Second */
} TouchStyle;

enum {
    MAX_TOUCH_BUTTONS = 16
};

typedef struct {
    Box box;
    Button button;
    const char *label; /* NULL for one that the game draws itself, and that a click would work */
} TouchButton;

typedef struct Touch Touch;

struct Touch {
    TouchStyle style;
    const char *move_name, *action_name, *second_name; /* for prompts: "a drag", "a tap" */
    Box reach;          /* the pointer stays inside it; empty for the whole canvas */
    Vec2 anchor;        /* where the thing that is steered is now, or what the aim turns about */
    float degrees;      /* of the aim now, clockwise from straight up */
    float most_degrees; /* either way */
    bool pinches;       /* two fingers hold Second, and press More or Less as they part or close */
    TouchButton buttons[MAX_TOUCH_BUTTONS];
    int button_count;

    /* Fills in, on a copy, whatever depends on the game in play. May be NULL. */
    void (*adapt)(const void *state, const void *stage, int seat, Touch *touch);
};

/* A round button in a bottom corner. Of two players, the first has the left one. */
void touch_add_thumb_button(Touch *touch, bool on_left, Button button, const char *label);

/* So that a finger which lands on or near something that the game draws clicks on it. */
void touch_add_target(Touch *touch, Box box);

#endif
