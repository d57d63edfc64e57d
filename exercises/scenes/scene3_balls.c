/* Lecture 3: a launched ball stops at the ceiling, or comes to rest against the nearest ball. */
#include "core/angle.h"
#include "core/array.h"
#include "scene.h"

enum {
    RADIUS = 20,
    SHOT_TICKS = 100,
    AIMING_TICKS = 15,
    CEILING_HEIGHT = 48, /* the ceiling is at y = 0, so everything is drawn this much lower */
    COLOR_COUNT = 4,
};

static const float SPEED = 11.0f;
static const float MAX_AIM_DEGREES = 35.0f;
static const float ROW_HEIGHT = 35.0f;
static const Vec2 MUZZLE = {400, 490};
static const float AIMS_DEGREES[] = {-17.0f, 2.0f, 24.0f, -27.0f, -4.0f, 15.0f};

static const Picture BALL = {"bubbles/bubble", 8, 1, 2 * RADIUS, 2 * RADIUS};
static const Picture LAUNCHER = {"bubbles/launcher", 1, 1, 128, 128};
static const Picture CEILING = {"bubbles/ceiling", 1, 1, SCENE_WIDTH / 2, CEILING_HEIGHT};

typedef enum {
    SHOT_LOADED,
    SHOT_FLYING,
    SHOT_AT_CEILING,
    SHOT_AT_BALL,
    SHOT_AT_NO_BALL,
} ShotState;

typedef struct {
    Vec2 balls[MAX_BALLS];
    int ball_count;
    float aim_degrees;
    Vec2 shot, velocity;
    ShotState state;
    int chosen; /* whatever nearest_ball said */
} Balls;

/* Two bunches, with bare ceiling between them. */
static void hang_balls(Balls *scene)
{
    scene->ball_count = 0;
    for (int row = 0; row < 4; row++) {
        for (int left = 140; left <= 500; left += 360) {
            for (int column = 0; column < 5 - row; column++) {
                scene->balls[scene->ball_count++] = (Vec2){
                    (float)(left + RADIUS * (row + 2 * column)), RADIUS + ROW_HEIGHT * (float)row};
            }
        }
    }
}

static void load(Balls *scene, int shot_number)
{
    if (shot_number == 0) {
        hang_balls(scene);
    } else if (scene->state == SHOT_AT_CEILING || scene->state == SHOT_AT_BALL) {
        scene->balls[scene->ball_count++] = scene->shot;
    }
    scene->shot = MUZZLE;
    scene->state = SHOT_LOADED;
}

static bool touches_a_ball(const Balls *scene, Calls *calls)
{
    for (int i = 0; i < scene->ball_count; i++) {
        const Vec2 ball = scene->balls[i];
        if (calls_test(calls,
                       (Question){JOB_CIRCLES_TOUCH,
                                  .numbers = {(double)scene->shot.x, (double)scene->shot.y, RADIUS,
                                              (double)ball.x, (double)ball.y, RADIUS}})) {
            return true;
        }
    }
    return false;
}

static int choose_ball(const Balls *scene, Calls *calls)
{
    Question question = {JOB_NEAREST_BALL, .numbers = {(double)scene->shot.x, (double)scene->shot.y,
                                                       scene->ball_count}};
    for (int i = 0; i < scene->ball_count; i++) {
        question.numbers[FIRST_BALL_NUMBER + 2 * i] = (double)scene->balls[i].x;
        question.numbers[FIRST_BALL_NUMBER + 2 * i + 1] = (double)scene->balls[i].y;
    }
    return (int)calls_ask(calls, question).numbers[0];
}

static void settle(Balls *scene, Calls *calls)
{
    scene->chosen = choose_ball(scene, calls);
    if (scene->chosen < 0 || scene->chosen >= scene->ball_count) {
        scene->state = SHOT_AT_NO_BALL;
        return;
    }
    scene->state = SHOT_AT_BALL;
    /* When circles_touch is on show, the shot stays just where that stopped it. */
    if (calls->job != JOB_CIRCLES_TOUCH) {
        const Vec2 ball = scene->balls[scene->chosen];
        const Vec2 away = vec2_normalize(vec2_subtract(scene->shot, ball));
        scene->shot = vec2_add(ball, vec2_scale(away, 2 * RADIUS));
    }
}

static void fly(Balls *scene, Calls *calls)
{
    if (scene->shot.y < RADIUS) { /* time_to_ceiling has no right answer from here on */
        scene->shot = vec2_add(scene->shot, scene->velocity);
        return;
    }
    const Question question = {JOB_TIME_TO_CEILING,
                               .numbers = {(double)scene->shot.x, (double)scene->shot.y, RADIUS,
                                           (double)scene->velocity.y}};
    const float share = (float)calls_ask(calls, question).numbers[0];
    const bool gets_there = share >= 0.0f || isnan(share);
    const float moved = gets_there ? min_float(FAR_AWAY, share) : 1.0f;
    scene->shot = vec2_add(scene->shot, vec2_scale(scene->velocity, moved));
    if (gets_there) {
        scene->state = SHOT_AT_CEILING;
    } else if (touches_a_ball(scene, calls)) {
        settle(scene, calls);
    }
}

static void step(void *state, Turn turn, Calls *calls)
{
    Balls *const scene = state;
    const int shot_number = turn.tick / SHOT_TICKS % (int)COUNT_OF(AIMS_DEGREES);
    const float aim =
        turn.is_steered ? scene->aim_degrees + (float)turn.arrows.x : AIMS_DEGREES[shot_number];
    scene->aim_degrees = clamp_float(aim, -MAX_AIM_DEGREES, MAX_AIM_DEGREES);
    if (turn.tick % SHOT_TICKS == 0) {
        load(scene, shot_number);
    } else if (turn.tick % SHOT_TICKS == AIMING_TICKS) {
        scene->velocity = angle_rotate((Vec2){0.0f, -SPEED}, scene->aim_degrees);
        scene->state = SHOT_FLYING;
    } else if (scene->state == SHOT_FLYING) {
        fly(scene, calls);
    }
}

static Words describe(const void *state, Job job)
{
    (void)job;
    const Balls *const scene = state;
    switch (scene->state) {
    case SHOT_LOADED:
        return words_of("The ball is loaded.");
    case SHOT_FLYING:
        return words_of(scene->shot.y < RADIUS ? "It went through the ceiling." : "It is flying.");
    case SHOT_AT_CEILING:
        return words_of("It stopped for the ceiling at y = %.4g.", (double)scene->shot.y);
    case SHOT_AT_BALL:
        return words_of("It stopped for ball %d.", scene->chosen);
    default:
        return words_of("There is no ball %d.", scene->chosen);
    }
}

static Vec2 lowered(Vec2 position)
{
    return (Vec2){position.x, position.y + CEILING_HEIGHT};
}

static void draw_resting_balls(const Balls *scene, DrawList *list)
{
    for (int i = 0; i < scene->ball_count; i++) {
        if (!isnan(scene->balls[i].x)) {
            draw_image(list, (Image){&BALL, i % COLOR_COUNT, .center = lowered(scene->balls[i])});
        }
    }
}

static Image shot_image(const Balls *scene)
{
    return (Image){&BALL, scene->ball_count % COLOR_COUNT, .center = lowered(scene->shot)};
}

static void draw(const void *state, Job job, DrawList *list)
{
    const Balls *const scene = state;
    for (int x = CEILING.width / 2; x < SCENE_WIDTH; x += CEILING.width) {
        draw_image(list, (Image){&CEILING, .center = {(float)x, CEILING_HEIGHT / 2.0f}});
    }
    draw_image(list, (Image){&LAUNCHER, .center = lowered(MUZZLE), .degrees = scene->aim_degrees});
    draw_resting_balls(scene, list);
    for (int i = 0; job == JOB_NEAREST_BALL && i < scene->ball_count; i++) {
        const TextStyle style = {.size = 17.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER};
        draw_disc(list, lowered(scene->balls[i]), 13.0f, COLOR_INK);
        draw_textf(list, lowered(scene->balls[i]), style, "%d", i);
    }
    if (scene->state == SHOT_AT_BALL) {
        draw_ring(list, lowered(scene->balls[scene->chosen]), RADIUS + 4, 4.0f, COLOR_HONEY);
    }
    scene_draw_actor(list, shot_image(scene));
}

static void draw_ghost(const void *state, Job job, DrawList *list)
{
    const Balls *const scene = state;
    if (job != JOB_NEAREST_BALL) { /* they would dim the numbers */
        draw_resting_balls(scene, list);
    }
    draw_image(list, shot_image(scene));
    scene_mark_ghost(list, box_around(lowered(scene->shot), BALL.width + 4, BALL.height + 4),
                     RADIUS + 2);
}

const Scene BALLS_SCENE = {
    "Positioning a ball", "Aim", sizeof(Balls), step, describe, draw, draw_ghost};
