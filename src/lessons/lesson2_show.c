/* Draws lecture 2's scene, and explains what its rules saw. */
#include "core/array.h"
#include "lessons/lesson2_boxes.h"

static const char RULES_FILE[] = "src/lessons/lesson2_boxes.c";
static const int METHOD_TICKS = 180; /* each of the two methods is shown for this long */
static const Color RED = 0xff0000ffU;
static const Color TURQUOISE = 0x40e0d0ffU;
static const Color RED_TINTED_TURQUOISE = 0x400000ffU; /* a tint multiplies each channel */
static const Color BLACK = 0x0a0a0affU;
static const TextStyle LABEL = {.size = 26.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER};

enum {
    WATCH_MISSES,
    WATCH_LIBRARY,
    WATCH_WALL,
    WATCH_PIXELS
};

const Watch BOXES_WATCHES[MAX_WATCHES] = {
    [WATCH_MISSES] = {"Player a, enemy b", .as_taught = {RULES_FILE, "hit_as_taught"},
                      .improved = {"src/collide/box.c", "box_overlaps"}, .within = "judge"},
    [WATCH_LIBRARY] = {"The player", .as_taught = {RULES_FILE, "library_hit_as_taught"}},
    [WATCH_WALL] = {"The player", .as_taught = {RULES_FILE, "stop_at_wall"},
                    .improved = {"src/collide/slide.c", "slide_box"}},
    [WATCH_PIXELS] = {"Player a, enemy b", .improved = {RULES_FILE, "pixels_hit"}},
};

enum {
    MISS_LEFT,
    MISS_RIGHT,
    MISS_ABOVE,
    MISS_BELOW,
    MISS_COUNT
};

/* Each lamp shows a variable of the box test, as its last call left it. */
static const struct {
    const char *name, *variable;
} MISSES[MISS_COUNT] = {
    [MISS_LEFT] = {"wholly left", "left_of"},
    [MISS_RIGHT] = {"wholly right", "right_of"},
    [MISS_ABOVE] = {"wholly above", "above"},
    [MISS_BELOW] = {"wholly below", "below"},
};

static const char *verdict(bool hit)
{
    return hit ? "hit" : "miss";
}

static int touching_pixels(const BoxesScene *scene, const Choices *choices)
{
    const Point offset = {scene->enemy.x - scene->player.x, scene->enemy.y - scene->player.y};
    return mask_overlap_area(choices->bear_mask, choices->bear_mask, offset);
}

static void draw_lamp(DrawList *list, Box box, const char *name, const char *answer, bool lit)
{
    const Vec2 center = box_center(box);
    TextStyle style = LABEL;
    style.color = lit ? COLOR_INK : COLOR_CREAM;
    draw_box(list, box, 14.0f, lit ? COLOR_MINT : COLOR_NIGHT);
    draw_text(list, (Vec2){center.x, center.y - 15.0f}, style, name);
    draw_text(list, (Vec2){center.x, center.y + 15.0f}, style, answer);
}

static bool is_true(const TracedValue *value)
{
    return value != NULL && value->type == TYPE_BOOL && value->last.truth;
}

/* Each way to miss is a side of the field, which is pale while the player is wholly in it. */
static void draw_sides(const BoxesScene *scene, const Call *test, DrawList *list)
{
    const Box enemy = scene->enemy;
    const Box sides[MISS_COUNT] = {
        [MISS_LEFT] = {0, 0, enemy.x, FIELD_HEIGHT},
        [MISS_RIGHT] = box_from_edges(box_right(enemy), 0, FIELD_WIDTH, FIELD_HEIGHT),
        [MISS_ABOVE] = {0, 0, FIELD_WIDTH, enemy.y},
        [MISS_BELOW] = box_from_edges(0, box_bottom(enemy), FIELD_WIDTH, FIELD_HEIGHT),
    };
    for (int i = 0; i < MISS_COUNT; i++) {
        if (is_true(call_value(test, MISSES[i].variable))) {
            draw_box(list, sides[i], 0.0f, color_faded(COLOR_WHITE, 0.22f));
        }
        draw_box_outline(list, sides[i], 0.0f, 2.0f, color_faded(COLOR_WHITE, 0.5f));
    }
    for (int i = 0; i < MISS_COUNT; i++) {
        const TracedValue *const miss = call_value(test, MISSES[i].variable);
        const char *const answer = is_true(miss) ? "true" : "false";
        draw_lamp(list, (Box){12 + 196 * i, 514, 188, 74}, MISSES[i].name,
                  miss != NULL && miss->type == TYPE_BOOL ? answer : "not tested", is_true(miss));
    }
}

static void draw_boxes(const BoxesScene *scene, const Choices *choices, DrawList *list)
{
    draw_sides(scene, &choices->calls[WATCH_MISSES], list);
    if (boxes_enemy_is_wall(choices)) {
        draw_box_outline(list, scene->start, 0.0f, 3.0f, COLOR_WHITE);
        draw_line(list, box_center(scene->start), box_center(scene->player), 3.0f, COLOR_WHITE);
    }
    draw_box(list, scene->enemy, 0.0f, BLACK);
    if (!boxes_enemy_is_wall(choices)) {
        draw_text(list, box_center(scene->enemy), LABEL, "enemy");
    }
    draw_box(list, scene->player, 0.0f, scene->hit ? RED_TINTED_TURQUOISE : RED);
    draw_box_outline(list, scene->player, 0.0f, 2.0f, COLOR_CREAM);
    draw_box(list, box_intersection(scene->player, scene->enemy), 0.0f,
             color_faded(COLOR_HONEY, 0.4f));
    const char *const blocked = choices->improved ? "slide" : "stop";
    draw_text(list, box_center(scene->player), LABEL,
              scene->block.hit ? blocked : verdict(scene->hit));
}

static void draw_bear(DrawList *list, Box box, Color tint)
{
    const Circle circle = boxes_circle_in(box);
    draw_image(list, (Image){&PICTURE_BEAR, .center = circle.center,
                             .size = {(float)box.w, (float)box.h}, .tint = tint});
    draw_box_outline(list, box, 0.0f, 2.0f, COLOR_INK);
    draw_ring(list, circle.center, circle.radius, 2.0f, COLOR_WHITE);
}

/* The same two bears three times larger, while they are close enough to fit. */
static void draw_close_up(const BoxesScene *scene, Color tint, DrawList *list)
{
    const Vec2 apart = vec2_subtract(box_center(scene->player), box_center(scene->enemy));
    const Box frame = {348, 60, 440, 440};
    const int size = 3 * LESSON_BEAR_SIZE;
    const Box player = box_around(vec2_add(box_center(frame), vec2_scale(apart, 1.5f)), size, size);
    const Box enemy = box_around(vec2_add(box_center(frame), vec2_scale(apart, -1.5f)), size, size);
    if (box_overlaps(box_grown(scene->enemy, 16), scene->player)) {
        draw_box(list, frame, 14.0f, color_faded(COLOR_WHITE, 0.22f));
        draw_bear(list, enemy, COLOR_WHITE);
        draw_bear(list, player, tint);
    }
}

static void draw_shapes(const BoxesScene *scene, const Choices *choices, DrawList *list)
{
    const Color tint = scene->hit ? TURQUOISE : COLOR_WHITE;
    const char *const names[] = {"box test", "circle test", "pixel test"};
    const bool hits[] = {
        choices->improved ? box_overlaps(scene->player, scene->enemy) : scene->hit,
        circle_overlaps(boxes_circle_in(scene->player), boxes_circle_in(scene->enemy)),
        touching_pixels(scene, choices) > 0,
    };
    for (int i = 0; i < COUNT_OF(hits); i++) {
        draw_lamp(list, (Box){12 + 261 * i, 514, 254, 74}, names[i], verdict(hits[i]), hits[i]);
    }
    draw_close_up(scene, tint, list);
    draw_bear(list, scene->enemy, COLOR_WHITE);
    draw_bear(list, scene->player, tint);
}

void boxes_draw(const void *data, const Choices *choices, float blend, DrawList *list)
{
    (void)blend; /* the player is drawn on the very pixels that were tested */
    const TextStyle hint = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_RIGHT};
    if (choices->preset == PRESET_SHAPES) {
        draw_shapes(data, choices, list);
    } else {
        draw_boxes(data, choices, list);
    }
    draw_text(list, (Vec2){FIELD_WIDTH - 16.0f, 30.0f}, hint,
              choices->by_touch ? "Drag the player." : "Drag, or use the arrow keys.");
}

void boxes_xray(const void *data, const Choices *choices, Xray *shapes)
{
    const BoxesScene *const scene = data;
    const Box boxes[] = {scene->player, scene->enemy};
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        const Box box = boxes[i];
        if (choices->preset == PRESET_SHAPES) {
            xray_mask(shapes, choices->bear_mask, (Point){box.x, box.y});
            xray_circle(shapes, boxes_circle_in(box));
        }
        xray_box(shapes, box);
        xray_note(shapes, box, "%s\nbox {%d, %d, %d, %d}", i == 0 ? "Player" : "Enemy", box.x,
                  box.y, box.w, box.h);
    }
    xray_overlap(shapes, box_intersection(scene->player, scene->enemy));
}

static int choose_watch(const Choices *choices)
{
    if (boxes_enemy_is_wall(choices)) {
        return WATCH_WALL;
    }
    if (choices->improved) {
        return choices->preset == PRESET_SHAPES ? WATCH_PIXELS : WATCH_MISSES;
    }
    const bool has_both = choices->preset == PRESET_LECTURE || choices->preset == PRESET_TOUCHING;
    return has_both && choices->tick / METHOD_TICKS % 2 == 1 ? WATCH_LIBRARY : WATCH_MISSES;
}

static void explain_edges(Explanation *out, const char *name, Box box)
{
    explain_value(out, "%-9s  left %3d  right %3d  top %3d  bottom %3d", name, box.x,
                  box_right(box), box.y, box_bottom(box));
}

void boxes_explain(const void *data, const Choices *choices, Explanation *out)
{
    const BoxesScene *const scene = data;
    const Box overlap = box_intersection(scene->player, scene->enemy);
    out->watch = choose_watch(choices);
    explain_edges(out, "a, player", scene->player);
    explain_edges(out, "b, enemy", scene->enemy);
    explain_value(out, "overlap %d x %d", overlap.w, overlap.h);
    explain_value(out, "this rule: %s   the library's box test: %s", verdict(scene->hit),
                  verdict(scene->library_hit));
    if (choices->preset == PRESET_SHAPES) {
        explain_value(out, "%d pixels touch", touching_pixels(scene, choices));
    }
}
