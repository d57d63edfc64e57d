/* Everything that players can tell a game in one tick.
 *
 * A mouse, a keyboard, a controller, a bot and a replay all end up as this, so the rules
 * cannot tell them apart. */
#ifndef SIM_INPUT_H
#define SIM_INPUT_H

#include "collide/box.h"

typedef enum {
    BUTTON_ACTION, /* hold the pot, shoot, serve, drag */
    BUTTON_SECOND, /* finish early, swap bubbles, switch a lesson's rule */
    BUTTON_PRESET, /* a lesson's next scene */
    BUTTON_KNOB,   /* a lesson's next number */
    BUTTON_LESS,   /* lower that number, or zoom out */
    BUTTON_MORE,
    BUTTON_COUNT,
} Button;

enum {
    MAX_PLAYERS = 2,
    MOVE_FULL = 100, /* a key down, or a stick pushed all the way */
};

typedef struct {
    bool pointing;    /* the mouse is in charge, and not the keys or a stick */
    Point pointer;    /* on the canvas */
    Point move;       /* each from -MOVE_FULL to MOVE_FULL */
    unsigned held;    /* one bit a Button */
    unsigned pressed; /* went down since the last tick, even if it is up again */
} Controls;

typedef struct {
    Controls players[MAX_PLAYERS];
} Input;

static inline unsigned button_bit(Button button)
{
    return 1U << button;
}

bool controls_held(Controls controls, Button button);
bool controls_pressed(Controls controls, Button button);

/* The way the player is steering, no longer than 1 even on a diagonal. */
Vec2 controls_direction(Controls controls);

bool controls_equal(Controls a, Controls b);

#endif
