#include "trial.h"

#include <stdlib.h>

#include "core/hash.h"
#include "core/memory.h"

static const Scene *const SCENES[] = {&BEARS_SCENE, &BOXES_SCENE, &BALLS_SCENE, &SHIELDS_SCENE,
                                      &CHASE_SCENE};

bool trial_start(Trial *trial, Job job, const char *program, Problem *problem)
{
    const Scene *const scene = SCENES[job_lecture(job) - 1];
    *trial = (Trial){.scene = scene,
                     .yours = memory_new(1, scene->state_size),
                     .ghost = memory_new(1, scene->state_size),
                     .calls = {.job = job, .student = &trial->student}};
    if (!student_start(&trial->student, program, problem)) {
        return false;
    }
    trial_step(trial, (Point){0});
    return true;
}

void trial_stop(Trial *trial)
{
    student_stop(&trial->student);
    free(trial->yours);
    free(trial->ghost);
    *trial = (Trial){0};
}

static Hash look_of(const Trial *trial, const void *state)
{
    DrawList list = {0};
    draw_list_clear(&list);
    trial->scene->draw(state, trial->calls.job, &list);
    Hash look = HASH_START;
    hash_bytes(&look, list.items, list.count * sizeof(DrawItem));
    hash_bytes(&look, list.words.bytes, list.words.size);
    draw_list_free(&list);
    return look;
}

void trial_step(Trial *trial, Point arrows)
{
    if (trial->calls.fault != NULL) {
        return;
    }
    Turn *const turn = &trial->turn;
    turn->arrows = arrows;
    turn->is_steered = turn->is_steered || arrows.x != 0 || arrows.y != 0;
    trial->calls.tick = turn->tick + 1;
    trial->scene->step(trial->yours, *turn, &trial->calls);
    trial->scene->step(trial->ghost, *turn, &(Calls){.job = trial->calls.job});
    trial->ticks_apart += look_of(trial, trial->yours) != look_of(trial, trial->ghost);
    turn->tick++;
}

Problem trial_fault(const Trial *trial)
{
    const Call *const call = &trial->calls.latest;
    Problem problem;
    problem_set(&problem, 0, "On tick %d, %s %s", call->tick, job_call_words(&call->question).text,
                trial->calls.fault);
    return problem;
}
