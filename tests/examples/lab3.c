/* Prints lesson 3's volley of shots as a trace: lab3 [LAUNCHER_X [SPEED]]
 *
 * The lesson moves its launcher and shoots by itself. The trace has the mouse do the same. */
#include "lab.h"
#include "lessons/lesson3_settle.h"

enum {
    LANDED_BEFORE_LAST_SHOT = 5,
    YELLOW_FRAME = 2,
    GREEN_FRAME = 3,
};

static const Picture BALLS = {"bubbles/bubble", 8, 3, 2 * BALL_RADIUS, 2 * BALL_RADIUS};

static void trace_ball(Vec2 center, int frame)
{
    const TraceRect place = {center.x - BALL_RADIUS, center.y - BALL_RADIUS, (float)BALLS.width,
                             (float)BALLS.height};
    trace_picture(BALLS.name, lab_frame(&BALLS, frame), place, TRACE_NO_TINT);
}

static void trace_scene(const SettleScene *scene)
{
    trace_clear(FIELD_WIDTH / BOARD_ZOOM, FIELD_HEIGHT / BOARD_ZOOM, TRACE_CORNFLOWER);
    for (int i = 0; i < scene->ball_count; i++) {
        trace_ball(scene->balls[i], GREEN_FRAME);
    }
    trace_ball(scene->shot.center, YELLOW_FRAME);
}

int main(int argc, char *argv[])
{
    SettleScene scene = {0};
    Lab lab = lab_open(&SETTLE_LESSON, &scene);
    if (argc > 2) {
        lab.choices.knobs[KNOB_SPEED] = lab_number(argv[2]);
    }
    lab_set_up(&lab);
    lab_trace_tick(&lab, (TraceInput){.pointer_x = (int)scene.launcher.x});
    trace_scene(&scene);
    while (scene.shots_landed < LANDED_BEFORE_LAST_SHOT || scene.shot.phase != SHOT_RESTING) {
        const bool moves_launcher = argc > 1 && lab.choices.tick == 0;
        if (moves_launcher) {
            lab.choices.knobs[KNOB_LAUNCHER] = lab_number(argv[1]);
        }
        const bool shoots = scene.shot.phase == SHOT_FLYING && scene.shot.moves == 0;
        lab_step(&lab, (Hand){.knob_changed = moves_launcher});
        const int pointer_x =
            moves_launcher ? lab.choices.knobs[KNOB_LAUNCHER] : (int)scene.launcher.x;
        lab_trace_tick(&lab, (TraceInput){.pointer_x = pointer_x, .click = shoots});
        trace_scene(&scene);
    }
    return 0;
}
