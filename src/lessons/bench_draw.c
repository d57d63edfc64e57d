/* The bench's own parts: the field's frame, the buttons, and the live values. */
#include "draw/panel.h"
#include "lessons/bench.h"
#include "lessons/listing.h"

static const Picture DESK = {"rooms/desk", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Color CORNFLOWER_BLUE = 0x6495edffU;
static const Box TITLE = {12, 12, 600, 56};
static const Box VALUES = {622, 528, 646, 138};

void bench_draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    const Bench *const bench = state;
    const Choices choices = bench_choices(bench, stage);
    draw_backdrop(list, &DESK);
    draw_box(list, LESSON_FIELD, 0.0f, CORNFLOWER_BLUE);
    bench_lesson(stage)->draw(bench->scene, &choices, look->blend, list);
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
}

static void draw_presets(const Bench *bench, const Lesson *lesson, const Look *look, DrawList *list)
{
    const Preset *const chosen = &lesson->presets[bench->preset];
    const TextStyle note = {.size = 18.0f, .color = COLOR_CREAM, .width = 596.0f, .wraps = true};
    draw_text(list, (Vec2){14.0f, 554.0f}, note,
              bench->improved ? chosen->note_improved : chosen->note_as_taught);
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

static void draw_values(const Explanation *explanation, bool beside_figure, DrawList *list)
{
    const int right = beside_figure ? LESSON_FIGURE.x : box_right(VALUES);
    const TextStyle style = {.size = 18.0f,
                             .color = COLOR_CREAM,
                             .font = FONT_MONO,
                             .width = (float)(right - VALUES.x - 20)};
    panel_pill(list, VALUES);
    for (int line = 0; line < explanation->value_count; line++) {
        draw_text(list, point_to_vec2((Point){VALUES.x + 14, VALUES.y + 17 + 21 * line}), style,
                  explanation->values[line]);
    }
}

void bench_draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    const Bench *const bench = state;
    const Lesson *const lesson = bench_lesson(stage);
    const Choices choices = bench_choices(bench, stage);
    const Explanation explanation = bench_explain(bench, stage);
    draw_box_outline(list, box_grown(bench_view(state, stage, 1.0f).clip, 3), 5.0f, 3.0f,
                     COLOR_MIDNIGHT);
    draw_title(bench, lesson, look, list);
    draw_presets(bench, lesson, look, list);
    for (int knob = 0; knob < bench_knob_count(lesson); knob++) {
        draw_knob(bench, lesson, knob, list);
    }
    draw_key((Box){566, 633, 46, 26}, BUTTON_KNOB, look, list);
    const Watch *const watch = &lesson->watches[explanation.watch];
    listing_draw(watch_function(watch, bench->improved), watch->whose,
                 &bench->calls[explanation.watch], list);
    draw_values(&explanation, lesson->draw_figure != NULL, list);
    if (lesson->draw_figure != NULL) {
        lesson->draw_figure(bench->scene, &choices, list);
    }
    if (!lesson->is_steered) {
        cursor_draw(&bench->cursor, look, list);
    }
}
