#include "games/invaders/bot.h"

#include <assert.h>
#include <stdlib.h>

#include "games/invaders/bot_aim.h"
#include "games/invaders/bot_danger.h"
#include "games/invaders/missiles.h"

enum {
    GLANCE_TICKS = 8,
    LAPSE_ONE_IN = 7,
    OVERLOOK_PERCENT = 10, /* of new shots, and as much again for each that is falling already */
    AIM_ERROR = 22,        /* at most, and mostly far less */
    MISJUDGMENT = 14,      /* of where a danger is, likewise */
    MIN_DAWDLE_TICKS = 15, /* the random bot's */
    MAX_DAWDLE_TICKS = 70,

    /* What it weighs in choosing a target, all as ticks of delay. */
    LATEST_SHOT_TICKS = 84,
    SHOT_STEP_TICKS = 4,
    DIGGING_TICKS = 70,
    LOYALTY_TICKS = 6,
    FRIENDS_SIDE_TICKS = 40,
    PIXELS_LOWER_A_TICK = 6,
    ALARMING_Y = SHIELD_TOP - 2 * ROW_PITCH, /* below which each pixel counts a tick more */

    AIM_SLACK = 10,          /* it fires when this near the middle of a target */
    PICKUP_SLACK_TICKS = 24, /* it sets off for one with this much to spare */
};

/* What one glance takes in. */
typedef struct {
    const Invaders *game;
    int seat;
    Danger danger;
    Targets targets;
    int x;           /* where the bear will be when the hand acts on this glance */
    int ready_ticks; /* until it can next fire */
} Glance;

/* Where to stand for a shot. */
typedef struct {
    int id, x;
    int cost_ticks;
    bool digs; /* through a castle */
} Shot;

/* Like the sum of two dice: small errors are common, and large ones rare. */
static int error_up_to(Rng *rng, int most)
{
    const int first = rng_int(rng, 0, most);
    return first - rng_int(rng, 0, most);
}

static int walk_ticks(int from, int to)
{
    return (abs(to - from) + BEAR_SPEED - 1) / BEAR_SPEED;
}

static Vec2 muzzle_at(int x)
{
    return (Vec2){(float)x, MUZZLE_Y};
}

/* NULL if it plays alone. */
static const Gunner *friend_of(const Glance *glance)
{
    return glance->game->bear_count > 1 ? &glance->game->bears[1 - glance->seat] : NULL;
}

static bool is_nearer_friend(const Glance *glance, int x)
{
    const Gunner *const other = friend_of(glance);
    const int own_x = glance->game->bears[glance->seat].x;
    return other != NULL && !other->is_down && abs(other->x - x) + glance->seat <= abs(own_x - x);
}

/* What a cork will hit needs one fewer. Returns how long until the cork is spent. */
static int count_on_cork(Targets *targets, Vec2 tip, int ticks)
{
    const Landing landing = targets_landing(targets, tip, ticks);
    if (landing.target >= 0 && target_is_open(&targets->items[landing.target], landing.ticks)) {
        targets->items[landing.target].prospect.corks--;
    }
    return landing.ticks + 1;
}

/* Allows for the corks in the air, and for the one that the hand is about to fire. */
static void count_on_corks(Glance *glance, Stroll stroll, unsigned presses)
{
    const Invaders *const game = glance->game;
    int room = missiles_room(game, glance->seat);
    int first_spent = NEVER_TICKS;
    for (int i = 0; i < MAX_CORKS; i++) {
        const Missile *const cork = &game->corks[i];
        if (cork->in_play && !cork->is_extra) {
            const int spent = count_on_cork(&glance->targets, cork->position, 0);
            first_spent = cork->owner == glance->seat ? min_int(first_spent, spent) : first_spent;
        }
    }
    glance->ready_ticks =
        max_int(game->bears[glance->seat].reload_ticks - 1, room > 0 ? 0 : first_spent);
    for (int tick = glance->ready_ticks; tick < GLANCE_TICKS; tick++) {
        if ((presses >> tick & 1U) != 0) {
            const int spent =
                count_on_cork(&glance->targets, muzzle_at(stroll_x(stroll, tick + 1)), tick);
            glance->ready_ticks = room > 1 ? tick : min_int(spent, room > 0 ? first_spent : spent);
            break;
        }
    }
    glance->ready_ticks = max_int(glance->ready_ticks, GLANCE_TICKS);
}

static int appeal_ticks(const Glance *glance, const Target *target, const Bot *bot)
{
    const int y = round_to_int(target->track[0].y);
    return target->prospect.appeal_ticks + y / PIXELS_LOWER_A_TICK + max_int(y - ALARMING_Y, 0) +
           (target->id == bot->quarry ? LOYALTY_TICKS : 0) -
           (is_nearer_friend(glance, round_to_int(target->track[0].x)) ? FRIENDS_SIDE_TICKS : 0);
}

static bool does_good(const Targets *targets, Landing landing)
{
    return landing.target >= 0 && target_is_open(&targets->items[landing.target], landing.ticks);
}

/* Tries firing at the target later and later, for as long as that could beat the best shot. */
static void weigh_target(const Glance *glance, const Target *target, int appeal, Shot *best)
{
    for (int delay = 0; delay <= LATEST_SHOT_TICKS && delay - appeal < best->cost_ticks;
         delay += SHOT_STEP_TICKS) {
        const int ticks = glance->ready_ticks + delay;
        const Meeting meeting = target_meeting(target, MUZZLE_Y, ticks);
        const int x = clamp_int(round_to_int(meeting.place.x), BEAR_LEFTMOST, BEAR_RIGHTMOST);
        const int late_ticks = GLANCE_TICKS + walk_ticks(glance->x, x) - ticks;
        const bool is_last_chance = delay == LATEST_SHOT_TICKS;
        if ((late_ticks > 0 || !target_is_open(target, meeting.ticks)) && !is_last_chance) {
            continue;
        }
        const Landing landing = targets_landing(&glance->targets, muzzle_at(x), ticks);
        const bool digs = landing.target == BEHIND_BRICKS;
        const bool is_clear = does_good(&glance->targets, landing);
        const int cost = delay - appeal + max_int(late_ticks, 0) + (is_clear ? 0 : DIGGING_TICKS) +
                         min_int(danger_at(&glance->danger, x, ticks), DIGGING_TICKS);
        if (cost < best->cost_ticks && (is_clear || digs || is_last_chance)) {
            *best = (Shot){target->id, x, cost, digs && target_is_open(target, meeting.ticks)};
        }
    }
}

static Shot choose_shot(const Glance *glance, const Bot *bot)
{
    Shot best = {NO_TARGET, glance->x, .cost_ticks = NEVER_TICKS};
    for (int i = 0; i < glance->targets.count; i++) {
        const Target *const target = &glance->targets.items[i];
        if (target->prospect.corks > 0) {
            weigh_target(glance, target, appeal_ticks(glance, target, bot), &best);
        }
    }
    return best;
}

/* A fallen friend comes first, then the pickup that lands soonest, and then the shot. */
static int choose_errand(const Glance *glance, int shot_x)
{
    const Gunner *const other = friend_of(glance);
    if (other != NULL && other->is_down) {
        return clamp_int(shot_x, other->x - RESCUE_REACH / 2, other->x + RESCUE_REACH / 2);
    }
    int wish = shot_x;
    int soonest = NEVER_TICKS;
    for (int i = 0; i < MAX_DROPS; i++) {
        const Box box = sprite_box(&glance->game->arms.drops.items[i].sprite);
        const int x = box.x + box.w / 2;
        const int nearby = clamp_int(shot_x, box.x, box_right(box));
        const int gone_in = (FLOOR_Y - box.y) / DROP_SPEED;
        const int spare_ticks = gone_in - GLANCE_TICKS - walk_ticks(glance->x, x);
        if (!box_is_empty(box) && !is_nearer_friend(glance, x) && gone_in < soonest &&
            spare_ticks >= -SHOT_STEP_TICKS && spare_ticks <= PICKUP_SLACK_TICKS + GLANCE_TICKS) {
            wish = nearby;
            soonest = gone_in;
        }
    }
    return wish;
}

/* It may be unable to change its mind at the next glance, so the way beyond that counts too. */
static int cost_of_going(const Glance *glance, int goal, int wish)
{
    const Stroll stroll = {glance->x, goal, GLANCE_TICKS};
    return 4 * danger_of_stroll(&glance->danger, stroll, 2 * GLANCE_TICKS) +
           danger_of_stroll(&glance->danger, stroll, 4 * GLANCE_TICKS) + abs(goal - wish) / 2;
}

static int choose_goal(const Glance *glance, int wish)
{
    int best = wish;
    int best_cost = cost_of_going(glance, wish, wish);
    const int reach = 3 * GLANCE_TICKS * BEAR_SPEED;
    for (int step = -reach; step <= reach && best_cost > 0; step += DANGER_CELL_WIDTH) {
        const int goal = clamp_int(glance->x + step, BEAR_LEFTMOST, BEAR_RIGHTMOST);
        const int cost = cost_of_going(glance, goal, wish);
        if (cost < best_cost) {
            best = goal;
            best_cost = cost;
        }
    }
    return best;
}

static bool is_worth_firing(const Glance *glance, Shot shot, int x, int ticks)
{
    const Targets *const targets = &glance->targets;
    const Landing landing = targets_landing(targets, muzzle_at(x), ticks);
    if (landing.target == BEHIND_BRICKS) {
        return shot.digs && abs(x - shot.x) <= AIM_SLACK;
    }
    return does_good(targets, landing) &&
           fabsf(target_meeting(&targets->items[landing.target], MUZZLE_Y, ticks).place.x -
                 (float)x) <= AIM_SLACK;
}

/* A bit for each tick on which to hold the button. */
static unsigned choose_presses(const Glance *glance, Shot shot, Stroll stroll, int aim_error)
{
    unsigned presses = 0;
    for (int ticks = glance->ready_ticks; ticks < 2 * GLANCE_TICKS; ticks++) {
        if (is_worth_firing(glance, shot, stroll_x(stroll, ticks + 1) - aim_error, ticks)) {
            presses |= 1U << (ticks - GLANCE_TICKS);
        }
    }
    return presses;
}

static_assert(MAX_FALLING <= 32, "each falling shot needs a bit");

/* The busier the sky, the likelier the next shot is to slip by. Its fate is settled while its slot
 * is empty, and so lasts for the whole of its fall. */
static Blur blur_sight(const Invaders *game, Bot *bot)
{
    int percent = OVERLOOK_PERCENT;
    for (int i = 0; i < MAX_FALLING; i++) {
        percent += game->falling[i].in_play ? OVERLOOK_PERCENT : 0;
    }
    for (int i = 0; i < MAX_FALLING; i++) {
        if (!game->falling[i].in_play) {
            bot->overlooked &= ~(1U << i);
            bot->overlooked |= rng_int(&bot->rng, 1, 100) <= percent ? 1U << i : 0;
        }
    }
    return (Blur){error_up_to(&bot->rng, MISJUDGMENT), bot->overlooked};
}

/* The hand takes up the last glance's plan, and the eye makes the next. */
static void think(const Invaders *game, const Wave *wave, Bot *bot)
{
    const Stroll under_way = {game->bears[bot->seat].x, bot->next_x, .start_ticks = 0};
    bot->wait_ticks = GLANCE_TICKS;
    bot->target.x = (float)bot->next_x;
    bot->presses = bot->next_presses;
    bot->next_presses = 0;
    if (rng_int(&bot->rng, 1, LAPSE_ONE_IN) == 1) {
        return;
    }
    if (bot->presses != 0) {
        bot->aim_error.x = (float)error_up_to(&bot->rng, AIM_ERROR);
    }
    Glance glance = {game, bot->seat, .x = stroll_x(under_way, GLANCE_TICKS)};
    danger_chart(&glance.danger, game, bot->seat, blur_sight(game, bot));
    targets_find(&glance.targets, game, wave);
    count_on_corks(&glance, under_way, bot->presses);

    const Shot shot = choose_shot(&glance, bot);
    const int aim_error = round_to_int(bot->aim_error.x);
    const int aim = clamp_int(shot.x + aim_error, BEAR_LEFTMOST, BEAR_RIGHTMOST);
    bot->quarry = shot.id;
    bot->next_x = choose_goal(&glance, choose_errand(&glance, aim));
    bot->next_presses =
        choose_presses(&glance, shot, (Stroll){glance.x, bot->next_x, GLANCE_TICKS}, aim - shot.x);
}

static bool play_skilled(const Invaders *game, const Wave *wave, Bot *bot)
{
    bot->presses >>= 1;
    if (--bot->wait_ticks <= 0) {
        think(game, wave, bot);
    }
    return (bot->presses & 1U) != 0;
}

static bool play_at_random(Bot *bot)
{
    bot->hold_ticks--;
    if (--bot->wait_ticks <= 0) {
        bot->target.x = (float)rng_int(&bot->rng, FIELD_LEFT, FIELD_RIGHT);
        bot->wait_ticks = rng_int(&bot->rng, MIN_DAWDLE_TICKS, MAX_DAWDLE_TICKS);
        bot->hold_ticks = rng_int(&bot->rng, 0, bot->wait_ticks);
    }
    return bot->hold_ticks > 0;
}

Controls invaders_bot(const Invaders *game, const Wave *wave, Bot *bot)
{
    if (game->phase != PHASE_BATTLE || game->bears[bot->seat].is_down) {
        bot->has_plan = false;
        return (Controls){0};
    }
    if (!bot->has_plan) {
        bot->has_plan = true;
        bot->next_x = game->bears[bot->seat].x;
        bot->next_presses = 0;
        bot->wait_ticks = 0;
    }
    const bool fires =
        bot->kind == BOT_SKILLED ? play_skilled(game, wave, bot) : play_at_random(bot);
    return (Controls){.pointing = true,
                      .pointer = {round_to_int(bot->target.x), MUZZLE_Y},
                      .held = fires ? button_bit(BUTTON_ACTION) : 0};
}
