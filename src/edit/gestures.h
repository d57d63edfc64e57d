/* What pressing, dragging and letting go of a tool do to a draft.
 *
 * All that happens between a press and its release is one step of undo. */
#ifndef EDIT_GESTURES_H
#define EDIT_GESTURES_H

#include "edit/tools.h"

void gesture_press(Tools *tools, Draft *draft, Tool tool, Vec2 place);
void gesture_drag(Tools *tools, Draft *draft, Vec2 place);
void gesture_release(Tools *tools, Draft *draft);

/* Takes back the gesture that is under way, if any, and selects nothing. */
void gesture_cancel(Tools *tools, Draft *draft);

/* Picks up a copy of the selection, and returns the place that it is held by. */
Vec2 gesture_copy(Tools *tools, Draft *draft);

/* Turns the selection from left to right, or the whole level if nothing is selected. */
void gesture_flip(Tools *tools, Draft *draft);
void gesture_delete(Tools *tools, Draft *draft);

#endif
