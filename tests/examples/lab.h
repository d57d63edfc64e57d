/* What each labN.c needs to run its lesson, as taught, and print it as a trace. */
#ifndef EXAMPLES_LAB_H
#define EXAMPLES_LAB_H

#include "lessons/lessons.h"
#include "trace.h"

enum {
    LAB_MAX_EVENTS = 64
};

typedef struct {
    const Lesson *lesson;
    void *scene; /* the caller's, and zeros until lab_set_up */
    Choices choices;
    Event events[LAB_MAX_EVENTS]; /* of the last tick */
    int event_count;
} Lab;

/* On the lecture's own preset. The knobs may be changed before lab_set_up. */
Lab lab_open(const Lesson *lesson, void *scene);
void lab_set_up(Lab *lab);
void lab_step(Lab *lab, Hand hand);

/* The last tick's line, with the input that the example is to get, and then its sounds. */
void lab_trace_tick(const Lab *lab, TraceInput input);

/* The hand that the game makes of these arrow keys. */
Hand lab_steering(TraceInput input);

TraceRect lab_rect(Box box);
TraceFrame lab_frame(const Picture *picture, int frame);
int lab_number(const char *argument);

#endif
