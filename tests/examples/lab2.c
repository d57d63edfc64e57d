/* Prints lesson 2 as a trace, steered with the arrow keys: lab2 [TICKS ACROSS DOWN]... */
#include <stdio.h>

#include "lab.h"
#include "lessons/lesson2_boxes.h"

enum {
    MARGIN = 16,
    BLACK = 0x000000,
    RED = 0xff0000,
    TURQUOISE = 0x40e0d0,
    RED_TINTED_TURQUOISE = 0x400000,
};

static void trace_scene(const BoxesScene *scene)
{
    char title[80];
    snprintf(title, sizeof title, "Lecture 2. Written out: %s. Library: %s.",
             scene->hit ? "hit" : "miss",
             box_overlaps(scene->player, scene->enemy) ? "hit" : "miss");
    trace_title(title);
    const TraceFrame face = lab_frame(&PICTURE_BEAR, 0);
    trace_clear(FIELD_WIDTH, FIELD_HEIGHT, TRACE_CORNFLOWER);
    trace_fill(lab_rect(scene->enemy), BLACK);
    trace_picture("bears/grump", face, lab_rect(box_grown(scene->enemy, -MARGIN)), TRACE_NO_TINT);
    trace_fill(lab_rect(scene->player), scene->hit ? RED_TINTED_TURQUOISE : RED);
    trace_picture(PICTURE_BEAR.name, face, lab_rect(box_grown(scene->player, -MARGIN)),
                  scene->hit ? TURQUOISE : TRACE_NO_TINT);
}

int main(int argc, char *argv[])
{
    BoxesScene scene = {0};
    Lab lab = lab_open(&BOXES_LESSON, &scene);
    lab_set_up(&lab);
    lab_trace_tick(&lab, (TraceInput){0});
    trace_scene(&scene);
    for (int i = 1; i + 2 < argc; i += 3) {
        const TraceInput input = {lab_number(argv[i + 1]), .down = lab_number(argv[i + 2])};
        for (int ticks = lab_number(argv[i]); ticks > 0; ticks--) {
            lab_step(&lab, lab_steering(input));
            lab_trace_tick(&lab, input);
            trace_scene(&scene);
        }
    }
    return 0;
}
