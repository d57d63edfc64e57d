/* The bench's own parts: the field's frame, the buttons, the live values, and the
 * enlargements that make them fit for a finger on a small screen. */
#include "core/tick_clock.h"
#include "draw/panel.h"
#include "lessons/bench.h"
#include "lessons/listing.h"

static const Picture DESK = {"rooms/desk", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Color CORNFLOWER_BLUE = 0x6495edffU;
static const Box TITLE = {12, 12, 600, 56};
static const Box VALUES = {622, 528, 646, 138};
static const Vec2 ENLARGING_HINT = {1010.0f, 40.0f};
static const Vec2 ENLARGED_CORNER = {12.0f, 10.0f}; /* far from the finger that asks for it */
static const float ENLARGED_SCALE = 1.46f;
static const float LOUPE_SCALE = 1.0f;

enum {
    LARGE_NOTE_TICKS = 6 * TICKS_PER_SECOND,
    LARGE_NOTE_MARGIN = 16,
    LOUPE_WIDTH = 200,
    LOUPE_HEIGHT = 150,
    LOUPE_DISTANCE = 160,
    LOUPE_RIM = 5,
};

static void draw_scene(const Bench *bench, const BenchStage *stage, const Look *look,
                       DrawList *list)
{
    Choices choices = bench_choices(bench, stage);
    choices.by_touch = look->by_touch;
    draw_box(list, LESSON_FIELD, 0.0f, CORNFLOWER_BLUE);
    bench_lesson(stage)->draw(bench->scene, &choices, look->blend, list);
}

void bench_draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    draw_backdrop(list, &DESK);
    draw_scene(state, stage, look, list);
}

static void draw_key(Box box, Button button, const Look *look, DrawList *list)
{
    if (!look->watching && !look->by_touch) {
        panel_keycap(list, box, look->button_names[button]);
    }
}

static void draw_title(const Bench *bench, const Lesson *lesson, const Look *look, DrawList *list)
{
    panel_pill(list, TITLE);
    draw_textf(list, (Vec2){(float)TITLE.x + 18.0f, box_center(TITLE).y},
               (TextStyle){.size = 27.0f, .color = COLOR_CREAM, .width = (float)TITLE.w - 36.0f},
               "Lecture %d: %s", lesson->lecture, lesson->title);
    for (int improved = 0; improved <= 1; improved++) {
        panel_button(list, bench_rule_button(improved), BENCH_MODES[improved].title,
                     bench->improved == improved);
    }
    draw_key((Box){956, 27, 96, 26}, BUTTON_SECOND, look, list);
    if (look->by_touch && !look->watching) {
        const TextStyle hint = {.size = 18.0f,
                                .color = COLOR_MIST,
                                .align = ALIGN_CENTER,
                                .width = 116.0f,
                                .wraps = true};
        draw_text(list, ENLARGING_HINT, hint, "Hold text\nto enlarge");
    }
}

static const char *note_of(const Bench *bench, const Lesson *lesson)
{
    const Preset *const chosen = &lesson->presets[bench->preset];
    return bench->improved ? chosen->note_improved : chosen->note_as_taught;
}

/* A phone's reader gets it over the values, which is the only room there is. */
static void draw_large_note(const Bench *bench, const Lesson *lesson, DrawList *list)
{
    const Box inside = box_grown(VALUES, -LARGE_NOTE_MARGIN);
    const TextStyle style = {
        .size = 28.0f, .color = COLOR_INK, .width = (float)inside.w, .wraps = true};
    draw_box(list, VALUES, 18.0f, COLOR_CREAM);
    draw_text(list, (Vec2){(float)inside.x, box_center(inside).y}, style, note_of(bench, lesson));
}

/* While a scene is new. Whoever holds time or touches the scene wants the values. */
static bool is_note_large(const Bench *bench, const Look *look)
{
    return look->by_touch && look_wants_advice(look) && !look->held && !look->is_touched &&
           bench->scene_tick < LARGE_NOTE_TICKS;
}

static void draw_presets(const Bench *bench, const Lesson *lesson, const Look *look, DrawList *list)
{
    const TextStyle note = {
        .size = 18.0f, .color = COLOR_CREAM, .width = (float)BENCH_NOTE.w, .wraps = true};
    draw_text(list, (Vec2){(float)BENCH_NOTE.x, box_center(BENCH_NOTE).y}, note,
              note_of(bench, lesson));
    for (int preset = 0; preset < lesson->preset_count; preset++) {
        panel_button(list, bench_preset_button(lesson, preset), lesson->presets[preset].name,
                     preset == bench->preset);
    }
    draw_key((Box){566, 588, 46, 26}, BUTTON_PRESET, look, list);
}

static void draw_knob(const Bench *bench, const Lesson *lesson, int knob, DrawList *list)
{
    const Box box = bench_knob_box(knob);
    const Vec2 center = box_center(box);
    draw_box(list, box, 12.0f, COLOR_MIDNIGHT);
    draw_box_outline(list, box, 12.0f, 2.0f, knob == bench->chosen_knob ? COLOR_HONEY : COLOR_DUSK);
    TextStyle style = {.size = 14.0f, .color = COLOR_MIST, .align = ALIGN_CENTER, .width = 120.0f};
    draw_text(list, (Vec2){center.x, center.y - 10.0f}, style, lesson->knobs[knob].name);
    style.size = 20.0f;
    style.color = COLOR_CREAM;
    draw_textf(list, (Vec2){center.x, center.y + 7.0f}, style, "%d", bench->knobs[knob]);
    for (int direction = -1; direction <= 1; direction += 2) {
        const Vec2 middle = box_center(bench_knob_button(knob, direction));
        draw_box(list, box_around(middle, 14, 4), 2.0f, COLOR_HONEY);
        if (direction > 0) {
            draw_box(list, box_around(middle, 4, 14), 2.0f, COLOR_HONEY);
        }
    }
}

static void draw_code(const Bench *bench, const BenchStage *stage, DrawList *list)
{
    const int index = bench_explain(bench, stage).watch;
    const Watch *const watch = &bench_lesson(stage)->watches[index];
    listing_draw(watch_function(watch, bench->improved), watch->whose, &bench->calls[index], list);
}

static void draw_values(const Bench *bench, const BenchStage *stage, DrawList *list)
{
    const Lesson *const lesson = bench_lesson(stage);
    const Explanation explanation = bench_explain(bench, stage);
    const int right = lesson->draw_figure != NULL ? LESSON_FIGURE.x : box_right(VALUES);
    const TextStyle style = {.size = 18.0f,
                             .color = COLOR_CREAM,
                             .font = FONT_MONO,
                             .width = (float)(right - VALUES.x - 20)};
    panel_pill(list, VALUES);
    for (int line = 0; line < explanation.value_count; line++) {
        draw_text(list, point_to_vec2((Point){VALUES.x + 14, VALUES.y + 17 + 21 * line}), style,
                  explanation.values[line]);
    }
    if (lesson->draw_figure != NULL) {
        const Choices choices = bench_choices(bench, stage);
        lesson->draw_figure(bench->scene, &choices, list);
    }
}

static View view_enlarging(Box panel)
{
    const Vec2 corner = vec2_scale(point_to_vec2((Point){panel.x, panel.y}), ENLARGED_SCALE);
    return (View){vec2_subtract(ENLARGED_CORNER, corner), ENLARGED_SCALE, view_whole_canvas().clip};
}

/* A window on what the finger hides: above it, or beside it when there is no room above. */
static void draw_loupe(const Bench *bench, const BenchStage *stage, const Look *look,
                       DrawList *list)
{
    const Vec2 finger = point_to_vec2(look->fingertip);
    const bool has_room_above = look->fingertip.y > LOUPE_DISTANCE + LOUPE_HEIGHT / 2 + LOUPE_RIM;
    const Vec2 away = has_room_above ? (Vec2){0, -LOUPE_DISTANCE} : (Vec2){LOUPE_DISTANCE, 0};
    Box glass = box_around(vec2_add(finger, away), LOUPE_WIDTH, LOUPE_HEIGHT);
    glass.x = max_int(glass.x, LOUPE_RIM);
    glass.y = max_int(glass.y, LOUPE_RIM);
    const Vec2 hidden = view_from_canvas(bench_view(bench, stage, 1.0f), finger);
    draw_box(list, box_grown(glass, LOUPE_RIM), 8.0f, COLOR_HONEY);
    draw_box(list, glass, 0.0f, COLOR_MIDNIGHT);
    list->view = (View){vec2_subtract(box_center(glass), vec2_scale(hidden, LOUPE_SCALE)),
                        LOUPE_SCALE, glass};
    draw_scene(bench, stage, look, list);
}

static void enlarge_what_is_touched(const Bench *bench, const BenchStage *stage, const Look *look,
                                    DrawList *list)
{
    const View usual = list->view;
    if (box_contains(LISTING_PANEL, look->fingertip)) {
        list->view = view_enlarging(LISTING_PANEL);
        draw_code(bench, stage, list);
    } else if (box_contains(VALUES, look->fingertip)) {
        list->view = view_enlarging(VALUES);
        draw_values(bench, stage, list);
    } else if (box_contains(BENCH_NOTE, look->fingertip)) {
        list->view = view_enlarging(VALUES);
        draw_large_note(bench, bench_lesson(stage), list);
    } else if (box_contains(bench_view(bench, stage, 1.0f).clip, look->fingertip)) {
        draw_loupe(bench, stage, look, list);
    }
    list->view = usual;
}

void bench_draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    const Bench *const bench = state;
    const Lesson *const lesson = bench_lesson(stage);
    draw_box_outline(list, box_grown(bench_view(state, stage, 1.0f).clip, 3), 5.0f, 3.0f,
                     COLOR_MIDNIGHT);
    draw_title(bench, lesson, look, list);
    draw_presets(bench, lesson, look, list);
    for (int knob = 0; knob < bench_knob_count(lesson); knob++) {
        draw_knob(bench, lesson, knob, list);
    }
    draw_key((Box){566, 633, 46, 26}, BUTTON_KNOB, look, list);
    draw_code(bench, stage, list);
    if (is_note_large(bench, look)) {
        draw_large_note(bench, lesson, list);
    } else {
        draw_values(bench, stage, list);
    }
    if (!lesson->is_steered) {
        cursor_draw(&bench->cursor, look, list);
    }
    if (look->is_touched && !look->watching) {
        enlarge_what_is_touched(bench, stage, look, list);
    }
}
