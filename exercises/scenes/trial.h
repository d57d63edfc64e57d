/* One exercise on trial: its scene with the student's function, in step with its ghost. */
#ifndef SCENES_TRIAL_H
#define SCENES_TRIAL_H

#include "scene.h"

typedef struct {
    const Scene *scene;
    void *yours, *ghost;
    Student student;
    Calls calls;
    Turn turn;       /* the next one */
    int ticks_apart; /* on which the two did not look alike */
} Trial;

/* Runs the first tick, so there is always something to draw. Stop it even if this fails. */
bool trial_start(Trial *trial, Job job, const char *program, Problem *problem);
void trial_stop(Trial *trial);

/* Does nothing once the student's function has failed to return. */
void trial_step(Trial *trial, Point arrows);

/* The sentence for such a failure. */
Problem trial_fault(const Trial *trial);

#endif
