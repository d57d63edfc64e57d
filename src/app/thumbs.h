/* Turns the fingers on a game into its Controls, in the way that its Touch describes.
 *
 * Each finger gets a job as it lands, and keeps it until it lifts. */
#ifndef APP_THUMBS_H
#define APP_THUMBS_H

#include "host/device.h"
#include "sim/touch.h"

typedef enum {
    JOB_NONE,
    JOB_LEADING, /* it moves the pointer, in the game's style */
    JOB_HOLDING, /* a button */
    JOB_PINCHING,
} FingerJob;

typedef struct {
    FingerJob job;
    Point landed, position;
    bool has_wandered; /* too far to be a tap */
    int ticks;         /* since it landed */
    unsigned holds;    /* one bit a Button */
} Finger;

/* One player's. Starts as {0}. */
typedef struct {
    Finger fingers[MAX_FINGERS];
    Vec2 pointer;
    float degrees;    /* of the aim */
    float span;       /* of a pinch, when it last zoomed */
    unsigned pressed; /* since the last tick */
    bool has_pointed; /* ... and likewise */
} Thumbs;

/* A finger that did not land on this player's side is ignored. */
void thumbs_handle(Thumbs *thumbs, const Touch *touch, DeviceEvent event);

/* Once a tick. With no finger down, it leaves `controls` as they are. */
void thumbs_add_controls(Thumbs *thumbs, const Touch *touch, Controls *controls);

/* NULL if no finger has that job. */
const Finger *thumbs_find(const Thumbs *thumbs, FingerJob job);

unsigned thumbs_held(const Thumbs *thumbs);

#endif
