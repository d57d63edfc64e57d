/* The twelve exercises: what each is called, and how its calls and answers are put into words. */
#ifndef SCENES_JOBS_H
#define SCENES_JOBS_H

#include <stdbool.h>

#include "question.h"

typedef struct {
    char text[200];
} Words;

/* JOB_COUNT if no exercise has this name. */
Job job_named(const char *name);
const char *job_name(Job job);
int job_lecture(Job job);

Words job_call_words(const Question *question);
Words job_answer_words(Job job, Answer answer);

/* Equal, but for the rounding of floats. */
bool answers_agree(Answer a, Answer b);

#endif
