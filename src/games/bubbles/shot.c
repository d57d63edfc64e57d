#include "games/bubbles/shot.h"

#include "core/angle.h"
#include "core/scalar.h"

static const int WALL_THICKNESS = 16;
static const int CEILING = SHOT_WALLS - 1;
static const float LONGEST_LEG = 800.0f; /* more than the well's diagonal */

static const float LIFTED_DEGREES = 35.0f;

typedef enum {
    SURFACE_STICKY,
    SURFACE_SIDE,
    SURFACE_FLOOR,
    SURFACE_PEG,
} Surface;

typedef struct {
    Sweep sweep;
    Surface surface;
} Obstacle;

Vec2 shot_launcher(const Board *board)
{
    return (Vec2){(float)board->left + WELL_WIDTH / 2.0f, LAUNCHER_Y};
}

Vec2 shot_direction(float aim_degrees)
{
    return angle_direction(aim_degrees - 90.0f);
}

Point shot_pointer(const Board *board, float aim_degrees, float reach)
{
    return point_nearest(
        vec2_add(shot_launcher(board), vec2_scale(shot_direction(aim_degrees), reach)));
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

Box shot_floor(const Board *board)
{
    return (Box){board->left, LAUNCHER_Y + CEILING_STEP, WELL_WIDTH, WALL_THICKNESS};
}

Circle shot_peg(Vec2 center)
{
    return (Circle){center, PEG_RADIUS};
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

/* A quick test that spares most cells the sweep. */
static bool is_near_line(Vec2 center, Vec2 from, Vec2 motion)
{
    const float across = vec2_dot(vec2_subtract(center, from), (Vec2){-motion.y, motion.x});
    return fabsf(across) < 2.0f * BUBBLE_RADIUS * LONGEST_LEG;
}

static Obstacle first_wall(const Board *board, Vec2 from, Vec2 motion)
{
    const Circle ball = {from, BUBBLE_RADIUS};
    Obstacle first = {sweep_circle_box(ball, motion, shot_floor(board), (Vec2){0}), SURFACE_FLOOR};
    for (int wall = 0; wall < SHOT_WALLS; wall++) {
        const Sweep sweep = sweep_circle_box(ball, motion, shot_wall(board, wall), (Vec2){0});
        first = sooner(first, (Obstacle){sweep, wall == CEILING ? SURFACE_STICKY : SURFACE_SIDE});
    }
    return first;
}

/* Lecture 3 tests for overlap after each move, which lets a fast ball sink in or pass through.
 * Sweeping finds the first touch at any speed. */
static Obstacle first_obstacle(const Board *board, Vec2 from, Vec2 motion)
{
    const HexGrid grid = board_grid(board);
    Obstacle first = first_wall(board, from, motion);
    for (int i = 0; i < BOARD_CELLS; i++) {
        if (board->colors[i] == NO_BUBBLE) {
            continue;
        }
        const Vec2 center = hex_center(grid, board_cell_at(i));
        if (is_near_line(center, from, motion)) {
            const bool is_peg = board->colors[i] == BUBBLE_PEG;
            const Sweep sweep = sweep_circle_circle(shot_core(from), motion,
                                                    is_peg ? shot_peg(center) : shot_core(center));
            first = sooner(first, (Obstacle){sweep, is_peg ? SURFACE_PEG : SURFACE_STICKY});
        }
    }
    return first;
}

/* Every bounce is a mirror's, but a peg can leave a shot level or upright, to go to and fro for
 * ever. So the walls and the floor send a tired shot upwards, at a slant. */
static Vec2 rebound(Vec2 motion, Obstacle obstacle, bool is_tired)
{
    const Vec2 mirrored = obstacle.surface == SURFACE_SIDE
                              ? (Vec2){-motion.x, motion.y}
                              : vec2_reflect(motion, obstacle.sweep.normal);
    if (!is_tired || obstacle.surface == SURFACE_PEG) {
        return mirrored;
    }
    return vec2_scale(shot_direction(mirrored.x < 0.0f ? -LIFTED_DEGREES : LIFTED_DEGREES),
                      LONGEST_LEG);
}

/* Pegs hold nothing, so the search is not told of them. */
static HexCell settling_cell(const Board *board, Vec2 position)
{
    uint8_t sticky[BOARD_CELLS];
    for (int i = 0; i < BOARD_CELLS; i++) {
        sticky[i] = bubble_is_sticky(board->colors[i]);
    }
    return hex_nearest_free(board_grid(board), sticky, position).cell;
}

/* Where a shot stops if pegs use up its bounces, whether or not it can hang there. */
static HexCell nearest_empty_cell(const Board *board, Vec2 position)
{
    HexCell nearest = {0};
    float least = LONGEST_LEG;
    for (int i = 0; i < BOARD_CELLS; i++) {
        const HexCell cell = board_cell_at(i);
        const float distance = vec2_distance(position, board_center(board, cell));
        if (distance < least && board->colors[i] == NO_BUBBLE &&
            hex_is_valid(board_grid(board), cell)) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

Shot shot_trace(const Board *board, Vec2 from, float aim_degrees)
{
    Shot shot = {.points = {from}, .point_count = 1};
    Vec2 position = from;
    Vec2 motion = vec2_scale(shot_direction(aim_degrees), LONGEST_LEG);
    bool has_met_peg = false;
    while (shot.point_count < MAX_SHOT_POINTS) {
        const Obstacle obstacle = first_obstacle(board, position, motion);
        const bool is_peg = obstacle.surface == SURFACE_PEG;
        position = vec2_add(position, vec2_scale(motion, obstacle.sweep.time));
        shot.stop = obstacle.sweep;
        shot.bounces[shot.point_count] = (Bounce){shot.stop.point, shot.stop.normal, is_peg};
        shot.points[shot.point_count++] = position;
        shot.length += LONGEST_LEG * obstacle.sweep.time;
        if (obstacle.surface == SURFACE_STICKY) {
            shot.cell = settling_cell(board, position);
            return shot;
        }
        has_met_peg = has_met_peg || is_peg;
        motion = rebound(motion, obstacle, has_met_peg && shot.point_count - 1 > LIVELY_BOUNCES);
    }
    shot.cell = nearest_empty_cell(board, position);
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
