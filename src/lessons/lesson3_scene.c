/* Lecture 3's scene: its presets, the launcher, and a pretend screen to run the rules on. */
#include <assert.h>

#include "core/array.h"
#include "lessons/lesson3_settle.h"
#include "lessons/lessons.h"

enum {
    LOADED_TICKS = 30,
    NEXT_SHOT_TICKS = 20,
    REPEAT_TICKS = 180,
    BUSY_TICKS = 30, /* the changing frame rate is high for this long, then low */
    BUSY_FRAME_RATE = 20,
    US_PER_SECOND = 1000000,
};

static const Preset PRESETS[] = {
    [PRESET_LECTURE] =
        {"Lecture",
         "Each ball stops at its first hit, and is nudged out a pixel a frame. Shot by shot, they "
         "drift off the grid.",
         "Each ball is swept to the moment it touches, then eases into the nearest free cell.",
         {7, 60, 190}},
    [PRESET_FRAME_RATE] = {"Frames",
                           "The frame rate keeps changing. The ball moves once a frame, so it "
                           "races and crawls. The white ring keeps time.",
                           "The frame rate keeps changing, but the rules run 60 ticks a second, so "
                           "the ball stays with the white ring.",
                           {1, 180, 190}},
    [PRESET_FIRST_HIT] = {"First hit",
                          "It reaches the right-hand ball first, but the left-hand one comes first "
                          "in the array, and takes the hit.",
                          "Every ball is swept, and the one that is touched soonest takes the hit.",
                          {16, 60, 208}},
    [PRESET_PUSHED_IN] = {"Pushed in",
                          "The nudge looks only at the ball that was hit, and pushes the shot "
                          "straight into another.",
                          "The shot ends in a free cell, where it cannot overlap any ball.",
                          {39, 60, 186}},
    [PRESET_TOO_FAST] = {"Too fast",
                         "Only the dots are tested, so the ball jumps the row. Slow it to 70, and "
                         "it lands deep inside instead.",
                         "The sweep tests the whole path, so no speed is too fast.",
                         {100, 60, 190}},
};

static const char *const LAYOUTS[][BOARD_ROWS] = {
    [PRESET_LECTURE] = {"oooooooooo", "oo.ooo.oo"},
    [PRESET_FRAME_RATE] = {"oooooooooo"},
    [PRESET_FIRST_HIT] = {"..oooooo..", "...ooo...", "....oo...."},
    [PRESET_PUSHED_IN] = {".ooo..ooo.", "..o..oo..", "..o..o....", "..oo....."},
    [PRESET_TOO_FAST] = {"oo......oo", "o.......o", ".o......o.", ".ooooooo."},
};

/* The lecture's scene fires several shots, moving the launcher this far after each. */
static const float VOLLEY_MOVES[] = {44, -85, 62, -48, 27};

static const EventKind HIT = {.name = "hit", .is_collision = true, .sound = "bounce"};
static const EventKind REST = {.name = "rest", .sound = "chime"};

static void load(SettleScene *scene, const Choices *choices)
{
    scene->launcher.x =
        clamp_float(scene->launcher.x, BALL_RADIUS, FIELD_WIDTH / (float)BOARD_ZOOM - BALL_RADIUS);
    scene->launcher.y = LAUNCHER_Y;
    scene->shot = (Shot){.center = scene->launcher,
                         .velocity = {0, (float)-choices->knobs[KNOB_SPEED]},
                         .hit = NO_BALL};
}

static void start_again(SettleScene *scene, const Choices *choices)
{
    scene->ball_count -= scene->shots_landed;
    scene->shots_landed = 0;
    if (scene->launcher_knob != choices->knobs[KNOB_LAUNCHER]) {
        scene->launcher_knob = choices->knobs[KNOB_LAUNCHER];
        scene->launcher.x = (float)scene->launcher_knob;
    }
    load(scene, choices);
}

static void add_ball(SettleScene *scene, Vec2 center)
{
    assert(scene->ball_count < MAX_BALLS && "raise MAX_BALLS");
    scene->balls[scene->ball_count++] = center;
}

static void set_up(void *data, const Choices *choices)
{
    SettleScene *const scene = data;
    const char *const *const layout = LAYOUTS[choices->preset];
    for (int row = 0; row < BOARD_ROWS && layout[row] != NULL; row++) {
        for (int column = 0; layout[row][column] != '\0'; column++) {
            if (layout[row][column] == 'o') {
                add_ball(scene, hex_center(SETTLE_GRID, (HexCell){row, column}));
            }
        }
    }
    scene->frame_rate = choices->knobs[KNOB_FRAME_RATE];
    start_again(scene, choices);
}

/* Returns whether the student is carrying a ball or the launcher. */
static bool drag(SettleScene *scene, const Choices *choices, Hand hand)
{
    if (hand.pressed) {
        start_again(scene, choices);
        scene->gripped = NO_BALL;
        for (int i = 0; i < scene->ball_count; i++) {
            if (circle_contains(ball_at(scene->balls[i]),
                                vec2_scale(hand.position, 1.0f / BOARD_ZOOM))) {
                scene->gripped = i;
            }
        }
    }
    const bool is_ball = scene->gripped != NO_BALL;
    Vec2 *const thing = is_ball ? &scene->balls[scene->gripped] : &scene->launcher;
    Vec2 center = board_to_field(*thing);
    const int size = 2 * BALL_RADIUS * BOARD_ZOOM;
    if (!grip_drag(&scene->grip, hand, box_around(center, size, size), &center)) {
        return false;
    }
    const Vec2 wanted = {center.x / BOARD_ZOOM,
                         min_float(center.y / BOARD_ZOOM, LAUNCHER_Y - 2 * BALL_RADIUS - 1)};
    if (is_ball && choices->improved) {
        *thing = scene->launcher; /* out of the way, so that its own cell is free */
        *thing = hex_center(SETTLE_GRID, nearest_free_cell(scene, wanted));
    } else {
        *thing = wanted;
    }
    load(scene, choices);
    return true;
}

/* Pretends to be a screen with the chosen frame rate, for a sixtieth of a second. */
static void run_frames(SettleScene *scene, const Choices *choices)
{
    const bool is_busy =
        choices->preset == PRESET_FRAME_RATE && scene->shot.flight_ticks / BUSY_TICKS % 2 == 1;
    scene->frame_rate = is_busy ? BUSY_FRAME_RATE : choices->knobs[KNOB_FRAME_RATE];
    scene->frame_sixtieths += scene->frame_rate;
    while (scene->frame_sixtieths >= TICKS_PER_SECOND) {
        scene->frame_sixtieths -= TICKS_PER_SECOND;
        if (choices->improved) {
            /* Rounded up, or 60 frames would fall just short of 60 ticks. */
            const int frame_us = US_PER_SECOND / scene->frame_rate + 1;
            scene->frame_updates = frame_improved(scene, frame_us);
        } else {
            frame_as_taught(scene);
            scene->frame_updates = 1;
        }
    }
}

static void report_hit(const SettleScene *scene, Events *events)
{
    const Shot *const shot = &scene->shot;
    const Vec2 from =
        shot->hit == NO_BALL ? (Vec2){shot->stop.x, -BALL_RADIUS} : scene->balls[shot->hit];
    events_add(events, (Event){&HIT, board_to_field(vec2_lerp(from, shot->stop, 0.5f)),
                               .normal = vec2_normalize(vec2_subtract(shot->stop, from))});
}

static void wait_for_next_shot(SettleScene *scene, const Choices *choices)
{
    const bool has_more =
        choices->preset == PRESET_LECTURE && scene->shots_landed < COUNT_OF(VOLLEY_MOVES);
    scene->shot.waited_ticks++;
    if (has_more && scene->shot.waited_ticks >= NEXT_SHOT_TICKS) {
        add_ball(scene, scene->shot.center);
        scene->launcher.x += VOLLEY_MOVES[scene->shots_landed++];
        load(scene, choices);
    } else if (scene->shot.waited_ticks >= REPEAT_TICKS) {
        start_again(scene, choices);
    }
}

static void step(void *data, const Choices *choices, Hand hand, Events *events)
{
    SettleScene *const scene = data;
    Shot *const shot = &scene->shot;
    if (hand.knob_changed) {
        start_again(scene, choices);
    }
    if (drag(scene, choices, hand)) {
        return;
    }
    const ShotPhase before = shot->phase;
    if (before == SHOT_LOADED) {
        shot->waited_ticks++;
        shot->phase = shot->waited_ticks >= LOADED_TICKS ? SHOT_FLYING : SHOT_LOADED;
        return;
    }
    if (before == SHOT_RESTING) {
        wait_for_next_shot(scene, choices);
        return;
    }
    run_frames(scene, choices);
    shot->waited_ticks = 0;
    shot->flight_ticks += before == SHOT_FLYING;
    if (before == SHOT_FLYING && shot->phase != SHOT_FLYING) {
        report_hit(scene, events);
    }
    if (shot->phase == SHOT_RESTING) {
        events_add_at(events, &REST, board_to_field(shot->center));
    }
}

static void hash(const void *data, Hash *sum)
{
    const SettleScene *const scene = data;
    for (int i = 0; i < scene->ball_count; i++) {
        hash_vec2(sum, scene->balls[i]);
    }
    hash_vec2(sum, scene->shot.center);
    hash_int(sum, (int)scene->shot.phase);
    hash_int(sum, scene->shot.waited_ticks);
    hash_int(sum, scene->frame_sixtieths);
    hash_word(sum, (uint64_t)scene->clock.tick_millionths);
}

const Lesson SETTLE_LESSON = {
    .lecture = 3,
    .title = "Positioning a ball",
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .knobs = {[KNOB_SPEED] = {"speed, px a move", 1, 120, 1},
              [KNOB_FRAME_RATE] = {"frames a second", 15, 240, 15},
              [KNOB_LAUNCHER] = {"launcher x", 20, 380, 2}},
    .scene_size = sizeof(SettleScene),
    .set_up = set_up,
    .step = step,
    .hash = hash,
    .draw = settle_draw,
    .xray = settle_xray,
    .watches = SETTLE_WATCHES,
    .explain = settle_explain,
};
