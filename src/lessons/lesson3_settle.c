/* Lecture 3: a launched ball stops against a resting one, and settles into place. */
#include "lessons/lesson3_settle.h"

#include "collide/sweep.h"
#include "core/ease.h"

enum {
    EASE_TICKS = 20
};

const HexGrid SETTLE_GRID = {
    .diameter = 2 * BALL_RADIUS, .columns = BOARD_COLUMNS, .rows = BOARD_ROWS};

/* ---- As taught ---- */

/* "First" means first in the array, and only where the shot is now is tested. */
static int first_hit_as_taught(const SettleScene *scene)
{
    const Circle shot = {scene->shot.center, 20};
    for (int i = 0; i < scene->ball_count; i++) {
        const Circle ball = {scene->balls[i], 20};
        const bool above = ball.center.y < LAUNCHER_Y;
        if (above && circle_overlaps(shot, ball)) {
            return i;
        }
    }
    return NO_BALL;
}

/* It looks at one ball only, so it may push the shot into another. */
static Nudge nudge_as_taught(Vec2 *ball, Vec2 other)
{
    const Circle inner = {*ball, 19};
    const Circle outer = {other, 20};
    if (!circle_overlaps(inner, outer)) {
        return NUDGE_NONE;
    }
    const bool beside = ball->y < other.y + 19;
    if (beside && ball->x != other.x) {
        ball->x += ball->x < other.x ? -1.0f : 1.0f;
        return NUDGE_SIDEWAYS;
    }
    ball->y += 1;
    return NUDGE_DOWN;
}

static void stop_as_taught(SettleScene *scene)
{
    Shot *const shot = &scene->shot;
    shot->hit = first_hit_as_taught(scene);
    if (shot->hit != NO_BALL || shot->center.y <= BALL_RADIUS) {
        shot->center.y = max_float(shot->center.y, BALL_RADIUS);
        shot->stop = shot->center;
        shot->phase = SHOT_SETTLING;
    }
}

static void settle_as_taught(SettleScene *scene)
{
    Shot *const shot = &scene->shot;
    const Nudge nudge =
        shot->hit == NO_BALL ? NUDGE_NONE : nudge_as_taught(&shot->center, scene->balls[shot->hit]);
    if (nudge == NUDGE_NONE) {
        shot->phase = SHOT_RESTING;
    } else {
        shot->nudge = nudge;
    }
}

/* The lecture does this while drawing, so more frames make a faster ball. */
void frame_as_taught(SettleScene *scene)
{
    Shot *const shot = &scene->shot;
    if (shot->phase == SHOT_FLYING) {
        shot->center.x += shot->velocity.x;
        shot->center.y += shot->velocity.y;
        shot->moves++;
        stop_as_taught(scene);
    } else if (shot->phase == SHOT_SETTLING) {
        settle_as_taught(scene);
    }
}

/* ---- Improved: sweep_circle_circle, hex_nearest_free, tick_clock_advance, and these ---- */

/* Tests the whole path against every ball. Returns the share of the move that is clear. */
static float sweep_shot(SettleScene *scene)
{
    Shot *const shot = &scene->shot;
    const Circle from = ball_at(shot->center);
    float soonest = 1.0f;
    for (int i = 0; i < scene->ball_count; i++) {
        const Circle ball = ball_at(scene->balls[i]);
        const Sweep sweep = sweep_circle_circle(from, shot->velocity, ball);
        if (sweep.hit && sweep.time <= soonest) {
            soonest = sweep.time;
            shot->hit = i;
        }
    }
    return soonest;
}

HexCell nearest_free_cell(const SettleScene *scene, Vec2 position)
{
    uint8_t contents[MAX_BALLS] = {0};
    for (int i = 0; i < MAX_BALLS; i++) {
        const Vec2 center =
            hex_center(SETTLE_GRID, (HexCell){i / BOARD_COLUMNS, i % BOARD_COLUMNS});
        for (int ball = 0; ball < scene->ball_count; ball++) {
            contents[i] |= vec2_distance(center, scene->balls[ball]) < 1.0f;
        }
    }
    return hex_nearest_free(SETTLE_GRID, contents, position).cell; /* no scene fills the board */
}

static void fly(SettleScene *scene)
{
    Shot *const shot = &scene->shot;
    const float to_ball = sweep_shot(scene);
    const float to_ceiling = (BALL_RADIUS - shot->center.y) / shot->velocity.y;
    shot->center =
        vec2_add(shot->center, vec2_scale(shot->velocity, min_float(to_ball, to_ceiling)));
    shot->moves++;
    if (shot->hit != NO_BALL || to_ceiling <= 1.0f) {
        shot->stop = shot->center;
        shot->cell = nearest_free_cell(scene, shot->center);
        shot->phase = SHOT_SETTLING;
    }
}

static void ease_into_cell(Shot *shot)
{
    const Vec2 home = hex_center(SETTLE_GRID, shot->cell);
    shot->eased_ticks++;
    const float share = (float)shot->eased_ticks / EASE_TICKS;
    shot->center = vec2_lerp(shot->stop, home, ease_out(share));
    if (shot->eased_ticks == EASE_TICKS) {
        shot->phase = SHOT_RESTING;
    }
}

/* A frame runs as many ticks as real time asks for: perhaps none, perhaps several. */
int frame_improved(SettleScene *scene, int elapsed_us)
{
    Shot *const shot = &scene->shot;
    const int ticks = tick_clock_advance(&scene->clock, elapsed_us);
    for (int tick = 0; tick < ticks; tick++) {
        if (shot->phase == SHOT_FLYING) {
            fly(scene);
        } else if (shot->phase == SHOT_SETTLING) {
            ease_into_cell(shot);
        }
    }
    return ticks;
}
