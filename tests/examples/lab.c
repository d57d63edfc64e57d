#include "lab.h"

#include <stdlib.h>
#include <string.h>

Lab lab_open(const Lesson *lesson, void *scene)
{
    Lab lab = {.lesson = lesson, .scene = scene};
    memcpy(lab.choices.knobs, lesson->presets[0].knobs, sizeof lab.choices.knobs);
    return lab;
}

void lab_set_up(Lab *lab)
{
    lab->lesson->set_up(lab->scene, &lab->choices);
}

void lab_step(Lab *lab, Hand hand)
{
    Events events = {.items = lab->events, .capacity = LAB_MAX_EVENTS};
    lab->choices.tick++;
    lab->lesson->step(lab->scene, &lab->choices, hand, &events);
    lab->event_count = events.count;
}

void lab_trace_tick(const Lab *lab, TraceInput input)
{
    trace_tick(lab->choices.tick, input);
    for (int i = 0; i < lab->event_count; i++) {
        if (lab->events[i].kind->sound != NULL) {
            trace_sound(lab->events[i].kind->sound);
        }
    }
}

Hand lab_steering(TraceInput input)
{
    const Controls controls = {.move = {input.across * MOVE_FULL, input.down * MOVE_FULL}};
    return (Hand){.steering = controls_direction(controls)};
}

TraceRect lab_rect(Box box)
{
    return (TraceRect){(float)box.x, (float)box.y, (float)box.w, (float)box.h};
}

TraceFrame lab_frame(const Picture *picture, int frame)
{
    const int row = frame / picture->columns;
    return (TraceFrame){(float)(frame % picture->columns), (float)row, (float)picture->columns,
                        (float)picture->rows};
}

int lab_number(const char *argument)
{
    return (int)strtol(argument, NULL, 10);
}
