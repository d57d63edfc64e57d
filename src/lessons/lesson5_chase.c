/* Lecture 5: a tangerine wakes as the score climbs, and chases the bread bat. */
#include "lessons/lesson5_chase.h"

#include "collide/bounce.h"
#include "core/array.h"
#include "lessons/lessons.h"
#include "sim/steer.h"

/* ---- As taught ---- */

/* Both rules test this on every tick, awake or not, so the threshold rises during a chase too. */
static void wake(Tally *tally, int step)
{
    if (tally->score > tally->threshold) {
        tally->deadly = true;
        tally->threshold += step;
    }
}

/* A whole step on each axis, however near it is: there is no case for standing still. With a
 * negative speed, it flees. `bat` is a copy, so the bat can be read from here but not moved. */
static Vec2 chase_as_taught(Vec2 me, Vec2 bat, float speed)
{
    Vec2 move;
    if (bat.x > me.x) {
        move.x = speed;
    } else {
        move.x = -speed;
    }
    if (bat.y > me.y) {
        move.y = speed;
    } else {
        move.y = -speed;
    }
    return move;
}

/* A cast cuts towards zero, so below zero this rounds the wrong way. */
static Box round_as_taught(Vec2 position, int size)
{
    const int x = (int)((double)position.x + 0.5);
    const int y = (int)((double)position.y + 0.5);
    return (Box){x, y, size, size};
}

/* The second test runs even when the first has put the tangerine to sleep. */
static void score_as_taught(ChaseScene *scene)
{
    if (scene->on_bat) {
        scene->bat_points = -10;
        scene->tally.deadly = false;
    }
    if (scene->on_cheese) {
        scene->cheese_points = 10;
        scene->tally.deadly = false;
    }
}

/* ---- Improved: steer_chase, steer_flee, and these ---- */

static Box round_truly(Vec2 position, int size)
{
    const int x = round_to_int(position.x);
    const int y = round_to_int(position.y);
    return (Box){x, y, size, size};
}

static void score_once(ChaseScene *scene)
{
    /* A tie goes to the player. */
    if (scene->on_cheese) {
        scene->cheese_points = 10;
        scene->tally.deadly = false;
    } else if (scene->on_bat) {
        scene->bat_points = -10;
        scene->tally.deadly = false;
    }
}

/* ---- The scene ---- */

static const Preset PRESETS[] = {
    [PRESET_LECTURE] = {"Lecture",
                        "Here each bounce of the cheese earns 20. Past the threshold the tangerine "
                        "wakes, and chases on each axis.",
                        "The same waking, but the tangerine heads straight for the bat, at one "
                        "speed in every direction.",
                        {15, 0, 30}},
    [PRESET_JITTER] =
        {"Jitter",
         "Once level with the bat it steps too far, then too far back, on every tick. Look at its "
         "trail.",
         "It takes one step along the way to the bat, so there is nothing to overshoot.",
         {60, 0, 30}},
    [PRESET_DIAGONAL] =
        {"Diagonal",
         "The ring grows at the tangerine's speed, yet it gets ahead: a step on both axes is 41% "
         "longer.",
         "The direction is normalised to length 1, so a straight chase stays exactly on the ring.",
         {20, 0, 30}},
    [PRESET_BOTH] =
        {"Both score",
         "Bat and cheese touch it in the same tick. Both ifs run, so one tangerine scores twice.",
         "An else allows one outcome a tick, and the cheese is asked first.",
         {20, 0, 30}},
    [PRESET_ROUNDING] = {"Rounding",
                         "Left of the field x is negative. Adding 0.5 and casting puts the box a "
                         "pixel too far right.",
                         "True rounding picks the nearest pixel on both sides of zero.",
                         {1, 0, 30}},
};

typedef struct {
    Vec2 tangerine, bat, cheese;
    Vec2 cheese_velocity; /* zero for no cheese */
} Layout;

static const Layout LAYOUTS[] = {
    [PRESET_LECTURE] = {{110, 130}, {480, 500}, {660, 330}, {4, 4}},
    [PRESET_JITTER] = {{60, 237}, {700, 340}, {0, 0}, {0, 0}},
    [PRESET_DIAGONAL] = {{250, 160}, {590, 500}, {0, 0}, {0, 0}},
    [PRESET_BOTH] = {{400, 261}, {400, 480}, {0, 430}, {3, 0}}, /* the level gives its x */
    [PRESET_ROUNDING] = {{RULER_FIRST + TANGERINE_SIZE / 2.0f, 440}, {600, 440}, {0, 0}, {0, 0}},
};

enum {
    BAT_WIDTH = 128,
    BAT_HEIGHT = 32,
    BAT_SPEED = 6,
    CHEESE_SIZE = 28,
    BOUNCE_POINTS = 20
};

static const EventKind BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
static const EventKind WAKE = {.name = "wake", .sound = "chime"};
static const EventKind BAT_HIT = {.name = "bat_hit", .is_collision = true, .sound = "ui_deny"};
static const EventKind CHEESE_HIT = {.name = "cheese_hit", .is_collision = true, .sound = "bonus"};

static void round_box(ChaseScene *scene, const Choices *choices)
{
    scene->box = choices->improved ? round_truly(chase_top_left(scene), TANGERINE_SIZE)
                                   : round_as_taught(chase_top_left(scene), TANGERINE_SIZE);
}

static void start_trail(ChaseScene *scene, Vec2 start)
{
    sprite_place(&scene->tangerine, start);
    scene->start = start;
    scene->trail[0] = start;
    scene->steps = 0;
}

static void set_up(void *data, const Choices *choices)
{
    ChaseScene *const scene = data;
    const Layout *const layout = &LAYOUTS[choices->preset];
    *scene = (ChaseScene){
        .bat = sprite_make(layout->bat, BAT_WIDTH, BAT_HEIGHT, (Vec2){0, 0}),
        .cheese = sprite_make(layout->cheese, CHEESE_SIZE, CHEESE_SIZE, layout->cheese_velocity),
        .tangerine = sprite_make(layout->tangerine, TANGERINE_SIZE, TANGERINE_SIZE, (Vec2){0, 0}),
        .tally = {.threshold = choices->knobs[KNOB_STEP],
                  .deadly = choices->preset != PRESET_LECTURE},
    };
    if (choices->preset == PRESET_BOTH) {
        sprite_place(&scene->cheese,
                     (Vec2){(float)choices->level->cheese_start_x, layout->cheese.y});
    }
    scene->cheese.active = !vec2_is_zero(layout->cheese_velocity);
    start_trail(scene, layout->tangerine);
    round_box(scene, choices);
}

static void move_bat(ChaseScene *scene, Hand hand)
{
    Sprite *const bat = &scene->bat;
    bat->body.velocity = vec2_scale(hand.steering, BAT_SPEED);
    sprite_move(bat);
    grip_drag(&scene->bat_grip, hand, sprite_box(bat), &bat->body.center);
    bat->body.center = field_keep_inside(bat->body.center, BAT_WIDTH, BAT_HEIGHT);
}

static void move_cheese(ChaseScene *scene, const Choices *choices, Events *events)
{
    if (!scene->cheese.active) {
        return;
    }
    Body *const cheese = &scene->cheese.body;
    sprite_move(&scene->cheese);
    Contact contact = bounce_off_walls(cheese, LESSON_FIELD);
    const Box overlap = box_intersection(body_box(*cheese), sprite_box(&scene->bat));
    const Vec2 normal = {0, cheese->center.y < scene->bat.body.center.y ? -1.0f : 1.0f};
    if (!box_is_empty(overlap) && vec2_dot(cheese->velocity, normal) < 0) {
        cheese->velocity = vec2_reflect(cheese->velocity, normal);
        contact = (Contact){true, box_center(overlap), normal, overlap};
    }
    if (contact.hit) {
        scene->tally.score += BOUNCE_POINTS;
        scene->bumped_tick = choices->tick;
        events_add_contact(events, &BOUNCE, contact);
    }
}

static void wake_tangerine(ChaseScene *scene, const Choices *choices, Events *events)
{
    const bool was_deadly = scene->tally.deadly;
    if (was_deadly && choices->level->threshold_waits) {
        return;
    }
    wake(&scene->tally, choices->knobs[KNOB_STEP]);
    if (scene->tally.deadly && !was_deadly) {
        /* One that has been hit starts again from home, and not on top of the bat. */
        start_trail(scene,
                    scene->slept_tick > 0 ? LAYOUTS[choices->preset].tangerine : scene->start);
        round_box(scene, choices);
        scene->woke_tick = choices->tick;
        events_add_at(events, &WAKE, scene->start);
    }
}

static Vec2 tangerine_velocity(Vec2 me, Vec2 bat, const Choices *choices)
{
    const float speed = chase_speed(choices);
    const bool flees = choices->knobs[KNOB_FLEES] != 0;
    if (choices->improved) {
        return flees ? steer_flee(me, bat, speed) : steer_chase(me, bat, speed);
    }
    const Vec2 move = chase_as_taught(me, bat, flees ? -speed : speed);
    if (choices->level->rests_when_level) {
        return (Vec2){me.x == bat.x ? 0.0f : move.x, me.y == bat.y ? 0.0f : move.y};
    }
    return move;
}

static void move_tangerine(ChaseScene *scene, const Choices *choices, Hand hand)
{
    Body *const body = &scene->tangerine.body;
    hand.pressed = hand.pressed && !scene->bat_grip.holding;
    scene->tangerine.previous = body->center;
    scene->way = vec2_subtract(scene->bat.body.center, body->center);
    body->velocity = scene->tally.deadly
                         ? tangerine_velocity(body->center, scene->bat.body.center, choices)
                         : (Vec2){0, 0};
    if (grip_drag(&scene->tangerine_grip, hand, scene->box, &body->center)) {
        start_trail(scene, body->center);
    } else if (choices->preset == PRESET_ROUNDING && chase_top_left(scene).x > RULER_LAST) {
        start_trail(scene, LAYOUTS[PRESET_ROUNDING].tangerine);
    } else if (scene->tally.deadly) {
        sprite_move(&scene->tangerine);
        if (choices->knobs[KNOB_FLEES] != 0) {
            body->center = field_keep_inside(body->center, body->width, body->height);
        }
        scene->steps++;
        scene->trail[scene->steps % TRAIL_LENGTH] = body->center;
    }
    round_box(scene, choices);
}

static void award(ChaseScene *scene, const EventKind *kind, const Sprite *other, int points,
                  Events *events)
{
    if (points != 0) {
        const Box overlap = box_intersection(scene->box, sprite_box(other));
        const Vec2 normal =
            vec2_normalize(vec2_subtract(box_center(scene->box), other->body.center));
        scene->tally.score += points;
        events_add(events,
                   (Event){kind, box_center(overlap), .normal = normal, .overlap = overlap});
    }
}

static void score_hits(ChaseScene *scene, const Choices *choices, Events *events)
{
    if (!scene->tally.deadly) {
        return;
    }
    scene->on_bat = box_overlaps(scene->box, sprite_box(&scene->bat));
    scene->on_cheese = box_overlaps(scene->box, sprite_box(&scene->cheese));
    scene->bat_points = 0;
    scene->cheese_points = 0;
    if (choices->improved) {
        score_once(scene);
    } else {
        score_as_taught(scene);
    }
    award(scene, &BAT_HIT, &scene->bat, scene->bat_points, events);
    award(scene, &CHEESE_HIT, &scene->cheese, scene->cheese_points, events);
    if (!scene->tally.deadly) {
        scene->slept_tick = choices->tick;
    }
}

static void step(void *data, const Choices *choices, Hand hand, Events *events)
{
    ChaseScene *const scene = data;
    const bool is_over = chase_is_over(scene, choices);
    if (hand.knob_changed || (is_over && hand.pressed)) {
        set_up(scene, choices);
    } else if (is_over) {
        return;
    }
    move_bat(scene, hand);
    move_cheese(scene, choices, events);
    wake_tangerine(scene, choices, events);
    if (choices->level->moves_first) {
        move_tangerine(scene, choices, hand);
        score_hits(scene, choices, events);
    } else {
        score_hits(scene, choices, events);
        move_tangerine(scene, choices, hand);
    }
}

static void hash(const void *data, Hash *sum)
{
    const ChaseScene *const scene = data;
    sprite_hash(sum, &scene->bat);
    sprite_hash(sum, &scene->cheese);
    sprite_hash(sum, &scene->tangerine);
    hash_int(sum, scene->tally.score);
    hash_int(sum, scene->tally.threshold);
    hash_int(sum, scene->tally.deadly);
}

const Lesson CHASE_LESSON = {
    .lecture = 5,
    .title = "Killer tangerines",
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .knobs = {[KNOB_SPEED_TENTHS] = {"speed, 0.1 px", 1, 120, 1},
              [KNOB_FLEES] = {"0 chase, 1 flee", 0, 1, 1},
              [KNOB_STEP] = {"threshold step", 10, 300, 10}},
    .is_steered = true,
    .scene_size = sizeof(ChaseScene),
    .set_up = set_up,
    .step = step,
    .hash = hash,
    .draw = chase_draw,
    .xray = chase_xray,
    .watches = CHASE_WATCHES,
    .keeps_call = chase_keeps_call,
    .explain = chase_explain,
};
