#include "games/bread/bot.h"

#include "core/angle.h"
#include "core/array.h"

enum {
    MIN_THINK_TICKS = 7,
    MAX_THINK_TICKS = 13,
    MAX_DAWDLE_TICKS = 50, /* the random bot's */
    SERVE_TICKS = 45,
    PEPPER_MARGIN = 26,
};

static const float AIM_ERROR = 16.0f;
static const float WIDEST_AIM = 46.0f;    /* from the middle of the bat */
static const float LOAF_CHASE_Y = 330.0f; /* there is time for it while the cheese is above this */
static const int HEIGHTS[] = {BAT_START_Y + 20, BAT_LOWEST_Y, 600, 560, BAT_HIGHEST_Y};

/* Where the cheese will come down to a bat at `y`, if it meets only the side walls. */
static float landing_x(const Cheese *cheese, int y)
{
    const float left = FIELD_LEFT + CHEESE_RADIUS;
    const float right = FIELD_RIGHT - CHEESE_RADIUS;
    const float drop =
        max_float((float)y - BAT_HEIGHT / 2.0f - CHEESE_RADIUS - cheese->center.y, 0.0f);
    const float x = cheese->center.x + drop * cheese->direction.x / cheese->direction.y;
    return x < left ? 2.0f * left - x : min_float(x, 2.0f * right - x);
}

/* How far from the middle of the bat to take the cheese, to send it at the nearest tomato. */
static float aim_offset(const Bread *game, Vec2 from)
{
    Vec2 nearest = {0.0f, -(float)FIELD_RIGHT};
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const Vec2 way = vec2_subtract(box_center(layout_cell_box(&game->layout, cell)), from);
        if (layout_has_tomato(&game->layout, cell) && vec2_length(way) < vec2_length(nearest)) {
            nearest = way;
        }
    }
    const float share = (angle_of(nearest) + 90.0f) / CHEESE_FLATTEST_DEGREES;
    return clamp_float(share * BAT_WIDTH / 2.0f, -WIDEST_AIM, WIDEST_AIM);
}

static Vec2 place_at_height(const Bread *game, int y)
{
    const Cheese *const cheese = &game->cheeses[0];
    if (cheese->direction.y < 0.0f) {
        const bool has_time = game->loaf.mood == MOOD_AWAKE && cheese->center.y < LOAF_CHASE_Y;
        return has_time ? game->loaf.center : (Vec2){cheese->center.x, (float)y};
    }
    const Vec2 landing = {landing_x(cheese, y), (float)y};
    return (Vec2){landing.x - aim_offset(game, landing), landing.y};
}

static bool is_safe_trip(const Bread *game, Vec2 goal)
{
    if (game->pepper.mood == MOOD_ASLEEP) {
        return true;
    }
    const Vec2 start = point_to_vec2(game->bats[0].center);
    const Circle danger = {game->pepper.center, PEPPER_RADIUS + PEPPER_MARGIN};
    for (int step = 1; step <= MIN_THINK_TICKS; step++) {
        const Vec2 center = vec2_lerp(start, goal, (float)step / MIN_THINK_TICKS);
        if (circle_overlaps_box(danger, box_around(center, BAT_WIDTH, BAT_HEIGHT))) {
            return false;
        }
    }
    return true;
}

/* With no safe way to the cheese, it steps over or under the pepper. */
static Vec2 choose_place(const Bread *game)
{
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        const Vec2 place = place_at_height(game, HEIGHTS[i]);
        if (is_safe_trip(game, place)) {
            return place;
        }
    }
    const bool is_low = game->pepper.center.y > (BAT_HIGHEST_Y + BAT_LOWEST_Y) / 2.0f;
    return (Vec2){(float)game->bats[0].center.x, is_low ? BAT_HIGHEST_Y : BAT_LOWEST_Y};
}

static void think(const Bread *game, Bot *bot)
{
    bot->target = choose_place(game);
    bot->target.x += rng_float(&bot->rng, -AIM_ERROR, AIM_ERROR);
    bot->wait_ticks = rng_int(&bot->rng, MIN_THINK_TICKS, MAX_THINK_TICKS);
}

static void guess(Bot *bot)
{
    bot->target.x = rng_float(&bot->rng, FIELD_LEFT, FIELD_RIGHT);
    bot->target.y = rng_float(&bot->rng, BAT_HIGHEST_Y, FIELD_FLOOR);
    bot->wait_ticks = rng_int(&bot->rng, MAX_THINK_TICKS, MAX_DAWDLE_TICKS);
}

Controls bread_bot(const Bread *game, Bot *bot)
{
    if (--bot->wait_ticks <= 0) {
        if (bot->kind == BOT_SKILLED) {
            think(game, bot);
        } else {
            guess(bot);
        }
    }
    const bool serves = game->phase == PICNIC_SERVING && game->phase_ticks >= SERVE_TICKS;
    const unsigned buttons = serves ? button_bit(BUTTON_ACTION) : 0;
    return (Controls){.pointing = true,
                      .pointer = point_nearest(bot->target),
                      .held = buttons,
                      .pressed = buttons};
}
