#include "games/bears/bot_dream.h"

#include <string.h>

#include "core/angle.h"
#include "games/bears/bot_hand.h"
#include "games/bears/chain.h"
#include "games/bears/fuse.h"
#include "games/bears/rules.h"

enum {
    FORESIGHT_TICKS = 300,
    GLANCE_EVERY_TICKS = 5,
    BEARS_PER_GLANCED_AT = 8, /* where any of them could be lit */
    CUB_WORTH = 60,
};

static const float GUESS_DEGREES = 12.0f;
static const float WALKS_INTO_BLAST = 8.0f; /* from this far outside it */

static Bears *fall_asleep(const Bears *game, BearsStage *stage, uint32_t guess)
{
    Bears *const dream = stage->daydream;
    memcpy(dream, game, stage->state_size);
    dream->rng = rng_from_seed(guess);
    for (int i = 0; i < dream->bear_count; i++) {
        Vec2 *const velocity = &dream->bears[i].sprite.body.velocity;
        *velocity = angle_rotate(*velocity, rng_float(&dream->rng, -GUESS_DEGREES, GUESS_DEGREES));
    }
    return dream;
}

/* The other player, if there is one, is taken to go on holding. */
static void dream_on(Bears *dream, BearsStage *stage, Bot *plan)
{
    Input input = {0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        input.players[seat].held = button_bit(BUTTON_ACTION);
    }
    input.players[plan->seat] =
        plan->has_plan ? bot_follow_plan(dream, &stage->level, plan) : (Controls){0};
    bears_step(dream, stage, input, &(Events){0});
}

static bool blast_would_reach(Circle blast, const Bear *bear)
{
    const Body *const body = &bear->sprite.body;
    blast.radius += (float)body->width / 2.0f + WALKS_INTO_BLAST;
    return bear->sprite.active && circle_contains(blast, body->center);
}

static bool blast_would_hit_boss(const Bears *dream, const BearsLevel *level, Circle blast)
{
    return level->has_boss && boss_is_open(&dream->boss) &&
           circle_overlaps(blast, boss_weak_spot(&dream->boss));
}

static void swap(int *a, int *b)
{
    const int kept = *a;
    *a = *b;
    *b = kept;
}

/* What lighting this bear would be worth if nobody moved. The bears that the chain has reached
 * are kept at the front of the queue. */
static int glance(const Bears *dream, BearsStage *stage, int first)
{
    int *const queue = stage->queue;
    for (int i = 0; i < dream->bear_count; i++) {
        queue[i] = i;
    }
    swap(&queue[0], &queue[first]);
    int worth = 0;
    bool hits_boss = false;
    for (int next = 0, reached = 1; next < reached; next++) {
        const Bear *const bear = &dream->bears[queue[next]];
        const KindOfBear *const kind = bear_kind(bear);
        worth += kind->must_be_spared ? -CUB_WORTH : 1;
        if (kind->must_be_spared || (kind->has_helmet && next > 0)) {
            continue;
        }
        const Circle blast = {bear->sprite.body.center, bear_blast_radius(bear, &stage->level)};
        hits_boss = hits_boss || blast_would_hit_boss(dream, &stage->level, blast);
        for (int i = reached; i < dream->bear_count; i++) {
            if (blast_would_reach(blast, &dream->bears[queue[i]])) {
                swap(&queue[reached++], &queue[i]);
            }
        }
    }
    return worth + (hits_boss ? BOT_BOSS_HIT_WORTH : 0);
}

static bool catches_the_eye(const Bears *dream, const BearsStage *stage, const Pot *pot, int bear)
{
    const bool has_choice = stage->level.light_reach > 0;
    const bool is_its_turn = stage->has_fuses || (bear + dream->tick) % BEARS_PER_GLANCED_AT == 0;
    return fuse_can_be_lit(&dream->bears[bear], stage) &&
           (bear == pot->marked_bear || (has_choice && is_its_turn));
}

Bot bot_choose_moment(const Bears *game, BearsStage *stage, Bot plan, uint32_t guess)
{
    Bears *const dream = fall_asleep(game, stage, guess);
    const Paw *const paw = &dream->paws[plan.seat];
    Bot holding = plan;
    holding.hold_ticks = stage->level.honey_ticks + 1;
    holding.quarry = NO_BEAR;
    const Vec2 start = plan.wait_ticks >= 0 ? plan.target : paw->cursor.position;
    const int held_already = max_int(-plan.wait_ticks, 0);
    int best_worth = INT32_MIN;
    while (holding.has_plan) {
        dream_on(dream, stage, &holding);
        const int held = -holding.wait_ticks;
        if (!paw->pot.is_down || held % GLANCE_EVERY_TICKS != 0) {
            continue;
        }
        for (int i = 0; i < dream->bear_count; i++) {
            const Vec2 center = dream->bears[i].sprite.body.center;
            if (!catches_the_eye(dream, stage, &paw->pot, i) ||
                bot_ticks_to_reach(start, center) > held - held_already) {
                continue;
            }
            const int worth = glance(dream, stage, i);
            if (worth > best_worth) {
                best_worth = worth;
                plan.hold_ticks = held;
                plan.quarry = i;
            }
        }
    }
    return plan;
}

static int count_helmets(const Bears *game)
{
    int count = 0;
    for (int i = 0; i < game->bear_count; i++) {
        count += game->bears[i].sprite.active && bear_kind(&game->bears[i])->has_helmet;
    }
    return count;
}

/* Where points are what count, it is the length of a fresh chain that would score as many. */
static float worth_of_change(const Bears *before, const Bears *after, const BearsLevel *level,
                             int seat)
{
    if (level->panel != SHOWS_QUOTA && !level->has_boss) {
        const int points = after->paws[seat].score - before->paws[seat].score;
        return sqrtf(2.0f * (float)max_int(points, 0) / POINTS_PER_LINK);
    }
    const int whole =
        after->caught - before->caught - CUB_WORTH * (after->cubs_caught - before->cubs_caught) +
        BOT_BOSS_HIT_WORTH * (boss_hits_taken(&after->boss) - boss_hits_taken(&before->boss));
    /* A Knight with no helmet is half caught. */
    return (float)whole + (float)(count_helmets(before) - count_helmets(after)) / 2.0f;
}

float bot_imagine(const Bears *game, BearsStage *stage, Bot plan, uint32_t guess)
{
    Bears *const dream = fall_asleep(game, stage, guess);
    while (plan.has_plan) {
        dream_on(dream, stage, &plan);
    }
    for (int i = 0; i < FORESIGHT_TICKS && !bears_is_settled(dream); i++) {
        dream_on(dream, stage, &plan);
    }
    return worth_of_change(game, dream, &stage->level, plan.seat);
}
