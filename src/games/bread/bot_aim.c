#include "games/bread/bot_aim.h"

#include "core/angle.h"
#include "games/bread/cheese.h"
#include "games/bread/raider.h"

static const float WIDEST_AIM = 0.66f;    /* of the way from the bat's middle to its end */
static const float TURNING_Y = 340.0f;    /* where a rising cheese is likely to turn back */
static const float SLOWEST_FALL = 0.5f;   /* so that a cheese at rest lands some time */
static const float LEAD_TICKS = 25.0f;    /* that it aims ahead of a raider */
static const float BLOCKED_COST = 300.0f; /* a tomato behind crockery seems this much further */

Landing bot_landing(const Cheese *cheese, int y)
{
    const Vec2 velocity = cheese_velocity(cheese);
    const float fall = max_float(fabsf(velocity.y), SLOWEST_FALL);
    const float top = (float)y - BAT_HEIGHT / 2.0f - CHEESE_RADIUS;
    if (velocity.y <= 0.0f) {
        const float trip = fabsf(cheese->center.y - TURNING_Y) + top - TURNING_Y;
        return (Landing){cheese->center.x, trip / fall};
    }
    const float left = FIELD_LEFT + CHEESE_RADIUS;
    const float right = FIELD_RIGHT - CHEESE_RADIUS;
    const float ticks = max_float(top - cheese->center.y, 0.0f) / fall;
    const float x = cheese->center.x + ticks * velocity.x;
    return (Landing){x < left ? 2.0f * left - x : min_float(x, 2.0f * right - x), ticks};
}

static bool is_sheltered(const Layout *layout, int cell)
{
    const int below = cell + LAYOUT_COLUMNS;
    return below < LAYOUT_CELLS && layout->cells[below] != CELL_EMPTY &&
           !layout_has_tomato(layout, below);
}

Vec2 bot_mark(const Bread *game, Vec2 from)
{
    const Raider *const raider = &game->raider;
    if (raider_is_solid(raider)) {
        const float drift = raider->center.x - raider->previous.x;
        return (Vec2){raider->center.x + LEAD_TICKS * drift, raider->center.y};
    }
    Vec2 mark = {FIELD_MIDDLE, FIELD_TOP};
    float least = INFINITY;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] == CELL_EMPTY || !layout_has_tomato(&game->layout, cell)) {
            continue;
        }
        const Vec2 center = box_center(layout_cell_box(&game->layout, cell));
        const float cost =
            vec2_distance(center, from) + (is_sheltered(&game->layout, cell) ? BLOCKED_COST : 0.0f);
        if (cost < least) {
            least = cost;
            mark = center;
        }
    }
    return mark;
}

float bot_aim_offset(const Bread *game, const Bat *bat, Vec2 from)
{
    const Vec2 way = vec2_subtract(bot_mark(game, from), from);
    const float share = (angle_of(way) + 90.0f) / CHEESE_FLATTEST_DEGREES;
    return clamp_float(share, -WIDEST_AIM, WIDEST_AIM) * (float)bat->width / 2.0f;
}
