/* Turns one finger into the mouse's events, so that a screen needs no second way to be worked.
 *
 * A tap clicks as the finger lifts, which leaves it free to slide away or to scroll. */
#ifndef APP_TAPS_H
#define APP_TAPS_H

#include "host/device.h"

/* What a finger is for, which is settled as it lands. */
typedef enum {
    FINGER_UNUSED,
    FINGER_TAPS,
    FINGER_SCROLLS, /* a tap that has slid away */
    FINGER_DRAGS,   /* the left button is down for as long as the finger is */
    FINGER_PLAYS,   /* see thumbs.h */
} FingerUse;

/* Starts as {0}. */
typedef struct {
    FingerUse use;
    int finger;
    Point landed;
    Point meant;    /* on the button that it landed on or near */
    int scrolled_y; /* where it was when the wheel last turned */
} Tap;

enum {
    MAX_MOUSE_EVENTS = 8 /* from one event of a finger's */
};

typedef struct {
    DeviceEvent items[MAX_MOUSE_EVENTS];
    int count;
} MouseEvents;

/* A new finger takes over from a tap, which may be only a palm, but not from a drag. */
MouseEvents tap_begin(Tap *tap, DeviceEvent landing, FingerUse use, Point meant);

/* For a finger that moves or lifts. */
MouseEvents tap_follow(Tap *tap, DeviceEvent event);

#endif
