/* Lecture 1: two bears bounce off the walls, meet, and explode in a sprite strip. */
#include "lessons/lesson1_bounce.h"

#include "collide/bounce.h"
#include "core/array.h"
#include "core/tick_clock.h"
#include "lessons/lessons.h"

/* ---- As taught ---- */

static const int TAUGHT_TICK_US = 16000; /* the lecture counts whole milliseconds */
static const int LAST_FRAME = 8;         /* of a strip of 3 by 3 */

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

/* The condition is the detection, and its body is the resolution. */
static bool collide_as_taught(Sprite *a, Sprite *b, BounceScene *scene)
{
    const Box box_a = body_box(a->body);
    const Box box_b = body_box(b->body);
    if (a->active && b->active && /* both here */
        box_overlaps(box_a, box_b)) {
        a->active = false;
        b->active = false;
        const Box overlap = box_intersection(box_a, box_b);
        scene->blast = box_center(overlap);
        scene->explosion = animation_start();
        return true;
    }
    return false;
}

/* Zeroing the timer throws away its remainder, and no tick can advance two frames. */
static void animate_as_taught(Animation *animation, const Strip *strip)
{
    if (animation->playing) {
        animation->elapsed_us += TAUGHT_TICK_US;
        if (animation->elapsed_us > strip->frame_us) {
            animation->elapsed_us = 0;
            if (animation->frame < LAST_FRAME) {
                animation->frame++;
            } else {
                animation->playing = false;
            }
        }
    }
}

/* ---- Improved: bounce_off_walls, animation_update, and this ---- */

/* Pixels cost more to test, so boxes go first. An inactive bear's box is empty. */
static bool collide(Sprite *a, Sprite *b, const Mask *bear, BounceScene *scene)
{
    const Box box_a = sprite_box(a);
    const Box box_b = sprite_box(b);
    const Point gap = {box_b.x - box_a.x, box_b.y - box_a.y};
    if (box_overlaps(box_a, box_b) &&     /* boxes */
        mask_overlaps(bear, bear, gap)) { /* pixels */
        a->active = false;
        b->active = false;
        const Box overlap = box_intersection(box_a, box_b);
        scene->blast = box_center(overlap);
        scene->explosion = animation_start();
        return true;
    }
    return false;
}

/* ---- The scene ---- */

static const Preset PRESETS[] = {
    [PRESET_LECTURE] = {"Lecture",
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

static const Vec2 FIRST_START = {300, 200};
static const Vec2 SECOND_START = {500, 200};
static const EventKind BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
static const EventKind EXPLOSION = {.name = "explosion", .is_collision = true, .sound = "burst"};

static void set_up(void *data, const Choices *choices)
{
    BounceScene *const scene = data;
    const bool head_on = choices->preset == PRESET_TIMER || choices->preset == PRESET_CORNERS;
    const float speed = (float)(head_on ? -choices->knobs[KNOB_SPEED] : choices->knobs[KNOB_SPEED]);
    const Vec2 lowered = vec2_add(SECOND_START, (Vec2){0, (float)choices->knobs[KNOB_OFFSET]});
    const int size = LESSON_BEAR_SIZE;
    scene->bears[0] = sprite_make(FIRST_START, size, size, (Vec2){-speed, 0});
    scene->bears[1] = sprite_make(lowered, size, size, (Vec2){speed, 0});
    scene->ideals[0] = scene->bears[0];
    scene->ideals[1] = scene->bears[1];
}

static void move_bear(BounceScene *scene, const Choices *choices, int index, Events *events)
{
    Body *const bear = &scene->bears[index].body;
    if (scene->grips[index].holding) {
        return;
    }
    sprite_move(&scene->bears[index]);
    const Vec2 velocity = bear->velocity;
    Body reflected = *bear;
    const Contact wall = bounce_off_walls(&reflected, LESSON_FIELD);
    if (choices->improved) {
        *bear = reflected;
    } else {
        Box box = body_box(*bear);
        bounce_as_taught(&box, &bear->velocity);
        bear->center = box_center(box);
    }
    if (wall.hit) {
        scene->wall_ticks[index] = choices->tick;
    }
    const bool turned = !vec2_is_zero(vec2_subtract(bear->velocity, velocity));
    if (wall.hit && (turned || choices->improved)) {
        events_add_contact(events, &BOUNCE, wall);
    }
}

/* Returns whether the student is carrying this bear. */
static bool drag_bear(BounceScene *scene, int index, Hand hand)
{
    Sprite *const bear = &scene->bears[index];
    if (!grip_drag(&scene->grips[index], hand, sprite_box(bear), &bear->body.center)) {
        return false;
    }
    sprite_place(bear, bear->body.center);
    scene->ideals[index] = *bear;
    return true;
}

static void move_bears(BounceScene *scene, const Choices *choices, Hand hand, Events *events)
{
    for (int i = 0; i < BEAR_COUNT; i++) {
        if (drag_bear(scene, i, hand)) {
            hand.pressed = false; /* one hand, one bear */
        } else {
            sprite_move(&scene->ideals[i]);
            bounce_off_walls(&scene->ideals[i].body, LESSON_FIELD);
        }
        move_bear(scene, choices, i, events);
    }
}

static void explode_on_a_hit(BounceScene *scene, const Choices *choices, Events *events)
{
    Sprite *const a = &scene->bears[0];
    Sprite *const b = &scene->bears[1];
    const Box overlap = box_intersection(sprite_box(a), sprite_box(b));
    if (a->active) {
        scene->overlap = overlap;
    }
    const bool hit = choices->improved ? collide(a, b, choices->bear_mask, scene)
                                       : collide_as_taught(a, b, scene);
    if (hit) {
        scene->hit_tick = choices->tick;
        events_add(events, (Event){&EXPLOSION, scene->blast, .overlap = overlap});
    }
}

static void play_explosion(BounceScene *scene, const Choices *choices)
{
    const Strip strip = explosion_strip(choices);
    scene->explosion_ticks += scene->explosion.playing;
    if (choices->improved) {
        animation_update(&scene->explosion, &strip, TICK_US);
    } else {
        animate_as_taught(&scene->explosion, &strip);
    }
}

static void step(void *data, const Choices *choices, Hand hand, Events *events)
{
    BounceScene *const scene = data;
    const bool is_over = !scene->bears[0].active && !scene->explosion.playing;
    if (hand.knob_changed || (is_over && hand.pressed)) {
        *scene = (BounceScene){0};
        set_up(scene, choices);
    }
    play_explosion(scene, choices);
    move_bears(scene, choices, hand, events);
    explode_on_a_hit(scene, choices, events);
}

static void hash(const void *data, Hash *sum)
{
    const BounceScene *const scene = data;
    sprite_hash(sum, &scene->bears[0]);
    sprite_hash(sum, &scene->bears[1]);
    hash_int(sum, scene->explosion.frame);
    hash_int(sum, scene->explosion.elapsed_us);
}

const Lesson BOUNCE_LESSON = {
    .lecture = 1,
    .title = "Bouncing teddy bears",
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .knobs = {[KNOB_SPEED] = {"speed, px a tick", 1, 60, 1},
              [KNOB_FRAME_MS] = {"frame time, ms", 4, 400, 1},
              [KNOB_OFFSET] = {"b is lower by, px", 0, 300, 5}},
    .scene_size = sizeof(BounceScene),
    .set_up = set_up,
    .step = step,
    .hash = hash,
    .draw = bounce_draw,
    .xray = bounce_xray,
    .watches = BOUNCE_WATCHES,
    .keeps_call = bounce_keeps_call,
    .explain = bounce_explain,
    .draw_figure = bounce_draw_figure,
};
