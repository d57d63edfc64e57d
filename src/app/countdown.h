/* Three, two, one, between the pause card and play: time to find the game, and the pointer. */
#ifndef APP_COUNTDOWN_H
#define APP_COUNTDOWN_H

#include "app/devices.h"
#include "app/play.h"

enum {
    COUNTDOWN_TICKS = 90
};

/* Starts as {0}. */
typedef struct {
    int ticks_left;
    bool pointing; /* the game was being played with the mouse */
    Point pointer;
} Countdown;

/* Asks for the pointer to be put back where the game last had it. */
Countdown countdown_begin(const Play *play, Devices *devices, Output *output);

/* For each event, after the devices have had it. A press waits in them for the first tick. */
void countdown_notice(Countdown *countdown, Devices *devices, DeviceEvent event);

void countdown_tick(Countdown *countdown, Sounds *sounds);
void countdown_draw(const Countdown *countdown, DrawList *list);

#endif
