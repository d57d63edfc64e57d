/* The random bot clicks anywhere. The skilled one pictures a few lures and picks the best. Like
 * a player, it can only guess at the bears' headings, so it cannot plan on a lucky bounce. */
#include "games/bears/bot.h"

#include <string.h>

#include "core/angle.h"
#include "games/bears/rules.h"

enum {
    PLANS_TO_TRY = 12,
    REACH_TICKS = 20, /* to move the paw there */
    FORESIGHT_TICKS = 300,
    POT_MARGIN = 40,
    BEARS_TO_GLANCE_AT = 4,
    COMPANY_RANGE = 200,
    CUB_WORTH = 60,
};

static const float GUESS_DEGREES = 12.0f;
static const float GLIDE_SHARE = 0.2f; /* of the way left, each tick */

static Vec2 random_spot(Rng *rng, Box room)
{
    const Box inner = box_grown(room, -POT_MARGIN);
    const int x = rng_int(rng, inner.x, box_right(inner));
    const int y = rng_int(rng, inner.y, box_bottom(inner));
    return point_to_vec2((Point){x, y});
}

/* On the bear that has most company, of a few picked at random. */
static Vec2 spot_near_bears(const Bears *game, Rng *rng, Box room)
{
    Vec2 spot = box_center(room);
    int most_company = -1;
    for (int pick = 0; pick < BEARS_TO_GLANCE_AT; pick++) {
        const Sprite *const one = &game->bears[rng_int(rng, 0, game->bear_count - 1)].sprite;
        int company = 0;
        for (int i = 0; one->active && i < game->bear_count; i++) {
            const Sprite *const other = &game->bears[i].sprite;
            company += other->active && circle_contains((Circle){one->body.center, COMPANY_RANGE},
                                                        other->body.center);
        }
        if (one->active && company > most_company) {
            most_company = company;
            spot = one->body.center;
        }
    }
    return spot;
}

/* One tick of a plan: glide there, press, hold, let go. */
static Controls follow_plan(const Bears *game, Bot *bot)
{
    Controls controls = {.pointing = true, .pointer = point_nearest(bot->target)};
    if (box_contains(BEARS_FINISH_BUTTON, controls.pointer)) {
        controls.pointer.y = BEARS_FINISH_BUTTON.y - 1;
    }
    if (bot->wait_ticks > 0) {
        controls.pointer = point_nearest(
            vec2_lerp(game->paws[bot->seat].cursor.position, bot->target, GLIDE_SHARE));
    } else {
        controls.pressed = bot->wait_ticks == 0 ? button_bit(BUTTON_ACTION) : 0;
        bot->has_plan = -bot->wait_ticks < bot->hold_ticks;
        controls.held = bot->has_plan ? button_bit(BUTTON_ACTION) : 0;
    }
    bot->wait_ticks--;
    return controls;
}

static int count_helmets(const Bears *game)
{
    int count = 0;
    for (int i = 0; i < game->bear_count; i++) {
        count += game->bears[i].sprite.active && bear_kind(&game->bears[i])->has_helmet;
    }
    return count;
}

static float imagine(const Bears *game, BearsStage *stage, Bot plan, Rng *rng)
{
    Bears *const dream = stage->daydream;
    memcpy(dream, game, stage->state_size);
    for (int i = 0; i < dream->bear_count; i++) {
        Vec2 *const velocity = &dream->bears[i].sprite.body.velocity;
        *velocity = angle_rotate(*velocity, rng_float(rng, -GUESS_DEGREES, GUESS_DEGREES));
    }
    Events unheard = {0};
    while (plan.has_plan) {
        Input input = {0};
        input.players[plan.seat] = follow_plan(dream, &plan);
        bears_step(dream, stage, input, &unheard);
    }
    for (int i = 0; i < FORESIGHT_TICKS && !bears_is_settled(dream); i++) {
        bears_step(dream, stage, (Input){0}, &unheard);
    }
    /* A Knight with no helmet is half caught. */
    const int progress =
        2 * (dream->caught - game->caught) + count_helmets(game) - count_helmets(dream);
    return (float)(progress - CUB_WORTH * (dream->cubs_caught - game->cubs_caught));
}

/* One plan a tick, so that thinking never holds up a frame. */
static void try_another_plan(const Bears *game, BearsStage *stage, Bot *bot)
{
    Bot plan = {.seat = bot->seat,
                .has_plan = true,
                .wait_ticks = REACH_TICKS + PLANS_TO_TRY - bot->plans_tried};
    const int honey_ticks = stage->level.honey_ticks;
    plan.target = bot->plans_tried % 2 == 0 ? spot_near_bears(game, &bot->rng, stage->level.room)
                                            : random_spot(&bot->rng, stage->level.room);
    plan.hold_ticks =
        min_int(rng_int(&bot->rng, honey_ticks / 8, honey_ticks * 3 / 2), honey_ticks);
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

/* Where nothing runs out, the game ends only when the player says so. */
static bool has_had_enough(const Bears *game, const BearsLevel *level)
{
    const bool is_endless = level->time_limit_seconds == 0 && level->arrivals.crowd > 0 &&
                            !bears_level_pots_run_out(level);
    return is_endless && bears_can_finish(game, level) && bears_goals_met(game, level) == MAX_STARS;
}

Controls bears_bot(const Bears *game, BearsStage *stage, Bot *bot)
{
    if (bot->has_plan) {
        return follow_plan(game, bot);
    }
    if (has_had_enough(game, &stage->level)) {
        return (Controls){.pointing = true,
                          .pointer = point_nearest(box_center(BEARS_FINISH_BUTTON)),
                          .pressed = button_bit(BUTTON_ACTION)};
    }
    if (bears_is_settled(game) && game->paws[bot->seat].pots_left > 0) {
        if (stage->level.has_camera) {
            const Box middle = box_grown(CAMERA_WINDOW, -CAMERA_WINDOW.h / 3);
            plan_a_random_click(bot, middle); /* any bear will do */
        } else if (bot->kind == BOT_SKILLED) {
            try_another_plan(game, stage, bot);
        } else {
            plan_a_random_click(bot, stage->level.room);
        }
    }
    return (Controls){0};
}
