/* Draws lecture 4's scene, and explains what its rules saw. */
#include "lessons/lesson4_shields.h"

static const char RULES_FILE[] = "src/lessons/lesson4_shields.c";

enum {
    WATCH_DETECTION,
    WATCH_RESOLUTION
};

const Watch SHIELDS_WATCHES[MAX_WATCHES] = {
    [WATCH_DETECTION] = {"The missile", .as_taught = {RULES_FILE, "find_hit_as_taught"},
                         .improved = {RULES_FILE, "find_hit"}},
    [WATCH_RESOLUTION] = {"The shield it hit", .as_taught = {RULES_FILE, "resolve_as_taught"},
                          .improved = {RULES_FILE, "resolve"}},
};

static void draw_characters(const Shield *shield, DrawList *list)
{
    const TextStyle style = {
        .size = 24.0f, .color = COLOR_INK, .font = FONT_MONO, .align = ALIGN_CENTER};
    for (int y = 0; y < SHIELD_HEIGHT; y++) {
        for (int x = 0; x < SHIELD_WIDTH; x++) {
            const Box box = cell_box(shield->position.x + x, shield->position.y + y);
            if (shield->cells[y][x] != ' ') {
                draw_box(list, box_grown(box, -1), 3.0f, COLOR_MINT);
                draw_textf(list, box_center(box), style, "%c", shield->cells[y][x]);
            }
        }
    }
}

static void draw_shot(const ShieldsScene *scene, const Choices *choices, DrawList *list)
{
    const Vec2 start = box_center(cell_box(scene->column, GUN_ROW));
    const Vec2 tip = box_center(has_hit(scene) ? hit_box(scene, choices)
                                               : cell_box(scene->column, scene->highest_row));
    if (choices->improved) {
        draw_line(list, start, tip, 5.0f, COLOR_HONEY);
    }
    for (int row = 0; row < ROWS; row++) {
        if (scene->tested[row] && !choices->improved) {
            draw_ring(list, box_center(cell_box(scene->column, row)), 10.0f, 3.0f, COLOR_HONEY);
        }
    }
    if (scene->phase == PHASE_FLYING || scene->phase == PHASE_FOUND) {
        draw_disc(list, tip, 12.0f, COLOR_CREAM);
        draw_disc(list, tip, 9.0f, COLOR_BERRY);
    }
}

void shields_draw(const void *data, const Choices *choices, float blend, DrawList *list)
{
    (void)blend; /* a text screen has nowhere between two cells */
    const ShieldsScene *const scene = data;
    const TextStyle style = {.size = 28.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER};
    draw_box(list, LESSON_FIELD, 0.0f, COLOR_MIDNIGHT);
    for (int i = 0; i < COLUMNS; i++) {
        draw_box(list, (Box){i * CELL_SIZE - 1, 0, 2, FIELD_HEIGHT}, 0.0f, COLOR_NIGHT);
        draw_box(list, (Box){0, min_int(i, ROWS - 1) * CELL_SIZE - 1, FIELD_WIDTH, 2}, 0.0f,
                 COLOR_NIGHT);
    }
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Box box = shield_box(&scene->shields[i]);
        const Mask mask = mask_of(&scene->shields[i]);
        const bool is_hit = scene->hit_shield == i;
        draw_box_outline(list, box_grown(box, 4), 4.0f, 3.0f, is_hit ? COLOR_HONEY : COLOR_DUSK);
        if (choices->improved) {
            draw_mask(list, &mask, box, NULL, COLOR_MINT);
        } else {
            draw_characters(&scene->shields[i], list);
        }
    }
    draw_shot(scene, choices, list);
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Box box = shield_box(&scene->shields[i]);
        draw_textf(list, (Vec2){box_center(box).x, (float)box.y - 28.0f}, style, "shield %d", i);
    }
    draw_image(list, (Image){&PICTURE_BEAR, .center = scene->gun});
    const Vec2 caption = {FIELD_WIDTH / 2.0f, 62.0f};
    if (has_hit(scene)) {
        draw_textf(list, caption, style, "%s shield %d at (%d, %d)",
                   scene->phase == PHASE_FOUND ? "Detection finds" : "Resolution changes",
                   scene->hit_shield, scene->hit_point.x, scene->hit_point.y);
    } else {
        draw_text(list, caption, style, "Drag the bear to aim.");
    }
}

void shields_xray(const void *data, const Choices *choices, Xray *shapes)
{
    const ShieldsScene *const scene = data;
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Shield *const shield = &scene->shields[i];
        xray_box(shapes, shield_box(shield));
        xray_note(shapes, shield_box(shield), "Shield %d\ncell (%d, %d)", i, shield->position.x,
                  shield->position.y);
    }
    if (scene->missile.y != NOT_IN_PLAY) {
        const Box cell = cell_box(scene->missile.x, scene->missile.y);
        const float speed = (float)(choices->knobs[KNOB_SPEED] * CELL_SIZE) /
                            (float)choices->knobs[KNOB_MOVE_TICKS];
        xray_box(shapes, cell);
        xray_velocity(shapes, box_center(cell), (Vec2){0, -speed});
    }
}

void shields_explain(const void *data, const Choices *choices, Explanation *out)
{
    const ShieldsScene *const scene = data;
    if (scene->missile.y == NOT_IN_PLAY) {
        explain_value(out, "the missile is not in play");
    } else {
        explain_value(out, "missile = cell (%d, %d)", scene->missile.x, scene->missile.y);
    }
    out->watch = scene->phase == PHASE_RESOLVED ? WATCH_RESOLUTION : WATCH_DETECTION;
    if (has_hit(scene)) {
        explain_value(out, "hit shield %d, %s (%d, %d)", scene->hit_shield,
                      choices->improved ? "pixel" : "cell", scene->hit_point.x, scene->hit_point.y);
    } else {
        explain_value(out, "no hit");
    }
    if (has_hit(scene) && !choices->improved) {
        const Point hit = scene->hit_point;
        explain_value(out, "cells[%d][%d] is '%c'", hit.y, hit.x,
                      scene->shields[scene->hit_shield].cells[hit.y][hit.x]);
    }
    if (scene->phase == PHASE_RESOLVED && choices->improved) {
        explain_value(out, "%d pixels gone", scene->pixels_gone);
    }
}
