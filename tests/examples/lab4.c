/* Prints lesson 4's shots as a trace: lab4 [CELLS_A_MOVE]
 *
 * The lesson aims and fires by itself, and the trace has the mouse do the same. The lesson also
 * waits before resolution and before the next shot. The lecture does not, so those ticks are left
 * out. With a speed, it moves on every tick and fires five times from every column. */
#include "lab.h"
#include "lessons/lesson4_shields.h"

enum {
    SHOTS = SHIELD_HEIGHT * GUN_COLUMNS, /* enough to dig right through every column */
    NIGHT = 0x262347,
    STUDS_ACROSS = 6,
    CORK_WIDTH = 14,
};

static TraceRect on_cell(Point cell, int width, int height)
{
    const Box box = cell_box(cell.x, cell.y);
    return lab_rect(
        (Box){box.x + (box.w - width) / 2, box.y + (box.h - height) / 2, width, height});
}

static void trace_shield(const Shield *shield)
{
    for (int y = 0; y < SHIELD_HEIGHT; y++) {
        for (int x = 0; x < SHIELD_WIDTH; x++) {
            const TraceFrame stud = {(float)(x % STUDS_ACROSS), (float)y, STUDS_ACROSS,
                                     STUDS_ACROSS};
            const Box cell = cell_box(shield->position.x + x, shield->position.y + y);
            if (shield->cells[y][x] != ' ') {
                trace_picture("invaders/bricks", stud, lab_rect(cell), TRACE_NO_TINT);
            }
        }
    }
}

static void trace_scene(int tick, const ShieldsScene *scene, bool fired)
{
    trace_tick(tick, (TraceInput){.pointer_x = (int)scene->gun.x, .click = fired});
    if (fired) {
        trace_sound("shoot");
    }
    if (scene->phase == PHASE_RESOLVED) {
        trace_sound("brick");
    }
    trace_clear(FIELD_WIDTH, FIELD_HEIGHT, NIGHT);
    for (int i = 0; i < SHIELD_COUNT; i++) {
        trace_shield(&scene->shields[i]);
    }
    trace_picture(PICTURE_BEAR.name, lab_frame(&PICTURE_BEAR, 0),
                  on_cell((Point){scene->column, GUN_ROW + 1}, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE),
                  TRACE_NO_TINT);
    if (scene->missile.y != NOT_IN_PLAY) {
        trace_picture("invaders/cork", (TraceFrame){0, 0, 1, 1},
                      on_cell(scene->missile, CORK_WIDTH, CELL_SIZE), TRACE_NO_TINT);
    }
}

int main(int argc, char *argv[])
{
    ShieldsScene scene = {0};
    Lab lab = lab_open(&SHIELDS_LESSON, &scene);
    int last_shot = 3;
    if (argc > 1) {
        lab.choices.knobs[KNOB_SPEED] = lab_number(argv[1]);
        lab.choices.knobs[KNOB_MOVE_TICKS] = 1;
        last_shot = SHOTS;
    }
    lab_set_up(&lab);
    trace_scene(0, &scene, true);
    for (int tick = 1, shot = 1; shot < last_shot || scene.phase == PHASE_FLYING; tick++) {
        const bool fires = scene.phase != PHASE_FLYING;
        shot += fires;
        while (scene.phase != PHASE_FLYING) {
            lab_step(&lab, (Hand){0});
        }
        do {
            lab_step(&lab, (Hand){0});
        } while (scene.phase == PHASE_FOUND);
        trace_scene(tick, &scene, fires);
    }
    return 0;
}
