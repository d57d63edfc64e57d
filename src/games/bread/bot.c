#include "games/bread/bot.h"

#include <stdlib.h>

#include "core/array.h"
#include "games/bread/bat.h"
#include "games/bread/bot_aim.h"
#include "games/bread/bot_danger.h"
#include "games/bread/cheese.h"
#include "games/bread/treats.h"
#include "sim/steer.h"

enum {
    REACTION_TICKS = 8, /* from a look until the hand moves */
    MIN_THINK_TICKS = REACTION_TICKS,
    MAX_THINK_TICKS = 13,
    MAX_DAWDLE_TICKS = 50, /* the random bot's */
    SERVE_TICKS = 45,
    LINED_UP = 12,    /* pixels from where it wants to let go of a stuck cheese */
    SPARE_TICKS = 30, /* that it wants in hand before it runs an errand */
    HEIGHT_COST = 12, /* of each step down the list of heights */
    SURE_SHIFT = 25,  /* from its wish, at which the bat should still meet the cheese */
};

/* The usual error in pixels is this times the square of the cheese's speed. */
static const float ERROR_PER_SPEED_SQUARED = 0.33f;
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
        const bool can_save = cheese->stuck_ticks == 0 && cheese->center.y < (float)y &&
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

static const Cheese *stuck_cheese(const Bread *game, const Bot *bot)
{
    for (int i = 0; i < game->cheese_count; i++) {
        if (game->cheeses[i].stuck_ticks > 0 && game->cheeses[i].stuck_seat == bot->seat) {
            return &game->cheeses[i];
        }
    }
    return NULL;
}

/* Where the bat must be for a stuck cheese's line of flight to pass through the mark. */
static float lined_up_x(const Bread *game, const Cheese *stuck)
{
    const Vec2 mark = bot_mark(game, (Vec2){FIELD_MIDDLE, BAT_START_Y});
    const float across = (mark.y - stuck->center.y) * stuck->direction.x / stuck->direction.y;
    return mark.x - across - stuck->stuck_offset;
}

/* The good drop that arrives first, of those that leave time to get back to the cheese. */
static bool find_drop(const Bread *game, const Bat *bat, Landing landing, Vec2 *place)
{
    float soonest = INFINITY;
    for (int i = 0; i < MAX_DROPS; i++) {
        const Drop *const drop = &game->treats.drops.items[i];
        const Vec2 center = drop->sprite.body.center;
        if (!drop->sprite.active || TREAT_KINDS.rows[drop->kind].is_bad || center.y > place->y ||
            center.x < (float)bat->left_limit || center.x > (float)bat->right_limit) {
            continue;
        }
        const float ticks = (place->y - DROP_SIZE - center.y) / TREAT_SPEED;
        if (ticks < soonest && has_time_for(bat, center.x, ticks, landing)) {
            soonest = ticks;
            place->x = center.x;
        }
    }
    return soonest < INFINITY;
}

/* While the cheese is going up. */
static Vec2 idle_place(const Bread *game, const Bat *bat, Landing landing, Vec2 place)
{
    if (game->loaf.mood == MOOD_AWAKE && has_time_for(bat, game->loaf.center.x, 0.0f, landing)) {
        return game->loaf.center;
    }
    const float mark_x = treat_is_held(game, TREAT_PEAS) ? bot_mark(game, place).x : -1.0f;
    if (mark_x > 0.0f && has_time_for(bat, mark_x, 0.0f, landing)) {
        return (Vec2){mark_x, place.y};
    }
    /* It leans to the middle, since the cheese may come back to either side. */
    return vec2_lerp(place, (Vec2){FIELD_MIDDLE, place.y}, MIDDLE_LEAN);
}

static Wish wish_at_height(const Bread *game, const Bot *bot, int y)
{
    if (game->phase != PICNIC_RALLY) {
        return (Wish){{FIELD_MIDDLE + bot->aim_error.y, (float)y}, false};
    }
    const Bat *const bat = bat_of(game, bot);
    const Cheese *const cheese = next_cheese(game, bat, y);
    const Cheese *const stuck = stuck_cheese(game, bot);
    if (stuck != NULL && cheese->direction.y < 0.0f) {
        return (Wish){{lined_up_x(game, stuck), (float)y}, false};
    }
    const Landing landing = bot_landing(cheese, y);
    Vec2 place = {landing.x, (float)y};
    if (find_drop(game, bat, landing, &place)) {
        return (Wish){place, false};
    }
    if (cheese->direction.y < 0.0f) {
        return (Wish){idle_place(game, bat, landing, place), false};
    }
    const float speed = vec2_length(cheese_velocity(cheese));
    const float error = bot->aim_error.x * ERROR_PER_SPEED_SQUARED * speed * speed;
    return (Wish){{place.x - bot_aim_offset(game, bat, place) + error, place.y}, true};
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
                box_nearest(bat_reach(bat), (Vec2){wish.place.x + (float)SHIFTS[i], wish.place.y});
            const int bother = height * HEIGHT_COST + shift / 2 + (misses ? COST_OF_MISS : 0);
            float cost = (float)bother;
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
    }
    if (--bot->hold_ticks == 0) {
        bot->target = bot->next_target;
        bot->has_plan = true;
    }
    /* It has been waiting for the raider to strike, so it needs no time to notice. */
    const Fight *const fight = &game->raider.fight;
    if (--bot->wait_ticks <= 0 || (fight->step == FIGHT_ATTACKING && fight->step_ticks == 0)) {
        bot->next_target = choose_place(game, bot);
        bot->hold_ticks = REACTION_TICKS;
        bot->wait_ticks = rng_int(&bot->rng, MIN_THINK_TICKS, MAX_THINK_TICKS);
    }
    const Vec2 now = point_to_vec2(bat->center);
    return bot->has_plan ? vec2_add(now, steer_chase(now, bot->target, BOT_HAND_SPEED)) : now;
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

static bool wants_to_press(const Bread *game, const Bot *bot)
{
    const Cheese *const stuck = stuck_cheese(game, bot);
    if (stuck != NULL) {
        return stuck->stuck_ticks < JAM_TICKS - 2 * MAX_THINK_TICKS &&
               fabsf(bot->target.x - (float)bat_of(game, bot)->center.x) < LINED_UP;
    }
    return game->phase == PICNIC_SERVING && game->phase_ticks >= SERVE_TICKS;
}

Controls bread_bot(const Bread *game, Bot *bot)
{
    const Vec2 pointer = bot->kind == BOT_SKILLED ? play_well(game, bot) : guess(bot);
    const unsigned pressed = wants_to_press(game, bot) ? button_bit(BUTTON_ACTION) : 0;
    const unsigned shooting = treat_is_held(game, TREAT_PEAS) ? button_bit(BUTTON_ACTION) : 0;
    return (Controls){.pointing = true,
                      .pointer = point_nearest(pointer),
                      .held = pressed | shooting,
                      .pressed = pressed};
}
