#include "games/bears/bot_hand.h"

#include "games/bears/goals.h"

static const float PAW_SPEED = 13.0f;     /* as fast as the keys move it */
static const float TRAILING_TICKS = 5.0f; /* it aims at where a bear was this long ago */

int bot_ticks_to_reach(Vec2 from, Vec2 to)
{
    return BOT_REACTION_TICKS + (int)(vec2_distance(from, to) / PAW_SPEED);
}

static Vec2 where_to_point(const Bears *game, const BearsLevel *level, const Bot *bot)
{
    if (bot->wait_ticks >= 0 || bot->quarry == NO_BEAR || level->light_reach == 0) {
        const Vec2 spot = bot->target;
        const bool would_finish = box_contains(BEARS_FINISH_BUTTON, point_nearest(spot));
        return would_finish ? (Vec2){spot.x, (float)(BEARS_FINISH_BUTTON.y - 1)} : spot;
    }
    const Body *const body = &game->bears[bot->quarry].sprite.body;
    const Vec2 seen = vec2_subtract(body->center, vec2_scale(body->velocity, TRAILING_TICKS));
    return vec2_add(seen, bot->aim_error);
}

Controls bot_follow_plan(const Bears *game, const BearsLevel *level, Bot *bot)
{
    const Paw *const paw = &game->paws[bot->seat];
    const Vec2 way = vec2_subtract(where_to_point(game, level, bot), paw->cursor.position);
    const Vec2 pointer = vec2_add(paw->cursor.position, vec2_limit(way, PAW_SPEED));
    Controls controls = {.pointing = true, .pointer = point_nearest(pointer)};
    if (bot->wait_ticks > 0) {
        const bool has_wrong_pot = (int)paw->chosen != bot->tool && paw->hand[bot->tool] > 0;
        const bool taps = has_wrong_pot && bot->wait_ticks % BOT_TAP_TICKS == 0;
        controls.pressed = taps ? button_bit(BUTTON_SECOND) : 0;
    } else {
        const bool presses = bot->wait_ticks == 0;
        bot->has_plan = -bot->wait_ticks < bot->hold_ticks && (presses || paw->pot.is_down);
        controls.pressed = presses ? button_bit(BUTTON_ACTION) : 0;
        controls.held = bot->has_plan ? button_bit(BUTTON_ACTION) : 0;
    }
    bot->wait_ticks--;
    return controls;
}
