/* Toy Invaders as a Game. */
#include "games/invaders/invaders.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/array.h"
#include "core/memory.h"
#include "games/invaders/bot.h"
#include "games/invaders/draw.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/rules.h"

static const Picture CARD = {"cards/invaders", 1, 1, 180, 180};
static const Picture CASTLE = {"invaders/castle", 1, 1, 112, 112};

static const Mode MODES[] = {
    {"classic", "Classic", "Wave after wave, each lower and faster. How long can you last?",
     .level_count = 99, .is_shuffled = true},
};

static const Tip TIPS[] = {
    {&INVADERS_BEAR_PICTURE, POSE_FIRING, "Pop the toys",
     "Move with {move}. Hold {action} to fire, one cork at a time."},
    {&TOY_KINDS[TOY_DUCK].picture, 0, "Stop the march",
     "Robots score 10, mice 20 and ducks 30. If one reaches the floor, the game ends."},
    {&CASTLE, 0, "Take cover",
     "Every shot chips the bricks, even yours. Each wave brings new castles."},
    {&TOY_KINDS[TOY_BOMB].picture, 0, "Chain the bombs",
     "A bomb pops its neighbours, and chains multiply the score. Dodge the cog it drops!"},
    {&SHOT_KINDS[SHOT_MARBLE].picture, 0, "Dodge or shoot",
     "A cork stops a dart, a spring or a cog. Nothing but bricks stops a marble."},
    {&INVADERS_FLYER_PICTURE, 0, "Catch the flyer",
     "It is worth 50 to 300. Reach 1,500 points for an extra life."},
};

static bool open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    if (setup->level_file.bytes != NULL) {
        return problem_set(problem, 0,
                           "Toy Invaders has no level files; give --level a wave from 1 to %d",
                           setup->mode->level_count);
    }
    InvadersStage *const stage = memory_new(1, sizeof *stage);
    *stage = (InvadersStage){.first_wave = max_int(setup->level, 1), .one_wave = setup->one_level};
    *opened = (Stage){.data = stage,
                      .state_size = sizeof(Invaders),
                      .max_events = 3 * TOY_COUNT,
                      .own_seed = 1,
                      .music = "invaders"};
    text_copy(opened->title, sizeof opened->title, setup->mode->title);
    return true;
}

static void start(void *state, void *stage, uint32_t seed)
{
    invaders_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    invaders_step(state, stage, input.players[0], events);
}

static Status status(const void *state, const void *stage)
{
    (void)stage;
    const Invaders *const game = state;
    Status now = {.outcome = game->outcome, .score = game->score};
    if (now.outcome == OUTCOME_LOST) {
        now.headline = march_has_landed(&game->march) ? "The toys have landed!" : "Out of lives";
    }
    snprintf(now.summary, sizeof now.summary, "Wave %d, with %d %s popped", game->wave,
             game->toys_popped, game->toys_popped == 1 ? "toy" : "toys");
    return now;
}

static void hash_missile(Hash *sum, const Missile *missile)
{
    hash_int(sum, missile->in_play);
    hash_int(sum, (int)missile->kind);
    hash_vec2(sum, missile->position);
    hash_vec2(sum, missile->velocity);
}

static void hash_march(Hash *sum, const March *march)
{
    const int counts[] = {march->next,         march->direction, march->is_dropping, march->strides,
                          march->stride_ticks, march->beats,     march->beat_ticks};
    hash_ints(sum, counts, COUNT_OF(counts));
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &march->toys[i];
        const int fields[] = {(int)toy->kind, toy->center.x, toy->center.y, toy->fuse_ticks,
                              toy->link};
        hash_ints(sum, fields, COUNT_OF(fields));
    }
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    const Invaders *const game = state;
    const int counts[] = {(int)game->outcome,
                          (int)game->phase,
                          game->tick,
                          game->phase_ticks,
                          game->wave,
                          game->score,
                          game->lives,
                          game->corks_fired,
                          game->toys_popped,
                          game->best_chain,
                          game->volley_ticks,
                          game->bear.x,
                          game->bear.reload_ticks,
                          game->bear.trigger_ticks,
                          game->bear.safe_ticks,
                          game->flyer.direction,
                          game->flyer.x,
                          game->flyer.wait_ticks};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_march(&sum, &game->march);
    hash_missile(&sum, &game->cork);
    for (int i = 0; i < MAX_FALLING; i++) {
        hash_missile(&sum, &game->falling[i]);
    }
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Mask shield = shield_mask(&game->shields[i]);
        mask_hash(&sum, &shield);
    }
    return sum;
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)stage;
    invaders_draw(state, look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)stage;
    invaders_draw_panel(state, look, list);
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)stage;
    invaders_xray(state, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    (void)stage;
    return invaders_bot(state, memory);
}

const Game INVADERS_GAME = {
    .id = "invaders",
    .title = "Toy Invaders",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .card = &CARD,
    .blurb = "Hold off the wind-up toys with a cork gun, from behind crumbling bricks.",
    .tips = TIPS,
    .tip_count = COUNT_OF(TIPS),
    .show_level = 1,
    .open = open_stage,
    .close = free,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .draw = draw,
    .draw_panel = draw_panel,
    .xray = xray,
    .bot = bot,
};
