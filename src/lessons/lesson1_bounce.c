/* Lecture 1: two bears bounce off the walls, meet, and explode in a sprite strip. */
#include "collide/bounce.h"
#include "core/animation.h"
#include "core/array.h"
#include "core/tick_clock.h"
#include "lessons/lessons.h"

enum {
    KNOB_SPEED,
    KNOB_FRAME_MS,
    KNOB_OFFSET
};

enum {
    PRESET_LECTURE,
    PRESET_OVERSHOOT,
    PRESET_TIMER,
    PRESET_CORNERS
};

static const Preset PRESETS[] = {
    [PRESET_LECTURE] = {"The lecture",
                        "Each tick moves the bears, bounces them, then tests their boxes. A hit "
                        "makes both inactive and plays the strip.",
                        "The same scene, but the bounce keeps its overshoot, the timer its "
                        "remainder, and pixels decide the hit.",
                        {5, 50, 0}},
    [PRESET_OVERSHOOT] = {"Overshoot",
                          "The white box shows where each bear should be. Every bounce loses the "
                          "distance it went past the wall.",
                          "The overshoot is reflected back into the room, so each bear stays "
                          "exactly where it should be.",
                          {19, 50, 150}},
    [PRESET_TIMER] =
        {"Slow timer",
         "Each frame is due at 17 ms, but shows for two whole ticks: zeroing the timer throws the "
         "remainder away.",
         "The remainder is carried into the next frame, so the strip lasts as long as it should.",
         {3, 17, 0}},
    [PRESET_CORNERS] =
        {"Corners",
         "They explode with clear air between them: a box also hits on its transparent corners.",
         "The boxes meet first, and the bears go on until their pixels really touch.",
         {1, 50, 55}},
};

static const int TAUGHT_TICK_US = 16000; /* the lecture counts whole milliseconds */

typedef struct {
    Sprite bears[2];
    Sprite ideals[2]; /* where the bears would be if no bounce lost anything */
    Grip grips[2];
    Animation explosion;
    int explosion_ticks; /* how long it has played for */
    bool frame_advanced; /* in this tick */
    Box overlap;         /* of their boxes, kept once they have exploded */
    int left_wall_tick, right_wall_tick;
} Scene;

static const char THIS_FILE[] = "src/lessons/lesson1_bounce.c";
static const Box FIELD = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
static const EventKind BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
static const EventKind EXPLOSION = {.name = "explosion", .is_collision = true, .sound = "burst"};

/* ---- As taught ---- */

/* Putting the bear on the wall throws away however far past it the bear had gone. */
static void bounce_as_taught(Box *box, Vec2 *velocity)
{
    if (box->x < 0) {
        box->x = 0;
        velocity->x *= -1;
    } else if (box->x + box->w > FIELD_WIDTH) {
        box->x = FIELD_WIDTH - box->w;
        velocity->x *= -1;
    }
    if (box->y < 0) {
        box->y = 0;
        velocity->y *= -1;
    } else if (box->y + box->h > FIELD_HEIGHT) {
        box->y = FIELD_HEIGHT - box->h;
        velocity->y *= -1;
    }
}

static bool bears_hit_as_taught(Sprite *a, Sprite *b)
{
    const bool both_active = a->active && b->active;
    const bool boxes_hit = box_overlaps(body_box(a->body), body_box(b->body));
    return both_active && boxes_hit;
}

/* Zeroing the timer throws away its remainder, and no tick can advance two frames. */
static void animate_as_taught(Animation *animation, const Strip *strip)
{
    if (!animation->playing) {
        return;
    }
    animation->elapsed_us += TAUGHT_TICK_US;
    if (animation->elapsed_us > strip->frame_us) {
        animation->elapsed_us = 0;
        animation_next_frame(animation, strip);
    }
}

/* ---- Improved: bounce_off_walls, animation_update, and this ---- */

static bool bears_hit(Box a, Box b, const Mask *bear)
{
    const bool boxes_hit = box_overlaps(a, b);
    if (!boxes_hit) {
        return false; /* pixels cost more to test */
    }
    const Point offset = {b.x - a.x, b.y - a.y};
    return mask_overlaps(bear, bear, offset);
}

/* ---- The scene ---- */

static Strip explosion_strip(const Choices *choices)
{
    const Picture *const picture = &PICTURE_EXPLOSION;
    return (Strip){picture->columns, picture->rows, picture->width, picture->height,
                   .frame_us = choices->knobs[KNOB_FRAME_MS] * 1000};
}

static void set_up(void *data, const Choices *choices)
{
    Scene *const scene = data;
    const bool head_on = choices->preset == PRESET_TIMER || choices->preset == PRESET_CORNERS;
    const float speed = (float)(head_on ? -choices->knobs[KNOB_SPEED] : choices->knobs[KNOB_SPEED]);
    const float lower_y = (float)(200 + choices->knobs[KNOB_OFFSET]);
    const int size = LESSON_BEAR_SIZE;
    scene->bears[0] = sprite_make((Vec2){300, 200}, size, size, (Vec2){-speed, 0});
    scene->bears[1] = sprite_make((Vec2){500, lower_y}, size, size, (Vec2){speed, 0});
    scene->ideals[0] = scene->bears[0];
    scene->ideals[1] = scene->bears[1];
}

static Contact bounce(Body *bear, bool improved)
{
    Body reflected = *bear;
    const Contact wall = bounce_off_walls(&reflected, FIELD);
    if (improved) {
        *bear = reflected;
    } else {
        Box box = body_box(*bear);
        bounce_as_taught(&box, &bear->velocity);
        bear->center = box_center(box);
    }
    return wall;
}

static void move_bears(Scene *scene, const Choices *choices, Hand hand, Events *events)
{
    for (int i = 0; i < 2; i++) {
        Sprite *const bear = &scene->bears[i];
        if (grip_drag(&scene->grips[i], hand, sprite_box(bear), &bear->body.center)) {
            sprite_place(bear, bear->body.center);
            scene->ideals[i] = *bear;
            hand.pressed = false; /* one hand, one bear */
            continue;
        }
        sprite_move(&scene->ideals[i]);
        bounce_off_walls(&scene->ideals[i].body, FIELD);
        sprite_move(bear);
        const Contact wall = bounce(&bear->body, choices->improved);
        if (wall.hit) {
            *(wall.normal.x > 0 ? &scene->left_wall_tick : &scene->right_wall_tick) = choices->tick;
            events_add_contact(events, &BOUNCE, wall);
        }
    }
}

static void explode_on_a_hit(Scene *scene, const Choices *choices, Events *events)
{
    Sprite *const a = &scene->bears[0];
    Sprite *const b = &scene->bears[1];
    const Box overlap = box_intersection(sprite_box(a), sprite_box(b));
    if (a->active) {
        scene->overlap = overlap;
    }
    if (choices->improved ? bears_hit(sprite_box(a), sprite_box(b), choices->bear_mask)
                          : bears_hit_as_taught(a, b)) {
        a->active = false;
        b->active = false;
        scene->explosion = animation_start();
        events_add(events, (Event){&EXPLOSION, box_center(overlap), .overlap = overlap});
    }
}

static void step(void *data, const Choices *choices, Hand hand, Events *events)
{
    Scene *const scene = data;
    const bool is_over = !scene->bears[0].active && !scene->explosion.playing;
    if (hand.knob_changed || (is_over && hand.pressed)) {
        *scene = (Scene){0};
        set_up(scene, choices);
    }
    const Strip strip = explosion_strip(choices);
    const int frame_before = scene->explosion.frame;
    scene->explosion_ticks += scene->explosion.playing;
    if (choices->improved) {
        animation_update(&scene->explosion, &strip, TICK_US);
    } else {
        animate_as_taught(&scene->explosion, &strip);
    }
    scene->frame_advanced = scene->explosion.frame != frame_before;
    move_bears(scene, choices, hand, events);
    explode_on_a_hit(scene, choices, events);
}

static void hash(const void *data, Hash *sum)
{
    const Scene *const scene = data;
    sprite_hash(sum, &scene->bears[0]);
    sprite_hash(sum, &scene->bears[1]);
    hash_int(sum, scene->explosion.frame);
    hash_int(sum, scene->explosion.elapsed_us);
}

/* ---- Showing it ---- */

static bool is_recent(int tick, const Choices *choices)
{
    return tick > 0 && choices->tick - tick < BRANCH_LIT_TICKS;
}

static int strip_ms(const Choices *choices)
{
    return PICTURE_EXPLOSION.columns * PICTURE_EXPLOSION.rows * choices->knobs[KNOB_FRAME_MS];
}

static int played_ms(const Scene *scene)
{
    return scene->explosion_ticks * 1000 / TICKS_PER_SECOND;
}

static void draw_durations(const Scene *scene, const Choices *choices, DrawList *list)
{
    const int lengths_ms[] = {strip_ms(choices), played_ms(scene)};
    const TextStyle style = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_RIGHT};
    for (int i = 0; i < 2; i++) {
        const Box bar = {330, 24 + 36 * i, 220 * lengths_ms[i] / lengths_ms[0], 24};
        draw_textf(list, (Vec2){316.0f, box_center(bar).y}, style, "%s %d ms",
                   i == 0 ? "should last" : "has lasted", lengths_ms[i]);
        draw_box(list, bar, 6.0f, i == 0 ? COLOR_CREAM : COLOR_HONEY);
    }
}

static void draw(const void *data, const Choices *choices, float blend, DrawList *list)
{
    const Scene *const scene = data;
    const bool exploded = !scene->bears[0].active;
    for (int i = 0; i < 2; i++) {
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
    }
    if (scene->explosion.playing) {
        draw_image(list, (Image){&PICTURE_EXPLOSION, scene->explosion.frame,
                                 .center = box_center(scene->overlap)});
    }
    draw_box(list, scene->overlap, 0.0f, color_faded(COLOR_BERRY, 0.75f));
    if (exploded) {
        draw_durations(scene, choices, list);
    }
    const TextStyle style = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    draw_text(list, (Vec2){FIELD_WIDTH / 2.0f, 500.0f}, style,
              exploded ? "The red box is their overlap. Click to go again." : "Drag a bear.");
}

/* The whole strip, with the source rectangle on it and the timer beside it. */
static void draw_figure(const void *data, const Choices *choices, DrawList *list)
{
    const Scene *const scene = data;
    const Strip strip = explosion_strip(choices);
    const Box timer = {LESSON_FIGURE.x + 40, LESSON_FIGURE.y, 22, LESSON_FIGURE.h - 22};
    const int filled =
        timer.h * min_int(scene->explosion.elapsed_us, strip.frame_us) / strip.frame_us;
    draw_box(list, timer, 4.0f, COLOR_DUSK);
    draw_box(list, (Box){timer.x, box_bottom(timer) - filled, timer.w, filled}, 4.0f, COLOR_HONEY);
    draw_text(list, (Vec2){box_center(timer).x, (float)box_bottom(timer) + 12.0f},
              (TextStyle){.size = 16.0f, .color = COLOR_MIST, .align = ALIGN_CENTER}, "timer");

    list->view.offset = (Vec2){(float)LESSON_FIGURE.x + 92.0f, (float)LESSON_FIGURE.y};
    list->view.scale = (float)LESSON_FIGURE.h / (float)(strip.rows * strip.frame_height);
    for (int frame = 0; frame < strip.columns * strip.rows; frame++) {
        const SourceRect source = strip_source_rect(&strip, frame);
        const Box box = {source.x, source.y, source.w, source.h};
        draw_image(list, (Image){&PICTURE_EXPLOSION, frame, .center = box_center(box)});
        if (frame == scene->explosion.frame) {
            draw_box_outline(list, box, 0.0f, 10.0f, COLOR_BERRY);
        }
    }
    list->view = view_whole_canvas();
}

static void xray(const void *data, const Choices *choices, Xray *shapes)
{
    const Scene *const scene = data;
    for (int i = 0; i < 2; i++) {
        const Box box = sprite_box(&scene->bears[i]);
        if (choices->improved && scene->bears[i].active) {
            xray_mask(shapes, choices->bear_mask, (Point){box.x, box.y});
        }
        xray_sprite(shapes, "Bear", &scene->bears[i]);
    }
}

static void explain_bounce(const Scene *scene, const Choices *choices, Explanation *out)
{
    const bool left = is_recent(scene->left_wall_tick, choices);
    const bool right = is_recent(scene->right_wall_tick, choices);
    if (choices->improved) {
        explain_function(out, "src/collide/bounce.c", "reflect_overshoot");
        explain_condition(out, "while", left || right);
    } else {
        explain_function(out, THIS_FILE, "bounce_as_taught");
        explain_condition(out, "box->x < 0", left);
        explain_condition(out, "> FIELD_WIDTH", right);
    }
    if (left) {
        explain_taken(out, choices->improved ? "low + overshoot" : "box->x = 0");
    }
    if (right) {
        explain_taken(out, choices->improved ? "high - overshoot" : "box->x = FIELD_WIDTH");
    }
}

static void explain_hit(const Scene *scene, const Choices *choices, Explanation *out)
{
    const bool boxes_hit = !box_is_empty(scene->overlap);
    const bool hit = !scene->bears[0].active;
    explain_function(out, THIS_FILE, choices->improved ? "bears_hit" : "bears_hit_as_taught");
    explain_condition(out, "boxes_hit =", boxes_hit);
    if (!choices->improved) {
        explain_condition(out, "return", hit);
    } else if (boxes_hit) {
        explain_condition(out, "return mask_overlaps", hit);
    } else {
        explain_taken(out, "return false");
    }
}

static void explain_timer(const Scene *scene, const Choices *choices, Explanation *out)
{
    if (choices->improved) {
        explain_function(out, "src/core/animation.c", "animation_update");
    } else {
        explain_function(out, THIS_FILE, "animate_as_taught");
    }
    explain_condition(out, "!animation->playing", !scene->explosion.playing);
    if (scene->explosion.playing) {
        explain_condition(out, "strip->frame_us)", scene->frame_advanced);
    }
    if (scene->frame_advanced) {
        explain_taken(out, choices->improved ? "-= strip->frame_us" : "elapsed_us = 0");
    }
}

/* The lecture's own scene shows each function in turn, as it comes to matter. */
static void explain(const void *data, const Choices *choices, Explanation *out)
{
    const Scene *const scene = data;
    const Box a = body_box(scene->bears[0].body);
    const Box b = body_box(scene->bears[1].body);
    const bool in_turn = choices->preset == PRESET_LECTURE;
    const bool closing = scene->bears[0].body.velocity.x > 0 && box_overlaps(box_grown(a, 240), b);
    if (choices->preset == PRESET_TIMER || (in_turn && scene->explosion.playing)) {
        explain_timer(scene, choices, out);
    } else if (choices->preset == PRESET_CORNERS || (in_turn && closing)) {
        explain_hit(scene, choices, out);
    } else {
        explain_bounce(scene, choices, out);
    }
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

const Lesson BOUNCE_LESSON = {
    .lecture = 1,
    .title = "Bouncing teddy bears",
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .knobs = {[KNOB_SPEED] = {"speed, px a tick", 1, 60, 1},
              [KNOB_FRAME_MS] = {"frame time, ms", 4, 400, 1},
              [KNOB_OFFSET] = {"b is lower by, px", 0, 300, 5}},
    .scene_size = sizeof(Scene),
    .set_up = set_up,
    .step = step,
    .hash = hash,
    .draw = draw,
    .xray = xray,
    .explain = explain,
    .draw_figure = draw_figure,
};
