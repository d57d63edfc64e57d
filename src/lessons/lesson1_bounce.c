/* Lecture 1, as taught: two bears bounce off the walls, meet, and explode. */
#include "core/animation.h"
#include "lessons/lessons.h"
#include "sim/panel.h"
#include "sim/sprite.h"

enum {
    FIELD_WIDTH = 800,
    FIELD_HEIGHT = 600,
    BEAR_SIZE = 64,
    TAUGHT_TICK_US = 16000,
};

static const Color CORNFLOWER_BLUE = 0x6495edffU;
static const Picture ROOM = {"rooms/nursery", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Strip EXPLOSION_STRIP = {3, 3, 128, 128, .frame_us = 50000};
static const EventKind BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
static const EventKind EXPLOSION = {.name = "explosion", .is_collision = true, .sound = "burst"};

typedef struct {
    Sprite bears[2];
    Animation explosion;
    Vec2 explosion_center;
} Scene;

static bool bounce_as_taught(Body *bear)
{
    const Box box = body_box(*bear);
    const Vec2 before = bear->velocity;
    if (box.x < 0) {
        bear->center.x = (float)box.w / 2;
        bear->velocity.x *= -1;
    } else if (box_right(box) > FIELD_WIDTH) {
        bear->center.x = FIELD_WIDTH - (float)box.w / 2;
        bear->velocity.x *= -1;
    }
    if (box.y < 0) {
        bear->center.y = (float)box.h / 2;
        bear->velocity.y *= -1;
    } else if (box_bottom(box) > FIELD_HEIGHT) {
        bear->center.y = FIELD_HEIGHT - (float)box.h / 2;
        bear->velocity.y *= -1;
    }
    return !vec2_is_zero(vec2_subtract(before, bear->velocity));
}

static void animate_as_taught(Animation *animation)
{
    if (animation->playing) {
        animation->elapsed_us += TAUGHT_TICK_US;
        if (animation->elapsed_us > EXPLOSION_STRIP.frame_us) {
            animation->elapsed_us = 0;
            animation_next_frame(animation, &EXPLOSION_STRIP);
        }
    }
}

static void start(void *state, void *stage, uint32_t seed)
{
    (void)stage;
    (void)seed;
    Scene *const scene = state;
    scene->bears[0] = sprite_make((Vec2){300, 200}, BEAR_SIZE, BEAR_SIZE, (Vec2){-5, 0});
    scene->bears[1] = sprite_make((Vec2){500, 200}, BEAR_SIZE, BEAR_SIZE, (Vec2){5, 0});
}

static void step(void *state, void *stage, Input input, Events *events)
{
    (void)stage;
    (void)input;
    Scene *const scene = state;
    animate_as_taught(&scene->explosion);
    for (int i = 0; i < 2; i++) {
        sprite_move(&scene->bears[i]);
        if (bounce_as_taught(&scene->bears[i].body)) {
            events_add_at(events, &BOUNCE, scene->bears[i].body.center);
        }
    }
    const Box overlap =
        box_intersection(sprite_box(&scene->bears[0]), sprite_box(&scene->bears[1]));
    if (!box_is_empty(overlap)) {
        scene->bears[0].active = false;
        scene->bears[1].active = false;
        scene->explosion = animation_start();
        scene->explosion_center = box_center(overlap);
        events_add_at(events, &EXPLOSION, scene->explosion_center);
    }
}

static Status status(const void *state, const void *stage)
{
    (void)state;
    (void)stage;
    return (Status){.outcome = OUTCOME_PLAYING};
}

static Hash hash(const void *state)
{
    const Scene *const scene = state;
    Hash sum = HASH_START;
    sprite_hash(&sum, &scene->bears[0]);
    sprite_hash(&sum, &scene->bears[1]);
    hash_int(&sum, scene->explosion.frame);
    hash_int(&sum, scene->explosion.elapsed_us);
    return sum;
}

static View view(const void *state, const void *stage, float blend)
{
    (void)state;
    (void)stage;
    (void)blend;
    return (View){{240, 96}, 1.0f, {240, 96, FIELD_WIDTH, FIELD_HEIGHT}};
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)stage;
    const Scene *const scene = state;
    draw_backdrop(list, &ROOM);
    draw_box(list, (Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, 0.0f, CORNFLOWER_BLUE);
    for (int i = 0; i < 2; i++) {
        if (scene->bears[i].active) {
            draw_image(list, (Image){&PICTURE_BEAR,
                                     .center = sprite_drawn_center(&scene->bears[i], look->blend)});
        }
    }
    if (scene->explosion.playing) {
        draw_image(list, (Image){&PICTURE_EXPLOSION, scene->explosion.frame,
                                 .center = scene->explosion_center});
    }
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)state;
    (void)stage;
    (void)look;
    panel_pill(list, PANEL_MIDDLE);
    panel_heading(list, PANEL_MIDDLE, "LECTURE 1, AS TAUGHT", "Bouncing teddy bears");
}

static bool open_stage(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)setup;
    (void)problem;
    *stage = (Stage){.state_size = sizeof(Scene), .max_events = 4, .own_seed = 1};
    return true;
}

static void close_stage(void *stage)
{
    (void)stage;
}

static const Mode MODES[] = {{.id = "taught", .title = "a lesson"}};

const Game BOUNCE_LESSON = {
    .id = "lecture1",
    .title = "Bouncing teddy bears",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = 1,
    .open = open_stage,
    .close = close_stage,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .view = view,
    .draw = draw,
    .draw_panel = draw_panel,
};
