/* The random bot clicks anywhere. The skilled one pictures a few lures, and waits if none is good
 * enough. While it holds the pot it keeps watching, and may change its mind about when to let go.
 * It does a little of this thinking each tick, so that it never holds up a frame. */
#include "games/bears/bot.h"

#include "games/bears/bot_dream.h"
#include "games/bears/bot_hand.h"
#include "games/bears/fuse.h"
#include "games/bears/goals.h"

enum {
    PLANS_TO_TRY = 8,
    MOST_BEARS_TO_PICTURE = 160,
    POT_MARGIN = 40,
    BEARS_TO_GLANCE_AT = 4,
    COMPANY_RANGE = 200,
    LONGEST_DAWDLE_TICKS = 60,
    RETHINK_EVERY_TICKS = 24,
    SHORTEST_CHAIN_TO_FEED = 5,
    DOUBT_TICKS = 45,    /* it watches for this long before it thinks again */
    PATIENCE = 4,        /* after this many doubts, any gain will do */
    MOST_DOUBTS = 12,    /* ... and after this many, anything */
    CROWD_PER_CATCH = 3, /* with pots to spare, it hopes for a third of the room from each */
};

static const float AIM_ERROR = 14.0f;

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

static int any_bear_to_light(const Bears *game, const BearsStage *stage, Rng *rng)
{
    const int first = rng_int(rng, 0, game->bear_count - 1);
    for (int i = 0; i < game->bear_count; i++) {
        const int bear = (first + i) % game->bear_count;
        if (fuse_can_be_lit(&game->bears[bear], stage)) {
            return bear;
        }
    }
    return NO_BEAR;
}

/* Where the bear will be by the time that a crowd has gathered, if only walls are in its way. */
static Vec2 spot_in_path(const Bear *bear, const BearsLevel *level, int ticks)
{
    const Body *const body = &bear->sprite.body;
    const Vec2 ahead = vec2_add(body->center, vec2_scale(body->velocity, (float)ticks));
    const Vec2 wall = box_nearest(box_grown(level->room, -body->width / 2), ahead);
    return vec2_subtract(wall, vec2_subtract(ahead, wall));
}

static Vec2 choose_spot(const Bears *game, const BearsStage *stage, Bot *bot, const Bot *plan)
{
    const BearsLevel *const level = &stage->level;
    const bool is_even = bot->plans_tried % 2 == 0;
    if (is_even && game->blast_count > 0) {
        return bears_blast(game, game->blast_count - 1)->center;
    }
    if (is_even && level->has_boss) {
        return boss_weak_spot(&game->boss).center;
    }
    if (stage->has_fuses && plan->quarry != NO_BEAR && bot->plans_tried % 4 != 3) {
        const int ticks = rng_int(&bot->rng, level->honey_ticks, level->honey_ticks * 3 / 2);
        const KindOfPot *const pot = &POT_KINDS[plan->tool];
        const Vec2 spot = spot_in_path(&game->bears[plan->quarry], level, ticks + pot->delay_ticks);
        /* Pepper goes on the side away from the walls, to pin bears against them. */
        return pot->repels ? vec2_lerp(spot, box_center(level->room), 0.5f) : spot;
    }
    return is_even ? spot_near_bears(game, &bot->rng, level->room)
                   : random_spot(&bot->rng, level->room);
}

/* Each kind that it holds is as likely as any other. */
static PotKind any_pot(const Paw *paw, Rng *rng)
{
    PotKind pick = paw->chosen;
    int kinds = 0;
    for (PotKind kind = 0; kind < POT_KIND_COUNT; kind++) {
        if (paw->hand[kind] > 0 && rng_int(rng, 0, kinds++) == 0) {
            pick = kind;
        }
    }
    return pick;
}

static Bot think_of_a_plan(const Bears *game, const BearsStage *stage, Bot *bot)
{
    const BearsLevel *const level = &stage->level;
    Bot plan = {.seat = bot->seat, .has_plan = true, .hold_ticks = level->honey_ticks};
    const Paw *const paw = &game->paws[bot->seat];
    plan.tool = (int)any_pot(paw, &bot->rng);
    plan.quarry = any_bear_to_light(game, stage, &bot->rng);
    plan.target =
        box_nearest(box_grown(level->room, -POT_MARGIN), choose_spot(game, stage, bot, &plan));
    plan.wait_ticks = bot_ticks_to_reach(paw->cursor.position, plan.target);
    if (plan.tool != (int)paw->chosen) {
        plan.wait_ticks = max_int(plan.wait_ticks, POT_KIND_COUNT * BOT_TAP_TICKS);
    }
    return plan;
}

static void take_up(Bot *bot, const Bot *plan)
{
    bot->target = plan->target;
    bot->wait_ticks = plan->wait_ticks;
    bot->hold_ticks = plan->hold_ticks;
    bot->quarry = plan->quarry;
    bot->tool = plan->tool;
}

/* What one pot should bring in, to be on course for every star. */
static float hoped_for(const Bears *game, const BearsLevel *level, const Paw *paw)
{
    if (level->has_boss) {
        return BOT_BOSS_HIT_WORTH;
    }
    if (!bears_level_pots_run_out(level) || level->panel != SHOWS_QUOTA) {
        return (float)game->bears_left / CROWD_PER_CATCH;
    }
    const int wanted = max_int(level->catches_for_star[MAX_STARS - 1] - game->caught, 1);
    return (float)wanted / (float)(paw->pots_left * game->paw_count);
}

static bool is_good_enough(const Bears *game, BearsStage *stage, Bot *bot)
{
    const BearsLevel *const level = &stage->level;
    const float hope = hoped_for(game, level, &game->paws[bot->seat]);
    if (bears_chain_is_running(game)) {
        const Bot no_plan = {.seat = bot->seat};
        return bot->best_worth - bot_imagine(game, stage, no_plan, rng_next(&bot->rng)) >= hope;
    }
    const float patience = level->has_boss ? 1.0f : 1.0f - (float)bot->doubts / PATIENCE;
    return bot->doubts >= MOST_DOUBTS ||
           (bot->best_worth > 0.0f && bot->best_worth >= hope * patience);
}

static void decide(const Bears *game, BearsStage *stage, Bot *bot)
{
    bot->plans_tried = 0;
    bot->has_plan = is_good_enough(game, stage, bot);
    if (bot->has_plan) {
        bot->doubts = 0;
        bot->aim_error.x = rng_float(&bot->rng, -AIM_ERROR, AIM_ERROR);
        bot->aim_error.y = rng_float(&bot->rng, -AIM_ERROR, AIM_ERROR);
    } else {
        bot->doubts += !bears_chain_is_running(game);
        bot->wait_ticks = DOUBT_TICKS;
    }
}

static void try_another_plan(const Bears *game, BearsStage *stage, Bot *bot)
{
    Bot plan = think_of_a_plan(game, stage, bot);
    plan.wait_ticks += PLANS_TO_TRY - bot->plans_tried;
    plan = bot_choose_moment(game, stage, plan, rng_next(&bot->rng));
    const float worth = bot_imagine(game, stage, plan, rng_next(&bot->rng));
    if (bot->plans_tried == 0 || worth > bot->best_worth) {
        bot->best_worth = worth;
        take_up(bot, &plan);
    }
    bot->wait_ticks--;
    if (++bot->plans_tried == PLANS_TO_TRY) {
        decide(game, stage, bot);
    }
}

/* What it sees now can change only what it does a reaction time from now. */
static void think_again(const Bears *game, BearsStage *stage, Bot *bot)
{
    const int held = -bot->wait_ticks;
    const int ticks_left = bot->hold_ticks - held;
    if (held <= 0 || ticks_left < BOT_REACTION_TICKS ||
        (ticks_left - BOT_REACTION_TICKS) % RETHINK_EVERY_TICKS != 0) {
        return;
    }
    const uint32_t guess = rng_next(&bot->rng);
    const Bot plan = bot_choose_moment(game, stage, *bot, guess);
    const bool differs = plan.hold_ticks != bot->hold_ticks || plan.quarry != bot->quarry;
    if (differs && bot_imagine(game, stage, plan, guess) > bot_imagine(game, stage, *bot, guess)) {
        take_up(bot, &plan);
    }
}

static void plan_a_random_click(const Bears *game, Bot *bot, Box area)
{
    bot->target = random_spot(&bot->rng, area);
    bot->wait_ticks = bot_ticks_to_reach(game->paws[bot->seat].cursor.position, bot->target) +
                      rng_int(&bot->rng, 0, LONGEST_DAWDLE_TICKS);
    bot->hold_ticks = rng_int(&bot->rng, 0, HONEY_TICKS / 8);
    bot->quarry = NO_BEAR;
    bot->tool = (int)game->paws[bot->seat].chosen;
    bot->has_plan = true;
}

static bool can_picture(const Bears *game, const BearsLevel *level, const Bot *bot)
{
    return bot->kind == BOT_SKILLED && !level->has_camera &&
           game->bear_count <= MOST_BEARS_TO_PICTURE;
}

static void make_a_plan(const Bears *game, BearsStage *stage, Bot *bot)
{
    const BearsLevel *const level = &stage->level;
    const bool is_calm = !bears_chain_is_running(game);
    if (can_picture(game, level, bot)) {
        if (bot->plans_tried == 0 && bot->wait_ticks > 0) {
            bot->wait_ticks--;
        } else if (bot->plans_tried > 0 || is_calm ||
                   game->chain >= max_int(level->feed_after, SHORTEST_CHAIN_TO_FEED)) {
            try_another_plan(game, stage, bot);
        }
    } else if (is_calm && level->has_camera) {
        plan_a_random_click(game, bot, box_grown(CAMERA_WINDOW, -CAMERA_WINDOW.h / 3));
    } else if (is_calm && bot->kind == BOT_SKILLED) {
        const Bot hunch = think_of_a_plan(game, stage, bot); /* in such a crowd, any will do */
        take_up(bot, &hunch);
        bot->has_plan = true;
    } else if (is_calm) {
        plan_a_random_click(game, bot, level->room);
    }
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
    const BearsLevel *const level = &stage->level;
    if (bot->has_plan) {
        if (can_picture(game, level, bot)) {
            think_again(game, stage, bot);
        }
        return bot_follow_plan(game, level, bot);
    }
    if (has_had_enough(game, level)) {
        return (Controls){.pointing = true,
                          .pointer = point_nearest(box_center(BEARS_FINISH_BUTTON)),
                          .pressed = button_bit(BUTTON_ACTION)};
    }
    if (game->paws[bot->seat].pots_left > 0 && game->bear_count > 0 && !game->finishing) {
        make_a_plan(game, stage, bot);
    }
    return (Controls){0};
}
