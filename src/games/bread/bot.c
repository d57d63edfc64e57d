#include "games/bread/bot.h"

#include <stdlib.h>

#include "core/array.h"
#include "games/bread/bot_aim.h"
#include "games/bread/bot_danger.h"
#include "games/bread/cheese.h"
#include "sim/steer.h"

enum {
    MIN_THINK_TICKS = 9,
    MAX_THINK_TICKS = 15,
    MAX_DAWDLE_TICKS = 50, /* the random bot's */
    SERVE_TICKS = 45,
    SPARE_TICKS = 22, /* that it wants in hand before it runs an errand */
    HEIGHT_COST = 12, /* of each step down the list of heights */
    SURE_SHIFT = 25,  /* from its wish, at which the bat should still meet the cheese */
};

/* The usual error in pixels is this times the square of the cheese's speed. */
static const float ERROR_PER_SPEED_SQUARED = 0.17f;
static const float SERVE_SPREAD = 200.0f; /* either side of the middle */
static const float MIDDLE_LEAN = 0.25f;
static const int HEIGHTS[] = {BAT_START_Y + 20, BAT_LOWEST_Y, 600, 560, BAT_HIGHEST_Y};
static const int SHIFTS[] = {0, -SURE_SHIFT, SURE_SHIFT, -70, 70, -120, 120, -180, 180, -260, 260};

/* Where it would be if nothing were in the way. */
typedef struct {
    Vec2 place;
    bool is_catch;
} Wish;

static const Bat *bat_of(const Bread *game, const Bot *bot)
{
    return &game->bats[min_int(bot->seat, game->bat_count - 1)];
}

static float ticks_between(float from_x, float to_x)
{
    return fabsf(to_x - from_x) / BOT_HAND_SPEED;
}

/* The one that will land first, of those that this bat can still save. Failing that, any. */
static const Cheese *next_cheese(const Bread *game, const Bat *bat, int y)
{
    const Cheese *next = &game->cheeses[0];
    float soonest = INFINITY;
    for (int i = 0; i < game->cheese_count; i++) {
        const Cheese *const cheese = &game->cheeses[i];
        const Landing landing = bot_landing(cheese, y);
        const float reach = (float)bat->width / 2.0f + BOT_HAND_SPEED * landing.ticks;
        const bool can_save = cheese->center.y < (float)y &&
                              fabsf(landing.x - (float)bat->center.x) < reach &&
                              landing.x > (float)(bat->left_limit - CHEESE_RADIUS) &&
                              landing.x < (float)(bat->right_limit + CHEESE_RADIUS);
        if (can_save && landing.ticks < soonest) {
            soonest = landing.ticks;
            next = cheese;
        }
    }
    return next;
}

static bool has_time_for(const Bat *bat, float errand_x, float errand_ticks, Landing landing)
{
    const float there = max_float(errand_ticks, ticks_between((float)bat->center.x, errand_x));
    return there + ticks_between(errand_x, landing.x) + SPARE_TICKS < landing.ticks;
}

static Wish wish_at_height(const Bread *game, const Bot *bot, int y)
{
    const Bat *const bat = bat_of(game, bot);
    const Cheese *const cheese = next_cheese(game, bat, y);
    const Landing landing = bot_landing(cheese, y);
    const Vec2 place = {landing.x, (float)y};
    if (game->phase != PICNIC_RALLY) {
        return (Wish){{FIELD_MIDDLE + bot->aim_error.y, (float)y}, false};
    }
    if (cheese->direction.y < 0.0f) {
        const bool chases_loaf =
            game->loaf.mood == MOOD_AWAKE && has_time_for(bat, game->loaf.center.x, 0.0f, landing);
        /* It leans to the middle, since the cheese may come back to either side. */
        return (Wish){chases_loaf ? game->loaf.center
                                  : vec2_lerp(place, (Vec2){FIELD_MIDDLE, place.y}, MIDDLE_LEAN),
                      false};
    }
    const float speed = vec2_length(cheese_velocity(cheese));
    const float error = bot->aim_error.x * ERROR_PER_SPEED_SQUARED * speed * speed;
    return (Wish){{place.x - bot_aim_offset(game, bat, place) + error, place.y}, true};
}

static Vec2 within_reach(const Bat *bat, Vec2 place)
{
    const Box reach = box_from_edges(bat->left_limit + bat->width / 2, BAT_HIGHEST_Y,
                                     bat->right_limit - bat->width / 2, BAT_LOWEST_Y);
    return box_nearest(reach, place);
}

/* Weighs places round its wish, and passes over those that cannot beat the best so far. */
static Vec2 choose_place(const Bread *game, const Bot *bot)
{
    const Bat *const bat = bat_of(game, bot);
    Vec2 best = point_to_vec2(bat->center);
    float least = INFINITY;
    for (int height = 0; height < COUNT_OF(HEIGHTS) && (float)(height * HEIGHT_COST) < least;
         height++) {
        const Wish wish = wish_at_height(game, bot, HEIGHTS[height]);
        for (int i = 0; i < COUNT_OF(SHIFTS); i++) {
            const int shift = abs(SHIFTS[i]);
            const bool misses = wish.is_catch && shift > SURE_SHIFT;
            const Vec2 place =
                within_reach(bat, (Vec2){wish.place.x + (float)SHIFTS[i], wish.place.y});
            float cost = (float)(height * HEIGHT_COST + shift / 2 + (misses ? COST_OF_MISS : 0));
            cost += cost < least ? bot_danger(game, bat, place) : 0.0f;
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

/* It misjudges each flight once. Three draws make a bell curve, whose usual size is 1. */
static void misjudge(Bot *bot)
{
    bot->aim_error.x = 0.0f;
    for (int draw = 0; draw < 3; draw++) {
        bot->aim_error.x += rng_float(&bot->rng, -1.0f, 1.0f);
    }
    bot->aim_error.y = rng_float(&bot->rng, -SERVE_SPREAD, SERVE_SPREAD);
}

static Vec2 play_well(const Bread *game, Bot *bot)
{
    const Bat *const bat = bat_of(game, bot);
    if (bat->bump_ticks == BAT_BUMP_TICKS || game->phase_ticks <= 1) {
        misjudge(bot);
        /* It was ready for this moment, so it looks up sooner. */
        bot->wait_ticks = min_int(bot->wait_ticks, MIN_THINK_TICKS);
    }
    if (--bot->wait_ticks <= 0) {
        bot->target = choose_place(game, bot);
        bot->wait_ticks = rng_int(&bot->rng, MIN_THINK_TICKS, MAX_THINK_TICKS);
    }
    const Vec2 now = point_to_vec2(bat->center);
    return vec2_add(now, steer_chase(now, bot->target, BOT_HAND_SPEED));
}

static Vec2 guess(Bot *bot)
{
    if (--bot->wait_ticks <= 0) {
        bot->target.x = rng_float(&bot->rng, FIELD_LEFT, FIELD_RIGHT);
        bot->target.y = rng_float(&bot->rng, BAT_HIGHEST_Y, FIELD_FLOOR);
        bot->wait_ticks = rng_int(&bot->rng, MAX_THINK_TICKS, MAX_DAWDLE_TICKS);
    }
    return bot->target;
}

Controls bread_bot(const Bread *game, Bot *bot)
{
    const Vec2 pointer = bot->kind == BOT_SKILLED ? play_well(game, bot) : guess(bot);
    const bool presses = game->phase == PICNIC_SERVING && game->phase_ticks >= SERVE_TICKS;
    const unsigned buttons = presses ? button_bit(BUTTON_ACTION) : 0;
    return (Controls){
        .pointing = true, .pointer = point_nearest(pointer), .held = buttons, .pressed = buttons};
}
