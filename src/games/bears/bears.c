/* Bumper Bears as a Game. */
#include "games/bears/bears.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/array.h"
#include "core/memory.h"
#include "games/bears/bot.h"
#include "games/bears/draw.h"
#include "games/bears/rules.h"
#include "games/bears/tips.h"
#include "sim/content.h"

/* Bears are pushed apart every tick, so none overlaps many others for long. */
static const size_t PAIRS_PER_BEAR = 8;
static const int EVENTS_PER_BEAR = 8;

static const Picture CARD = {"cards/bears", 1, 1, 180, 180};
static const char *const ROOMS[] = {"The Nursery"};

static const Mode MODES[] = {{.id = "story",
                              .title = "Story",
                              .blurb = "Catch each room's quota of bears with three pots of honey.",
                              .level_count = 1,
                              .chapters = ROOMS,
                              .chapter_count = COUNT_OF(ROOMS)}};

static bool open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    BearsStage *const stage = memory_new(1, sizeof *stage);
    const Text file = setup->level_file.bytes != NULL
                          ? setup->level_file
                          : content_find("assets/levels/bears/%02d.ini", setup->level);
    if (!bears_level_read(file, &stage->level, problem)) {
        free(stage);
        return false;
    }
    stage->capacity = bears_level_population(&stage->level);
    const size_t capacity = (size_t)stage->capacity;
    stage->mask = content_mask(PICTURE_BEAR.name, stage->level.bear_size, stage->level.bear_size);
    stage->grid = grid_create(capacity);
    stage->boxes = memory_new(capacity, sizeof(Box));
    stage->nearby = memory_new(capacity, sizeof(uint32_t));
    stage->pair_capacity = capacity * PAIRS_PER_BEAR;
    stage->pairs = memory_new(stage->pair_capacity, sizeof(Pair));
    stage->daydream = memory_new(1, bears_state_size(stage->capacity));

    opened->data = stage;
    opened->state_size = bears_state_size(stage->capacity);
    opened->max_events = (stage->capacity + 2) * EVENTS_PER_BEAR;
    opened->music = "nursery";
    opened->own_seed = stage->level.seed;
    text_copy(opened->title, sizeof opened->title, stage->level.name);
    return true;
}

static void close_stage(void *data)
{
    BearsStage *const stage = data;
    mask_free(stage->mask);
    grid_free(stage->grid);
    free(stage->boxes);
    free(stage->nearby);
    free(stage->pairs);
    free(stage->daydream);
    free(stage);
}

static void start(void *state, void *stage, uint32_t seed)
{
    bears_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bears_step(state, stage, input.players[0], events);
}

static Status status(const void *state, const void *data)
{
    const Bears *const game = state;
    const BearsLevel *const level = &((const BearsStage *)data)->level;
    Status now = {
        .outcome = game->outcome, .score = game->score, .stars = bears_stars(game, level)};
    if (now.outcome == OUTCOME_WON) {
        snprintf(now.summary, sizeof now.summary, "%d bears caught, %d in one chain", game->caught,
                 game->best_chain);
    } else if (now.outcome == OUTCOME_LOST) {
        snprintf(now.summary, sizeof now.summary, "%d caught, and the quota is %d", game->caught,
                 level->catches_for_star[0]);
    }
    return now;
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    const Bears *const game = state;
    const int counts[] = {game->tick,      (int)game->outcome, game->pots_left,
                          game->caught,    game->score,        game->chain,
                          game->finishing, game->pot.is_down,  game->pot.honey_ticks};
    Hash sum = HASH_START;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        hash_int(&sum, counts[i]);
    }
    hash_word(&sum, game->rng.state);
    hash_vec2(&sum, game->pot.position);
    cursor_hash(&sum, &game->cursor);
    for (int i = 0; i < game->bear_count; i++) {
        sprite_hash(&sum, &game->bears[i].sprite);
        hash_int(&sum, game->bears[i].fuse_ticks);
    }
    for (int i = 0; i < game->blast_count; i++) {
        hash_vec2(&sum, bears_blast(game, i)->center);
        hash_int(&sum, bears_blast(game, i)->age_ticks);
    }
    return sum;
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bears_draw(state, stage, look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bears_draw_panel(state, stage, look, list);
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    bears_xray(state, stage, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    return bears_bot(state, stage, memory);
}

const Game BEARS_GAME = {
    .id = "bears",
    .title = "Bumper Bears",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .card = &CARD,
    .blurb = "Lure the bears with honey, light one, and catch the rest in the chain.",
    .tips = BEARS_TIPS,
    .tip_count = BEARS_TIP_COUNT,
    .open = open_stage,
    .close = close_stage,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .draw = draw,
    .draw_panel = draw_panel,
    .xray = xray,
    .bot = bot,
};
