/* The whole canvas: the scene under its ghost, the student's calls beside it, and the keys. */
#ifndef SCENES_TRIAL_DRAW_H
#define SCENES_TRIAL_DRAW_H

#include "trial.h"

void trial_draw(const Trial *trial, bool is_paused, bool is_slow, DrawList *list);

#endif
