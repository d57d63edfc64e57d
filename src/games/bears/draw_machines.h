/* What belts, fans, doors and the tracks of sliders look like. */
#ifndef GAMES_BEARS_DRAW_MACHINES_H
#define GAMES_BEARS_DRAW_MACHINES_H

#include "games/bears/stage.h"

enum {
    GATE_RAIL,
    GATE_POST,
    GATE_CHEVRON,
};

extern const Picture BEARS_GATE_PICTURE;

/* For tips and introductions. */
extern const Picture BEARS_BELT_ICON;
extern const Picture BEARS_FAN_ICON;
extern const Picture BEARS_DOOR_ICON;
extern const Picture BEARS_SLIDER_ICON;

/* The part of a piece that lies flat, if any, and so goes under all that is solid. */
void bears_draw_machine_floor(Furniture piece, float ticks, DrawList *list);

void bears_draw_door(Furniture door, bool is_shut, int tick, DrawList *list);

#endif
