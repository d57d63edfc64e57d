/* Prints lesson 5 as a trace, steered with the arrow keys: lab5 SPEED [TICKS ACROSS DOWN]...
 *
 * SPEED is the tangerine's, in tenths of a pixel a tick, or 0 for the lesson's own. */
#include <stdio.h>
#include <string.h>

#include "lab.h"
#include "lessons/lesson5_chase.h"

enum {
    GLARING_FRAME = 2
};

static void trace_sprite(const Picture *picture, int frame, Box box)
{
    trace_picture(picture->name, lab_frame(picture, frame), lab_rect(box), TRACE_NO_TINT);
}

static void trace_scene(const Lab *lab, TraceInput input)
{
    const ChaseScene *const scene = lab->scene;
    trace_tick(lab->choices.tick, input);
    for (int i = 0; i < lab->event_count; i++) {
        if (strcmp(lab->events[i].kind->name, "wake") != 0) { /* the example wakes in silence */
            trace_sound(lab->events[i].kind->sound);
        }
    }
    char title[80];
    snprintf(title, sizeof title, "Lecture 5: score %d, threshold %d", scene->tally.score,
             scene->tally.threshold);
    trace_title(title);
    trace_clear(FIELD_WIDTH, FIELD_HEIGHT, TRACE_CORNFLOWER);
    trace_sprite(&PICTURE_BAT, 0, sprite_box(&scene->bat));
    trace_sprite(&PICTURE_CHEESE, 0, sprite_box(&scene->cheese));
    if (chase_shows_tangerine(scene, &lab->choices)) {
        trace_sprite(&PICTURE_TANGERINE, GLARING_FRAME, scene->box);
    }
}

int main(int argc, char *argv[])
{
    LessonLevel lecture;
    level_clear(&LESSON_LEVEL_FORMAT, &lecture);
    ChaseScene scene = {0};
    Lab lab = lab_open(&CHASE_LESSON, &scene);
    lab.choices.level = &lecture;
    if (argc > 1 && lab_number(argv[1]) > 0) {
        lab.choices.knobs[KNOB_SPEED_TENTHS] = lab_number(argv[1]);
    }
    lab_set_up(&lab);
    trace_scene(&lab, (TraceInput){0});
    for (int i = 2; i + 2 < argc; i += 3) {
        const TraceInput input = {lab_number(argv[i + 1]), .down = lab_number(argv[i + 2])};
        for (int ticks = lab_number(argv[i]); ticks > 0; ticks--) {
            lab_step(&lab, lab_steering(input));
            trace_scene(&lab, input);
        }
    }
    return 0;
}
