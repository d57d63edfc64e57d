/* Prints lesson 1 as a trace, with a click to go again: lab1 [X Y ACROSS DOWN] [X Y ACROSS DOWN]
 *
 * The numbers give a bear another box and velocity. Then there is no click. */
#include "lab.h"
#include "lessons/lesson1_bounce.h"

enum {
    CLICK_TICK = 200,
    LAST_TICK = 600,
    NUMBERS_A_BEAR = 4,
};

static Sprite bear_from(char *const numbers[])
{
    const Box box = {lab_number(numbers[0]), lab_number(numbers[1]), LESSON_BEAR_SIZE,
                     LESSON_BEAR_SIZE};
    const Point velocity = {lab_number(numbers[2]), lab_number(numbers[3])};
    return sprite_make(box_center(box), box.w, box.h, point_to_vec2(velocity));
}

static void trace_scene(const BounceScene *scene)
{
    trace_clear(FIELD_WIDTH, FIELD_HEIGHT, TRACE_CORNFLOWER);
    for (int i = 0; i < BEAR_COUNT; i++) {
        if (scene->bears[i].active) {
            trace_picture(PICTURE_BEAR.name, lab_frame(&PICTURE_BEAR, 0),
                          lab_rect(sprite_box(&scene->bears[i])), TRACE_NO_TINT);
        }
    }
    if (scene->explosion.playing) {
        const Picture *const strip = &PICTURE_EXPLOSION;
        const Vec2 center = box_center(scene->overlap);
        const Vec2 whole_pixels = {floorf(center.x), floorf(center.y)};
        trace_picture(strip->name, lab_frame(strip, scene->explosion.frame),
                      lab_rect(box_around(whole_pixels, strip->width, strip->height)),
                      TRACE_NO_TINT);
    }
}

int main(int argc, char *argv[])
{
    BounceScene scene = {0};
    Lab lab = lab_open(&BOUNCE_LESSON, &scene);
    lab_set_up(&lab);
    for (int i = 0; i < BEAR_COUNT && (i + 1) * NUMBERS_A_BEAR < argc; i++) {
        scene.bears[i] = bear_from(&argv[1 + i * NUMBERS_A_BEAR]);
    }
    TraceInput input = {0};
    while (lab.choices.tick <= LAST_TICK) {
        lab_trace_tick(&lab, input);
        trace_scene(&scene);
        input.click = argc == 1 && lab.choices.tick + 1 == CLICK_TICK;
        lab_step(&lab, (Hand){.pressed = input.click});
    }
    return 0;
}
