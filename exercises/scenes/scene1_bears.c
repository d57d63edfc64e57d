/* Lecture 1: two bears bounce, meet, and explode through a sprite strip. */
#include "core/array.h"
#include "scene.h"

enum {
    BEAR_SIZE = 64,
    BEARS_Y = 200,
    COLUMNS = 3,
    FRAME_COUNT = 9,
    FRAME_SIZE = 128,
    STRIP_SIZE = COLUMNS * FRAME_SIZE,
    TICK_MS = 16,
};

typedef struct {
    int speed, frame_ms, ticks;
} Round;

/* The lecture's own; then frames slow enough to read; then several frames a tick. */
static const Round ROUNDS[] = {{5, 50, 180}, {13, 300, 240}, {29, 7, 60}};

static const Picture WHOLE_STRIP = {"effects/explosion", 1, 1, STRIP_SIZE, STRIP_SIZE};
static const Box STRIP_PLACE = {304, 376, STRIP_SIZE / 2, STRIP_SIZE / 2};

typedef struct {
    int x, width, velocity;
} Bear;

typedef struct {
    int rounds_begun, ticks_left;
    Round round;
    Bear bears[2];
    bool active, exploding;
    Vec2 blast;
    int frame, elapsed_ms;
    Box source;
} Bears;

static void begin_round(Bears *scene)
{
    const Round round = ROUNDS[scene->rounds_begun % (int)COUNT_OF(ROUNDS)];
    *scene = (Bears){.rounds_begun = scene->rounds_begun + 1,
                     .ticks_left = round.ticks,
                     .round = round,
                     .bears = {{300 - BEAR_SIZE / 2, BEAR_SIZE, -round.speed},
                               {500 - BEAR_SIZE / 2, BEAR_SIZE, round.speed}},
                     .active = true};
}

static Box bear_box(Bear bear)
{
    return (Box){bear.x, BEARS_Y - BEAR_SIZE / 2, bear.width, BEAR_SIZE};
}

static Bear move_and_bounce(Bear bear, Calls *calls)
{
    const Answer bounced = calls_ask(
        calls, (Question){JOB_BOUNCE_OFF_WALLS, .numbers = {bear.x + bear.velocity, bear.width,
                                                            bear.velocity, SCENE_WIDTH}});
    return (Bear){answer_int(bounced, 0), answer_int(bounced, 1), answer_int(bounced, 2)};
}

static void move_bears(Bears *scene, Calls *calls)
{
    scene->bears[0] = move_and_bounce(scene->bears[0], calls);
    scene->bears[1] = move_and_bounce(scene->bears[1], calls);
    const Box overlap = box_intersection(bear_box(scene->bears[0]), bear_box(scene->bears[1]));
    if (!box_is_empty(overlap)) {
        scene->active = false;
        scene->exploding = true;
        scene->blast = box_center(overlap);
    }
}

static void run_timer(Bears *scene, Calls *calls)
{
    const Answer timer = calls_ask(
        calls, (Question){JOB_ADVANCE_TIMER, .numbers = {scene->frame, scene->elapsed_ms, TICK_MS,
                                                         scene->round.frame_ms}});
    scene->frame = answer_int(timer, 0);
    scene->elapsed_ms = answer_int(timer, 1);
    scene->exploding = scene->frame < FRAME_COUNT;
}

static void step(void *state, Turn turn, Calls *calls)
{
    Bears *const scene = state;
    if (turn.tick == 0 || scene->ticks_left == 0) {
        begin_round(scene);
    }
    scene->ticks_left--;
    if (scene->active) {
        move_bears(scene, calls);
    } else if (scene->exploding) {
        run_timer(scene, calls);
    }
    if (scene->exploding) {
        scene->source = answer_box(
            calls_ask(calls, (Question){JOB_FRAME_RECTANGLE,
                                        .numbers = {scene->frame, COLUMNS, FRAME_SIZE}}));
    }
}

static Words describe(const void *state, Job job)
{
    const Bears *const scene = state;
    if (scene->active && job == JOB_BOUNCE_OFF_WALLS) {
        return words_of("The bears are at x = %d and %d.", scene->bears[0].x, scene->bears[1].x);
    }
    if (!scene->exploding) {
        return words_of(scene->active ? "The bears have not met yet." : "The explosion is over.");
    }
    if (box_is_empty(scene->source)) {
        return words_of("Frame %d is an empty rectangle.", scene->frame);
    }
    if (!box_overlaps(scene->source, (Box){0, 0, STRIP_SIZE, STRIP_SIZE})) {
        return words_of("Frame %d is outside the strip.", scene->frame);
    }
    return words_of("Frame %d, cut from (%d, %d).", scene->frame, scene->source.x, scene->source.y);
}

/* Shows whatever part of the strip the source rectangle covers, by clipping the whole strip. */
static void draw_explosion(const Bears *scene, DrawList *list)
{
    const View whole = list->view;
    const Box source = scene->source;
    const Box window = box_around(view_to_canvas(whole, scene->blast), source.w, source.h);
    list->view.clip = box_intersection(window, whole.clip);
    if (!box_is_empty(list->view.clip)) {
        const Vec2 strip_center = {STRIP_SIZE / 2.0f, STRIP_SIZE / 2.0f};
        const Vec2 shift = vec2_subtract(strip_center, box_center(source));
        draw_image(list, (Image){&WHOLE_STRIP, .center = vec2_add(scene->blast, shift)});
    }
    list->view = whole;
}

static Box on_strip(Box source)
{
    return (Box){STRIP_PLACE.x + source.x / 2, STRIP_PLACE.y + source.y / 2, source.w / 2,
                 source.h / 2};
}

static void draw_strip(const Bears *scene, DrawList *list)
{
    const Box bar = {STRIP_PLACE.x, box_bottom(STRIP_PLACE) + 10, STRIP_PLACE.w, 8};
    const int filled = clamp_int(scene->elapsed_ms * bar.w / scene->round.frame_ms, 0, bar.w);
    draw_textf(list, (Vec2){SCENE_WIDTH / 2.0f, (float)STRIP_PLACE.y - 26.0f}, SCENE_LABEL,
               "%d pixels a tick, %d ms a frame", scene->round.speed, scene->round.frame_ms);
    draw_box(list, (Box){STRIP_PLACE.x - 8, STRIP_PLACE.y - 8, bar.w + 16, STRIP_PLACE.h + 34},
             12.0f, COLOR_NIGHT);
    draw_image(list, (Image){&WHOLE_STRIP, .center = box_center(STRIP_PLACE),
                             .size = {(float)STRIP_PLACE.w, (float)STRIP_PLACE.h}});
    draw_box(list, bar, 4.0f, COLOR_DUSK);
    if (scene->exploding) {
        draw_box(list, (Box){bar.x, bar.y, filled, bar.h}, 4.0f, COLOR_HONEY);
        draw_box_outline(list, on_strip(scene->source), 0.0f, 5.0f, COLOR_HONEY);
    }
}

static void draw_actors(const Bears *scene, DrawList *list)
{
    for (int i = 0; scene->active && i < 2; i++) {
        const Bear bear = scene->bears[i];
        const Vec2 center = {(float)bear.x + BEAR_SIZE / 2.0f, BEARS_Y};
        scene_draw_actor(list, (Image){&PICTURE_BEAR, .center = center});
        draw_box_outline(list, bear_box(bear), 0.0f, 2.0f, COLOR_INK);
    }
    if (scene->exploding) {
        draw_explosion(scene, list);
    }
}

static void draw(const void *state, Job job, DrawList *list)
{
    (void)job;
    draw_strip(state, list);
    draw_actors(state, list);
}

static void draw_ghost(const void *state, Job job, DrawList *list)
{
    (void)job;
    const Bears *const scene = state;
    draw_actors(scene, list);
    for (int i = 0; scene->active && i < 2; i++) {
        scene_mark_ghost(list, bear_box(scene->bears[i]), 0.0f);
    }
    if (scene->exploding) {
        scene_mark_ghost(list, on_strip(scene->source), 0.0f);
    }
}

const Scene BEARS_SCENE = {
    "Bouncing teddy bears", NULL, sizeof(Bears), step, describe, draw, draw_ghost};
