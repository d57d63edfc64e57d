#include "games/bubbles/shot.h"

#include "core/angle.h"
#include "core/scalar.h"

static const int WALL_THICKNESS = 16;
static const int CEILING = SHOT_WALLS - 1;
static const float LONGEST_LEG = 800.0f; /* more than the well's diagonal */

typedef struct {
    Sweep sweep;
    bool bounces;
} Obstacle;

Vec2 shot_launcher(const Board *board)
{
    return (Vec2){(float)board->left + WELL_WIDTH / 2.0f, LAUNCHER_Y};
}

Vec2 shot_direction(float aim_degrees)
{
    return angle_direction(aim_degrees - 90.0f);
}

float shot_aim_at(const Board *board, Point pointer)
{
    const Vec2 way = vec2_subtract(point_to_vec2(pointer), shot_launcher(board));
    return clamp_float(angle_of((Vec2){-way.y, way.x}), -WIDEST_AIM_DEGREES, WIDEST_AIM_DEGREES);
}

Box shot_wall(const Board *board, int wall)
{
    const int top = WELL_TOP + board->drops * CEILING_STEP;
    const int height = LAUNCHER_Y + CEILING_STEP - top;
    const Box walls[SHOT_WALLS] = {
        {board->left - WALL_THICKNESS, top, WALL_THICKNESS, height},
        {board->left + WELL_WIDTH, top, WALL_THICKNESS, height},
        {board->left, top - WALL_THICKNESS, WELL_WIDTH, WALL_THICKNESS},
    };
    return walls[wall];
}

Circle shot_core(Vec2 center)
{
    return (Circle){center, BUBBLE_RADIUS * BUBBLE_HIT_SHARE};
}

static Obstacle sooner(Obstacle first, Obstacle other)
{
    return other.sweep.hit && (!first.sweep.hit || other.sweep.time <= first.sweep.time) ? other
                                                                                         : first;
}

/* Lecture 3 tests for overlap after each move, which lets a fast ball sink in or pass through.
 * Sweeping finds the first touch at any speed. */
static Obstacle first_obstacle(const Board *board, Vec2 from, Vec2 motion)
{
    Obstacle first = {0};
    for (int wall = 0; wall < SHOT_WALLS; wall++) {
        const Sweep sweep = sweep_circle_box((Circle){from, BUBBLE_RADIUS}, motion,
                                             shot_wall(board, wall), (Vec2){0});
        first = sooner(first, (Obstacle){sweep, .bounces = wall != CEILING});
    }
    const Cluster bubbles = board_bubbles(board);
    for (int i = 0; i < bubbles.count; i++) {
        const Circle still = shot_core(board_center(board, bubbles.cells[i]));
        first =
            sooner(first, (Obstacle){.sweep = sweep_circle_circle(shot_core(from), motion, still)});
    }
    return first;
}

Shot shot_trace(const Board *board, Vec2 from, float aim_degrees)
{
    Shot shot = {.points = {from}, .point_count = 1};
    Vec2 position = from;
    Vec2 motion = vec2_scale(shot_direction(aim_degrees), LONGEST_LEG);
    Obstacle obstacle = {.bounces = true};
    while (obstacle.bounces && shot.point_count < MAX_SHOT_POINTS) {
        obstacle = first_obstacle(board, position, motion);
        position = vec2_add(position, vec2_scale(motion, obstacle.sweep.time));
        shot.points[shot.point_count++] = position;
        shot.length += LONGEST_LEG * obstacle.sweep.time;
        motion.x = -motion.x;
    }
    shot.stop = obstacle.sweep;
    shot.cell = hex_nearest_free(board_grid(board), board->colors, position).cell;
    return shot;
}

ShotPlace shot_place(const Shot *shot, float distance)
{
    ShotPlace place = {0};
    float remaining = distance;
    for (int leg = 0; leg + 1 < shot->point_count && remaining >= 0.0f; leg++) {
        const Vec2 way = vec2_subtract(shot->points[leg + 1], shot->points[leg]);
        place = (ShotPlace){.position = vec2_add(shot->points[leg], vec2_limit(way, remaining)),
                            .direction = vec2_normalize(way),
                            .bounces = leg};
        remaining -= vec2_length(way);
    }
    return place;
}
