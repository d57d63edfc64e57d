#include "games/invaders/bot.h"

#include <stdlib.h>

#include "games/invaders/kinds.h"
#include "games/invaders/march.h"

enum {
    MIN_THINK_TICKS = 7,
    MAX_THINK_TICKS = 15,
    MAX_DAWDLE_TICKS = 70, /* the random bot's */
    AIM_ERROR = 7,
    AIM_TOLERANCE = 22,
    BOMB_APPEAL = 120, /* it would walk this much further for one */
    DODGE_MARGIN = BEAR_BODY_WIDTH / 2 + SHOT_WIDTH + 4,
    DODGE_STEP = 24,
    DODGE_TRIES = 16,
    FORESIGHT_TICKS = 36,
};

/* Where the toy will be when a cork gets there. */
static int lead(const Invaders *game, const Wave *wave, const Toy *toy)
{
    const int stride_ticks = max_int(march_count(&game->march), MIN_STRIDE_TICKS);
    const int flight_ticks =
        (MUZZLE_Y - toy->center.y) / (int)SHOT_KINDS[SHOT_CORK].speed + MIN_THINK_TICKS / 2;
    const int x = toy->center.x + game->march.direction * wave->step * flight_ticks / stride_ticks;
    const int inside = clamp_int(x, BEAR_LEFTMOST, BEAR_RIGHTMOST);
    return inside - (x - inside); /* it turns at the edge */
}

static bool is_sheltered(const Invaders *game, int x)
{
    return shields_first_hit(game->shields, (Vec2){(float)x, MUZZLE_Y}, (Vec2){(float)x, FIELD_TOP})
        .found;
}

/* It likes a toy that is near, low, in the open, or a bomb. */
static int choose_aim(const Invaders *game, const Wave *wave)
{
    int aim = game->bears[0].x;
    int best_cost = INT32_MAX;
    for (int column = 0; column < TOY_COLUMNS; column++) {
        const int front = march_front(&game->march, column);
        if (front < 0) {
            continue;
        }
        const Toy *const toy = &game->march.toys[front];
        const int x = lead(game, wave, toy);
        const int cost = abs(x - game->bears[0].x) - toy->center.y +
                         (is_sheltered(game, x) ? SHIELD_WIDTH : 0) -
                         (toy->kind == TOY_BOMB ? BOMB_APPEAL : 0);
        if (cost < best_cost) {
            best_cost = cost;
            aim = x;
        }
    }
    return aim;
}

static bool is_safe_walk(const Invaders *game, int goal)
{
    for (int i = 0; i < MAX_FALLING; i++) {
        const Missile *const missile = &game->falling[i];
        for (int tick = 1; missile->in_play && tick < FORESIGHT_TICKS; tick++) {
            const Vec2 tip =
                vec2_add(missile->position, vec2_scale(missile->velocity, (float)tick));
            const int x = game->bears[0].x +
                          clamp_int(goal - game->bears[0].x, -BEAR_SPEED * tick, BEAR_SPEED * tick);
            if (tip.y > FLOOR_Y - BEAR_BODY_HEIGHT && tip.y < FLOOR_Y + SHOT_LENGTH &&
                fabsf(tip.x - (float)x) < DODGE_MARGIN) {
                return false;
            }
        }
    }
    return true;
}

/* Tries places further and further to each side of the aim. */
static int nearest_safe_place(const Invaders *game, int aim)
{
    for (int attempt = 0; attempt < DODGE_TRIES; attempt++) {
        const int offset = (attempt + 1) / 2 * DODGE_STEP * (attempt % 2 == 0 ? 1 : -1);
        const int place = clamp_int(aim + offset, BEAR_LEFTMOST, BEAR_RIGHTMOST);
        if (is_safe_walk(game, place)) {
            return place;
        }
    }
    return game->bears[0].x;
}

static void think(const Invaders *game, const Wave *wave, Bot *bot)
{
    const int aim = choose_aim(game, wave) + rng_int(&bot->rng, -AIM_ERROR, AIM_ERROR);
    bot->target.x = (float)nearest_safe_place(game, aim);
    bot->wait_ticks = rng_int(&bot->rng, MIN_THINK_TICKS, MAX_THINK_TICKS);
    bot->hold_ticks = abs(aim - game->bears[0].x) <= AIM_TOLERANCE ? bot->wait_ticks : 0;
}

static void guess(Bot *bot)
{
    bot->target.x = (float)rng_int(&bot->rng, FIELD_LEFT, FIELD_RIGHT);
    bot->wait_ticks = rng_int(&bot->rng, MAX_THINK_TICKS, MAX_DAWDLE_TICKS);
    bot->hold_ticks = rng_int(&bot->rng, 0, bot->wait_ticks);
}

Controls invaders_bot(const Invaders *game, const Wave *wave, Bot *bot)
{
    if (game->phase != PHASE_BATTLE) {
        return (Controls){0};
    }
    bot->hold_ticks--;
    if (--bot->wait_ticks <= 0) {
        if (bot->kind == BOT_SKILLED) {
            think(game, wave, bot);
        } else {
            guess(bot);
        }
    }
    return (Controls){.pointing = true,
                      .pointer = {round_to_int(bot->target.x), MUZZLE_Y},
                      .held = bot->hold_ticks > 0 ? button_bit(BUTTON_ACTION) : 0};
}
