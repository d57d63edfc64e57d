/* Bumper Bears as a Game. */
#include "games/bears/bears.h"

#include <stdio.h>

#include "core/array.h"
#include "games/bears/bot.h"
#include "games/bears/draw.h"
#include "games/bears/rules.h"
#include "games/bears/tips.h"

static const Picture CARD = {"cards/bears", 1, 1, 180, 180};
static const Picture STAMPEDE_CARD = {"cards/stampede", 1, 1, 180, 180};
static const char *const ROOMS[ROOM_COUNT] = {"The Nursery", "The Playroom", "The Bathroom",
                                              "The Attic", "The Treehouse"};

const Mode BEARS_MODES[BEARS_MODE_COUNT] = {
    [BEARS_STORY] = {"story", "Story", "Forty levels, through five rooms of the house.",
                     .level_count = 40, .chapters = ROOMS, .chapter_count = ROOM_COUNT},
    [BEARS_RUSH] = {"rush", "Rush", "150 seconds, with bears pouring in and pots refilling.",
                    .is_shuffled = true},
    [BEARS_DAILY] = {"daily", "Daily", "One new level a day, the same for everyone.",
                     .is_daily = true},
    [BEARS_STAMPEDE] = {"stampede", "Stampede",
                        "A sandbox: up to 200,000 bears, and honey without end.",
                        .is_unscored = true, .has_crowd = true},
};

static void start(void *state, void *stage, uint32_t seed)
{
    bears_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bears_step(state, stage, input.players[0], events);
}

static Status status(const void *state, const void *stage)
{
    const Bears *const game = state;
    const BearsLevel *const level = &((const BearsStage *)stage)->level;
    Status now = {
        .outcome = game->outcome, .score = game->score, .stars = bears_stars(game, level)};
    now.headline = level->is_rush ? "Time's up!" : NULL;
    if (now.outcome == OUTCOME_PLAYING) {
        return now;
    }
    if (game->cubs_caught > 0 && !level->is_rush) {
        snprintf(now.summary, sizeof now.summary, "%d caught, but %d %s", game->caught,
                 game->cubs_caught,
                 game->cubs_caught == 1 ? "Cub cost a star" : "Cubs cost a star each");
    } else if (now.stars < MAX_STARS && !level->is_rush) {
        snprintf(now.summary, sizeof now.summary, "%d caught; %s is %d", game->caught,
                 now.stars == 0 ? "the quota" : "the next star",
                 level->catches_for_star[now.stars]);
    } else {
        snprintf(now.summary, sizeof now.summary, "%d caught, %d in one chain", game->caught,
                 game->best_chain);
    }
    return now;
}

static void hash_bear(Hash *sum, const Bear *bear)
{
    sprite_hash(sum, &bear->sprite);
    hash_int(sum, (int)bear->kind);
    hash_float(sum, bear->pace);
    hash_vec2(sum, bear->facing);
    hash_int(sum, bear->fuse_ticks);
    hash_int(sum, bear->safe_ticks);
    hash_int(sum, bear->flight_ticks);
    hash_int(sum, bear->lured);
}

static Hash hash(const void *state, const void *stage)
{
    const Bears *const game = state;
    const BearsLevel *const level = &((const BearsStage *)stage)->level;
    const int counts[] = {
        game->tick,        (int)game->outcome,    game->pots_left,    game->caught,
        game->cubs_caught, game->score,           game->chain,        game->finishing,
        game->pot.is_down, game->pot.honey_ticks, game->refill_ticks, game->arrival_ticks};
    Hash sum = HASH_START;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        hash_int(&sum, counts[i]);
    }
    hash_word(&sum, game->rng.state);
    hash_vec2(&sum, game->pot.position);
    cursor_hash(&sum, &game->cursor);
    hash_vec2(&sum, game->camera.center);
    hash_float(&sum, game->camera.scale);
    for (int i = 0; i < game->bear_count; i++) {
        hash_bear(&sum, &game->bears[i]);
    }
    for (int i = 0; i < game->blast_count; i++) {
        hash_vec2(&sum, bears_blast(game, i)->center);
        hash_float(&sum, bears_blast(game, i)->full_radius);
        hash_int(&sum, bears_blast(game, i)->age_ticks);
    }
    for (int i = 0; i < level->furniture_count; i++) {
        if (level->furniture[i].kind == FURNITURE_FORT) {
            const Mask fort = fort_mask(game, stage, i);
            mask_hash(&sum, &fort);
        }
    }
    return sum;
}

static View view(const void *state, const void *stage, float blend)
{
    return bears_view(state, &((const BearsStage *)stage)->level, blend);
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

#define SAME_RULES                                                                            \
    .rules_version = 1, .open = bears_open_stage, .close = bears_close_stage, .start = start, \
    .step = step, .status = status, .hash = hash, .view = view, .draw = draw,                 \
    .draw_panel = draw_panel, .xray = xray, .bot = bot

const Game BEARS_GAME = {
    .id = "bears",
    .title = "Bumper Bears",
    .modes = BEARS_MODES,
    .mode_count = BEARS_MODE_COUNT,
    .card = &CARD,
    .blurb = "Lure the bears with honey, light one, and catch the rest in the chain.",
    .tips = BEARS_TIPS,
    .tip_count = BEARS_TIP_COUNT,
    .show_level = 8,
    SAME_RULES,
};

const Game STAMPEDE_GAME = {
    .id = "stampede",
    .title = "Stampede",
    .modes = &BEARS_MODES[BEARS_STAMPEDE],
    .mode_count = 1,
    .card = &STAMPEDE_CARD,
    .blurb = "Ten thousand bears in one room. Light just one of them.",
    .tips = STAMPEDE_TIPS,
    .tip_count = STAMPEDE_TIP_COUNT,
    SAME_RULES,
};
