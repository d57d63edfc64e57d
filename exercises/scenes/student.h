/* The process in which the student's function runs. Whatever happens there, asking returns. */
#ifndef SCENES_STUDENT_H
#define SCENES_STUDENT_H

#include <sys/types.h>

#include "core/problem.h"
#include "question.h"

typedef struct {
    pid_t process; /* 0 when there is none */
    int socket;
    int printed; /* the pipe that its stdout and stderr go into */
} Student;

bool student_start(Student *student, const char *program, Problem *problem);
void student_stop(Student *student);

/* Passes on what the function prints. Returns NULL, or else what it did instead of answering, as
 * the rest of a sentence, in which case the process is gone. */
const char *student_ask(Student *student, const Question *question, Answer *answer);

#endif
