/* How a scene calls the exercises' functions: the student's for its one job, and the solutions for
 * the rest. Each of the student's answers is noted beside the solution's. */
#ifndef SCENES_CALLS_H
#define SCENES_CALLS_H

#include "collide/box.h"
#include "student.h"

enum {
    FAR_AWAY = 1000000
};

typedef struct {
    int tick; /* 0 until there has been such a call */
    Question question;
    Answer yours, right;
} Call;

typedef struct {
    Job job;
    Student *student; /* NULL for the ghost, which has only the solutions */
    int tick;
    int count, wrong_count;
    Call latest, first_wrong;
    const char *fault; /* what the latest call did instead of returning, or NULL */
} Calls;

Answer calls_ask(Calls *calls, Question question);

/* For a function that returns a bool. */
bool calls_test(Calls *calls, Question question);

Question question_of_boxes(Job job, Box a, Box b);

/* One of an answer's ints, no further than FAR_AWAY from 0, so that sums on it cannot overflow. */
int answer_int(Answer answer, int index);
Box answer_box(Answer answer);

#endif
