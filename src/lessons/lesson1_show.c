/* Draws lecture 1's scene, and explains what its rules saw. */
#include "core/array.h"
#include "core/tick_clock.h"
#include "lessons/lesson1_bounce.h"

static const char RULES_FILE[] = "src/lessons/lesson1_bounce.c";
static const int CLOSING_GAP = 240;    /* from this near, the hit test is the function to watch */
static const int HIT_SHOWN_TICKS = 10; /* before the timer takes its place */
static const float NAME_DROP = 54.0f;

enum {
    WATCH_BEAR_A,
    WATCH_BEAR_B,
    WATCH_HIT,
    WATCH_TIMER
};

const Watch BOUNCE_WATCHES[MAX_WATCHES] = {
    [WATCH_BEAR_A] = {"Bear a", .as_taught = {RULES_FILE, "bounce_as_taught"},
                      .improved = {"src/collide/bounce.c", "reflect_overshoot"},
                      .within = "move_bear", .turn = 0},
    [WATCH_BEAR_B] = {"Bear b", .as_taught = {RULES_FILE, "bounce_as_taught"},
                      .improved = {"src/collide/bounce.c", "reflect_overshoot"},
                      .within = "move_bear", .turn = 1},
    [WATCH_HIT] = {"Bears a and b", .as_taught = {RULES_FILE, "collide_as_taught"},
                   .improved = {RULES_FILE, "collide"}},
    [WATCH_TIMER] = {"The explosion", .as_taught = {RULES_FILE, "animate_as_taught"},
                     .improved = {"src/core/animation.c", "animation_update"}},
};

static int strip_ms(const Choices *choices)
{
    return PICTURE_EXPLOSION.columns * PICTURE_EXPLOSION.rows * choices->knobs[KNOB_FRAME_MS];
}

static int played_ms(const BounceScene *scene)
{
    return scene->explosion_ticks * 1000 / TICKS_PER_SECOND;
}

static void draw_durations(const BounceScene *scene, const Choices *choices, DrawList *list)
{
    const int lengths_ms[] = {strip_ms(choices), played_ms(scene)};
    const TextStyle style = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_RIGHT};
    for (int i = 0; i < COUNT_OF(lengths_ms); i++) {
        const Box bar = {330, 24 + 36 * i, 220 * lengths_ms[i] / lengths_ms[0], 24};
        draw_textf(list, (Vec2){316.0f, box_center(bar).y}, style, "%s %d ms",
                   i == 0 ? "should last" : "has lasted", lengths_ms[i]);
        draw_box(list, bar, 6.0f, i == 0 ? COLOR_CREAM : COLOR_HONEY);
    }
}

void bounce_draw(const void *data, const Choices *choices, float blend, DrawList *list)
{
    const BounceScene *const scene = data;
    const bool exploded = !scene->bears[0].active;
    const TextStyle style = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    for (int i = 0; i < BEAR_COUNT; i++) {
        /* Once they have gone, their ghosts show how they met. */
        const Vec2 center = sprite_drawn_center(&scene->bears[i], exploded ? 1.0f : blend);
        const Color tint = color_faded(COLOR_WHITE, exploded ? 0.55f : 1.0f);
        draw_image(list, (Image){&PICTURE_BEAR, .center = center, .tint = tint});
        if (choices->preset == PRESET_OVERSHOOT && !exploded) {
            const Vec2 ideal = sprite_drawn_center(&scene->ideals[i], blend);
            draw_box_outline(list, box_around(ideal, 76, 76), 0.0f, 5.0f, COLOR_WHITE);
        }
        draw_box_outline(list, box_around(center, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE), 0.0f, 2.0f,
                         COLOR_INK);
        draw_textf(list, (Vec2){center.x, center.y + NAME_DROP}, style, "%c", 'a' + i);
    }
    if (scene->explosion.playing) {
        draw_image(list,
                   (Image){&PICTURE_EXPLOSION, scene->explosion.frame, .center = scene->blast});
    }
    draw_box(list, scene->overlap, 0.0f, color_faded(COLOR_BERRY, 0.75f));
    if (exploded) {
        draw_durations(scene, choices, list);
    }
    draw_text(list, (Vec2){FIELD_WIDTH / 2.0f, 500.0f}, style,
              exploded ? "The red box is their overlap. Click or tap to go again."
                       : "Drag a bear.");
}

/* The whole strip, with the source rectangle on it and the timer beside it. */
void bounce_draw_figure(const void *data, const Choices *choices, DrawList *list)
{
    const BounceScene *const scene = data;
    const Strip strip = explosion_strip(choices);
    const Box timer = {LESSON_FIGURE.x + 40, LESSON_FIGURE.y, 22, LESSON_FIGURE.h - 22};
    const int filled =
        timer.h * min_int(scene->explosion.elapsed_us, strip.frame_us) / strip.frame_us;
    draw_box(list, timer, 4.0f, COLOR_DUSK);
    draw_box(list, (Box){timer.x, box_bottom(timer) - filled, timer.w, filled}, 4.0f, COLOR_HONEY);
    draw_text(list, (Vec2){box_center(timer).x, (float)box_bottom(timer) + 12.0f},
              (TextStyle){.size = 16.0f, .color = COLOR_MIST, .align = ALIGN_CENTER}, "timer");

    const View outer = list->view;
    list->view.offset =
        view_to_canvas(outer, point_to_vec2((Point){LESSON_FIGURE.x + 92, LESSON_FIGURE.y}));
    list->view.scale *= (float)LESSON_FIGURE.h / (float)(strip.rows * strip.frame_height);
    for (int frame = 0; frame < strip.columns * strip.rows; frame++) {
        const SourceRect source = strip_source_rect(&strip, frame);
        const Box box = {source.x, source.y, source.w, source.h};
        draw_image(list, (Image){&PICTURE_EXPLOSION, frame, .center = box_center(box)});
        if (frame == scene->explosion.frame) {
            draw_box_outline(list, box, 0.0f, 10.0f, COLOR_BERRY);
        }
    }
    list->view = outer;
}

void bounce_xray(const void *data, const Choices *choices, Xray *shapes)
{
    const BounceScene *const scene = data;
    for (int i = 0; i < BEAR_COUNT; i++) {
        const Box box = sprite_box(&scene->bears[i]);
        if (choices->improved && scene->bears[i].active) {
            xray_mask(shapes, choices->bear_mask, (Point){box.x, box.y});
        }
        xray_sprite(shapes, "Bear", &scene->bears[i]);
    }
}

/* A bounce is kept for a while. The hit, and the call that stops the strip, are kept for good. */
bool bounce_keeps_call(const void *data, const Choices *choices, int watch)
{
    const BounceScene *const scene = data;
    if (watch == WATCH_BEAR_A || watch == WATCH_BEAR_B) {
        return is_just_past(choices, scene->wall_ticks[watch - WATCH_BEAR_A]);
    }
    const int last_tick = scene->hit_tick + (watch == WATCH_TIMER ? scene->explosion_ticks : 0);
    return scene->hit_tick > 0 && choices->tick > last_tick;
}

/* The lecture's own scene shows each function in turn, as it comes to matter. */
static int choose_watch(const BounceScene *scene, const Choices *choices)
{
    const Body a = scene->bears[0].body;
    const Box reach = box_grown(body_box(a), CLOSING_GAP);
    const bool closing = a.velocity.x > 0 && box_overlaps(reach, body_box(scene->bears[1].body));
    const bool in_turn = choices->preset == PRESET_LECTURE;
    const bool just_hit = is_recent(choices, scene->hit_tick, HIT_SHOWN_TICKS);
    if (choices->preset == PRESET_TIMER || (in_turn && scene->explosion.playing && !just_hit)) {
        return WATCH_TIMER;
    }
    if (choices->preset == PRESET_CORNERS || scene->hit_tick > 0 || (in_turn && closing)) {
        return WATCH_HIT;
    }
    /* When both bounce at once, each has half of the time. */
    const bool a_bounced = is_recent(choices, scene->wall_ticks[0], BRANCH_LIT_TICKS / 2);
    const bool b_bounced = is_recent(choices, scene->wall_ticks[1], BRANCH_LIT_TICKS);
    return b_bounced && !a_bounced ? WATCH_BEAR_B : WATCH_BEAR_A;
}

void bounce_explain(const void *data, const Choices *choices, Explanation *out)
{
    const BounceScene *const scene = data;
    const Box a = body_box(scene->bears[0].body);
    const Box b = body_box(scene->bears[1].body);
    out->watch = choose_watch(scene, choices);
    const Strip strip = explosion_strip(choices);
    const SourceRect source = strip_source_rect(&strip, scene->explosion.frame);
    const Point offset = {b.x - a.x, b.y - a.y};
    explain_value(out, "a.x %4d   velocity %+3.0f", a.x, (double)scene->bears[0].body.velocity.x);
    explain_value(out, "b.x %4d   velocity %+3.0f", b.x, (double)scene->bears[1].body.velocity.x);
    if (choices->preset == PRESET_OVERSHOOT) {
        explain_value(
            out, "a is %d px from where it should be",
            round_to_int(vec2_distance(scene->bears[0].body.center, scene->ideals[0].body.center)));
    }
    explain_value(out, "overlap %d x %d, %d pixels touch", scene->overlap.w, scene->overlap.h,
                  mask_overlap_area(choices->bear_mask, choices->bear_mask, offset));
    explain_value(out, "timer %d of %d ms, frame %d", scene->explosion.elapsed_us / 1000,
                  choices->knobs[KNOB_FRAME_MS], scene->explosion.frame);
    explain_value(out, "source {%d, %d, %d, %d}", source.x, source.y, source.w, source.h);
}
