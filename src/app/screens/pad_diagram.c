#include "app/screens/pad_diagram.h"

#include "core/array.h"

static const int OUTLINE = 4;
static const Point EAR = {165, -106};
static const Vec2 STICK = {-135, -15};

/* All from the middle of the controller. */
static const Box SHELL[] = {{-220, -90, 440, 180}, {-236, -40, 130, 175}, {106, -40, 130, 175}};

static const struct {
    Vec2 at;
    float radius;
    const char *label;
    Vec2 arrow;
} PARTS[PART_COUNT] = {
    [PAD_A] = {{140, 25}, 20, "A", {0, 0}},
    [PAD_B] = {{178, -13}, 20, "B", {0, 0}},
    [PAD_X] = {{102, -13}, 20, "X", {0, 0}},
    [PAD_Y] = {{140, -51}, 20, "Y", {0, 0}},
    [PAD_BACK] = {{-30, -52}, 16, "-", {0, 0}},
    [PAD_START] = {{30, -52}, 16, "+", {0, 0}},
    [PAD_LEFT_SHOULDER] = {{-165, -112}, 20, "LB", {0, 0}},
    [PAD_RIGHT_SHOULDER] = {{165, -112}, 20, "RB", {0, 0}},
    [PAD_LEFT_TRIGGER] = {{-95, -116}, 18, "LT", {0, 0}},
    [PAD_RIGHT_TRIGGER] = {{95, -116}, 18, "RT", {0, 0}},
    [PAD_UP] = {{0, 2}, 16, "", {0, -8}},
    [PAD_DOWN] = {{0, 62}, 16, "", {0, 8}},
    [PAD_LEFT] = {{-30, 32}, 16, "", {-8, 0}},
    [PAD_RIGHT] = {{30, 32}, 16, "", {8, 0}},
    [PART_STICK_UP] = {{-135, -55}, 16, "", {0, -8}},
    [PART_STICK_DOWN] = {{-135, 25}, 16, "", {0, 8}},
    [PART_STICK_LEFT] = {{-175, -15}, 16, "", {-8, 0}},
    [PART_STICK_RIGHT] = {{-95, -15}, 16, "", {8, 0}},
};

static void draw_outlined_disc(DrawList *list, Vec2 center, float radius, Color color)
{
    draw_disc(list, center, radius + 3.0f, COLOR_INK);
    draw_disc(list, center, radius, color);
}

static void draw_shell(DrawList *list, Point center, int margin, Color color)
{
    for (int side = -1; side <= 1; side += 2) {
        draw_disc(list, point_to_vec2((Point){center.x + side * EAR.x, center.y + EAR.y}),
                  42.0f + (float)margin, color);
    }
    for (int i = 0; i < COUNT_OF(SHELL); i++) {
        const Box box = {center.x + SHELL[i].x - margin, center.y + SHELL[i].y - margin,
                         SHELL[i].w + 2 * margin, SHELL[i].h + 2 * margin};
        draw_box(list, box, 64.0f + (float)margin, color);
    }
}

static void draw_part(DrawList *list, Vec2 center, int part, Color color)
{
    const Vec2 at = vec2_add(center, PARTS[part].at);
    draw_outlined_disc(list, at, PARTS[part].radius, color);
    if (vec2_is_zero(PARTS[part].arrow)) {
        draw_text(list, at, (TextStyle){.size = 19.0f, .color = COLOR_INK, .align = ALIGN_CENTER},
                  PARTS[part].label);
    } else {
        draw_arrow(list, vec2_subtract(at, PARTS[part].arrow), vec2_add(at, PARTS[part].arrow),
                   3.0f, COLOR_INK);
    }
}

static void draw_tick(DrawList *list, Vec2 at)
{
    const Vec2 corner = {at.x - 1.0f, at.y + 3.0f};
    draw_disc(list, at, 9.0f, COLOR_INK);
    draw_line(list, (Vec2){at.x - 4.0f, at.y}, corner, 2.0f, COLOR_MINT);
    draw_line(list, corner, (Vec2){at.x + 4.0f, at.y - 3.0f}, 2.0f, COLOR_MINT);
}

void pad_diagram_draw(DrawList *list, Point center, const Mapping *mapping, int wanted)
{
    const Vec2 middle = point_to_vec2(center);
    draw_shell(list, center, OUTLINE, COLOR_INK);
    draw_shell(list, center, 0, COLOR_AMBER);
    draw_shell(list, center, -2 * OUTLINE, COLOR_FUR);
    draw_outlined_disc(list, vec2_add(middle, STICK), 42.0f, COLOR_DUSK);
    draw_outlined_disc(list, vec2_add(middle, STICK), 17.0f, COLOR_BERRY);
    for (int part = 0; part < PART_COUNT; part++) {
        const bool is_done = mapping->controls[part][0] != '\0';
        if (PARTS[part].radius > 0.0f) {
            draw_part(list, middle, part, is_done ? COLOR_MINT : COLOR_CREAM);
        }
        if (is_done) {
            draw_tick(list, vec2_add(vec2_add(middle, PARTS[part].at), (Vec2){14, -14}));
        }
    }
    if (wanted < PART_COUNT) {
        draw_outlined_disc(list, vec2_add(middle, PARTS[wanted].at), PARTS[wanted].radius + 11.0f,
                           COLOR_WHITE);
        draw_part(list, middle, wanted, COLOR_HONEY);
    }
}
