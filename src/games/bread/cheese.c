#include "games/bread/cheese.h"

#include "core/angle.h"
#include "games/bread/bat.h"
#include "games/bread/cues.h"
#include "games/bread/treats.h"

enum {
    WALL_DEPTH = 20,
    WALL_HEIGHT = FIELD_FLOOR - FIELD_TOP + 4 * WALL_DEPTH,
};

const Box BREAD_WALLS[WALL_COUNT] = {
    {FIELD_LEFT - WALL_DEPTH, FIELD_TOP - WALL_DEPTH, WALL_DEPTH, WALL_HEIGHT},
    {FIELD_RIGHT, FIELD_TOP - WALL_DEPTH, WALL_DEPTH, WALL_HEIGHT},
    {FIELD_LEFT, FIELD_TOP - WALL_DEPTH, FIELD_RIGHT - FIELD_LEFT, WALL_DEPTH},
};

const Box BREAD_NAPKIN_BOX = {FIELD_LEFT, NAPKIN_TOP, FIELD_RIGHT - FIELD_LEFT, 3 * WALL_DEPTH};

Circle cheese_circle(const Cheese *cheese)
{
    return (Circle){cheese->center, CHEESE_RADIUS};
}

Vec2 cheese_velocity(const Cheese *cheese)
{
    return vec2_scale(cheese->direction, cheese->level_speed + cheese->rally_pace +
                                             cheese->swing_pace + cheese->treat_pace);
}

Vec2 cheese_upwards(float degrees)
{
    const float lean =
        clamp_float(fabsf(degrees), CHEESE_STEEPEST_DEGREES, CHEESE_FLATTEST_DEGREES);
    return angle_direction(copysignf(lean, degrees) - 90.0f);
}

Vec2 cheese_place_on_bat(const Bat *bat, float offset)
{
    return (Vec2){(float)bat->center.x + offset,
                  (float)(bat_box(bat).y - CHEESE_RADIUS) - CHEESE_SKIN};
}

void cheese_sit_on_bat(Cheese *cheese, const Bat *bat)
{
    const float side = bat->center.x <= FIELD_MIDDLE ? 1.0f : -1.0f;
    *cheese = (Cheese){.center = cheese_place_on_bat(bat, 0.0f),
                       .previous = cheese->center,
                       .direction = cheese_upwards(side * CHEESE_SERVE_DEGREES),
                       .level_speed = cheese->level_speed};
}

Vec2 cheese_rebound(Vec2 direction, Vec2 normal)
{
    const float across = direction.x * normal.x;
    const float down = direction.y * normal.y;
    if (across + down >= 0.0f) {
        return direction;
    }
    return across < down ? (Vec2){-direction.x, direction.y} : (Vec2){direction.x, -direction.y};
}

bool cheese_has_earned_toast(const Cheese *cheese)
{
    return cheese->returns > 0 && cheese->returns % RETURNS_TO_TOAST == 0;
}

void cheese_update_toast(const Bread *game, Cheese *cheese)
{
    cheese->is_toasted = cheese_has_earned_toast(cheese) || treat_is_held(game, TREAT_TOAST);
}

void cheeses_split(Bread *game, Events *events)
{
    Cheese highest = game->cheeses[0];
    for (int i = 1; i < game->cheese_count; i++) {
        if (game->cheeses[i].center.y < highest.center.y) {
            highest = game->cheeses[i];
        }
    }
    highest.stuck_ticks = 0;
    highest.idle_ticks = 0;
    for (int side = -1; side <= 1 && game->cheese_count < MAX_CHEESES; side += 2) {
        highest.direction = cheese_upwards((float)side * SPLIT_DEGREES);
        game->cheeses[game->cheese_count++] = highest;
    }
    events_add_at(events, &BREAD_SPLIT, highest.center);
}

void cheeses_update_toast(Bread *game)
{
    for (int i = 0; i < game->cheese_count; i++) {
        cheese_update_toast(game, &game->cheeses[i]);
    }
}

static bool has_fallen(const Cheese *cheese)
{
    return cheese->center.y > FIELD_FLOOR;
}

static bool has_strayed(const Cheese *cheese)
{
    return cheese->idle_ticks > STRAY_TICKS;
}

/* The last cheese always stays: the rules decide what becomes of it. */
static void take_away(Bread *game, bool (*is_gone)(const Cheese *))
{
    for (int i = game->cheese_count - 1; i >= 0 && game->cheese_count > 1; i--) {
        if (is_gone(&game->cheeses[i])) {
            game->cheeses[i] = game->cheeses[--game->cheese_count];
        }
    }
}

bool cheeses_drop_fallen(Bread *game)
{
    take_away(game, has_fallen);
    take_away(game, has_strayed);
    return has_fallen(&game->cheeses[0]);
}

bool cheeses_touch(const Bread *game, Circle circle)
{
    for (int i = 0; i < game->cheese_count; i++) {
        if (circle_overlaps(circle, cheese_circle(&game->cheeses[i]))) {
            return true;
        }
    }
    return false;
}

int cheeses_best_run(const Bread *game)
{
    int best = 0;
    for (int i = 0; i < game->cheese_count; i++) {
        best = max_int(best, game->cheeses[i].run);
    }
    return best;
}
