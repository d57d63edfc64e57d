/* The random bot clicks anywhere. The skilled one pictures a few lures and picks the best. Like
 * a player, it can only guess at the bears' headings, so it cannot plan on a lucky bounce. */
#include "games/bears/bot.h"

#include <string.h>

#include "core/angle.h"
#include "games/bears/rules.h"

enum {
    PLANS_TO_TRY = 10,
    REACH_TICKS = 20, /* to move the paw there */
    FORESIGHT_TICKS = 300,
    POT_MARGIN = 40,
};

static const float GUESS_DEGREES = 12.0f;

static Vec2 random_spot(Rng *rng, Box room)
{
    const Box inner = box_grown(room, -POT_MARGIN);
    const int x = rng_int(rng, inner.x, box_right(inner));
    const int y = rng_int(rng, inner.y, box_bottom(inner));
    return point_to_vec2((Point){x, y});
}

/* One tick of a plan: glide there, press, hold, let go. */
static Controls follow_plan(const Bears *game, Bot *bot)
{
    Controls controls = {.pointing = true, .pointer = point_nearest(bot->target)};
    if (bot->wait_ticks > 0) {
        controls.pointer = point_nearest(vec2_lerp(game->cursor.position, bot->target, 0.2f));
    } else {
        controls.pressed = bot->wait_ticks == 0 ? button_bit(BUTTON_ACTION) : 0;
        bot->has_plan = -bot->wait_ticks < bot->hold_ticks;
        controls.held = bot->has_plan ? button_bit(BUTTON_ACTION) : 0;
    }
    bot->wait_ticks--;
    return controls;
}

static float imagine(const Bears *game, BearsStage *stage, Bot plan, Rng *rng)
{
    Bears *const dream = stage->daydream;
    memcpy(dream, game, bears_state_size(game->capacity));
    for (int i = 0; i < dream->bear_count; i++) {
        Vec2 *const velocity = &dream->bears[i].sprite.body.velocity;
        *velocity = angle_rotate(*velocity, rng_float(rng, -GUESS_DEGREES, GUESS_DEGREES));
    }
    Events unheard = {0};
    while (plan.has_plan) {
        bears_step(dream, stage, follow_plan(dream, &plan), &unheard);
    }
    for (int i = 0; i < FORESIGHT_TICKS && !bears_is_settled(dream); i++) {
        bears_step(dream, stage, (Controls){0}, &unheard);
    }
    return (float)(dream->caught - game->caught);
}

/* One plan a tick, so that thinking never holds up a frame. */
static void try_another_plan(const Bears *game, BearsStage *stage, Bot *bot)
{
    Bot plan = {.has_plan = true, .wait_ticks = REACH_TICKS + PLANS_TO_TRY - bot->plans_tried};
    plan.target = random_spot(&bot->rng, stage->level.room);
    plan.hold_ticks = rng_int(&bot->rng, HONEY_TICKS / 2, HONEY_TICKS);
    const float worth = imagine(game, stage, plan, &bot->rng);
    if (bot->plans_tried == 0 || worth > bot->best_worth) {
        bot->best_worth = worth;
        bot->target = plan.target;
        bot->hold_ticks = plan.hold_ticks;
    }
    if (++bot->plans_tried == PLANS_TO_TRY) {
        bot->plans_tried = 0;
        bot->wait_ticks = REACH_TICKS;
        bot->has_plan = true;
    }
}

static void plan_a_random_click(Bot *bot, Box room)
{
    bot->target = random_spot(&bot->rng, room);
    bot->wait_ticks = rng_int(&bot->rng, REACH_TICKS, 4 * REACH_TICKS);
    bot->hold_ticks = rng_int(&bot->rng, 0, HONEY_TICKS / 8);
    bot->has_plan = true;
}

Controls bears_bot(const Bears *game, BearsStage *stage, Bot *bot)
{
    if (bot->has_plan) {
        return follow_plan(game, bot);
    }
    if (bears_is_settled(game) && game->pots_left > 0) {
        if (bot->kind == BOT_SKILLED) {
            try_another_plan(game, stage, bot);
        } else {
            plan_a_random_click(bot, stage->level.room);
        }
    }
    return (Controls){0};
}
