/* Bread and Cheese as a Game. */
#include "games/bread/bread.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/array.h"
#include "core/memory.h"
#include "games/bread/bot.h"
#include "games/bread/draw.h"
#include "games/bread/rules.h"
#include "sim/content.h"

static const Picture CARD = {"cards/bread", 1, 1, 180, 180};
static const char *const CHAPTERS[] = {"Elevenses", "High Tea", "Midnight Feast"};

static const Mode MODES[] = {
    {"picnic", "Picnic", "One layout after another, on three lives. How far can you get?",
     .level_count = LAYOUT_COUNT},
    {"layouts", "Layouts", "One layout at a time. Each life you keep is a star.",
     .level_count = LAYOUT_COUNT, .chapters = CHAPTERS, .chapter_count = COUNT_OF(CHAPTERS)},
};

static const Tip TIPS[] = {
    {&PICTURE_BAT, 0, "Keep the cheese up",
     "Move with {move} and serve with {action}. The bread's ends send it wide."},
    {&BREAD_TOMATO_PICTURE, 0, "Squash the tomatoes",
     "Each scores 20. The last six are ripe: every return bursts one."},
    {&PICTURE_CHEESE, 0, "Toast the cheese",
     "Every fifth return ploughs through tomatoes. Swing upwards to add pace."},
    {&PICTURE_TANGERINE, 2, "Mind the tangerines",
     "Your score wakes them. A nip costs 10; hit one with the cheese to earn 10."},
    {&BREAD_PEPPER_PICTURE, 2, "Dodge the pepper",
     "Harmless until it turns spiky. Then it costs a life, or earns 50 if the cheese hits it."},
    {&BREAD_LOAF_PICTURE, 0, "Corner the loaf",
     "One comes every 1,000 points. Herd it to a side wall for an extra life."},
};

static bool read_levels(const Setup *setup, BreadStage *stage, Problem *problem)
{
    if (setup->level_file.bytes != NULL) {
        stage->is_own_level = true;
        return bread_level_read(setup->level_file, &stage->levels[0], problem);
    }
    stage->first = clamp_int(setup->level, 1, LAYOUT_COUNT) - 1;
    stage->last = setup->one_level || mode_has_stars(setup->mode) ? stage->first : LAYOUT_COUNT - 1;
    for (int level = stage->first; level <= stage->last; level++) {
        if (!bread_level_read(content_find("assets/levels/bread/%02d.ini", level + 1),
                              &stage->levels[level], problem)) {
            return false;
        }
    }
    return true;
}

static const char *music_of(int level)
{
    return level >= FIRST_NIGHT_LEVEL ? "picnic_night" : "picnic";
}

static bool open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    BreadStage *const stage = memory_new(1, sizeof *stage);
    if (!read_levels(setup, stage, problem)) {
        free(stage);
        return false;
    }
    const BreadLevel *const first = &stage->levels[stage->first];
    *opened = (Stage){.data = stage,
                      .state_size = sizeof(Bread),
                      .max_events = LAYOUT_CELLS,
                      .own_seed = first->seed,
                      .music = music_of(stage->first)};
    text_copy(opened->title, sizeof opened->title,
              stage->first == stage->last ? first->name : setup->mode->title);
    return true;
}

static void start(void *state, void *stage, uint32_t seed)
{
    bread_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bread_step(state, stage, input.players[0], events);
}

static Status status(const void *state, const void *stage)
{
    (void)stage;
    const Bread *const game = state;
    Status now = {.outcome = game->outcome, .score = game->score, .music = music_of(game->level)};
    if (now.outcome == OUTCOME_WON) {
        now.stars = min_int(game->lives, MAX_STARS);
        snprintf(now.summary, sizeof now.summary, "%d %s squashed, %d %s kept", game->squashed,
                 game->squashed == 1 ? "tomato" : "tomatoes", game->lives,
                 game->lives == 1 ? "life" : "lives");
    } else if (now.outcome == OUTCOME_LOST) {
        now.headline = "The picnic is over";
        snprintf(now.summary, sizeof now.summary, "Tomatoes: %d squashed, %d left on layout %d",
                 game->squashed, layout_count_tomatoes(&game->layout), game->level + 1);
    }
    return now;
}

static void hash_visitor(Hash *sum, const Visitor *visitor)
{
    hash_int(sum, (int)visitor->mood);
    hash_int(sum, visitor->ticks);
    hash_int(sum, visitor->threshold);
    hash_vec2(sum, visitor->center);
    hash_vec2(sum, visitor->velocity);
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    const Bread *const game = state;
    const Cheese *const cheese = &game->cheese;
    const int counts[] = {
        (int)game->outcome, (int)game->phase,   game->tick,         game->phase_ticks,
        game->level,        game->rally_ticks,  game->score,        game->lives,
        game->squashed,     game->bat.center.x, game->bat.center.y, game->bat.bump_ticks,
        cheese->returns,    cheese->run,        cheese->idle_ticks, cheese->is_toasted};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_bytes(&sum, game->layout.cells, sizeof game->layout.cells);
    hash_float(&sum, game->bat.key_speed);
    hash_vec2(&sum, cheese->center);
    hash_vec2(&sum, cheese->direction);
    hash_float(&sum, cheese->rally_pace);
    hash_float(&sum, cheese->swing_pace);
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        hash_visitor(&sum, &game->tangerines[i]);
    }
    hash_visitor(&sum, &game->pepper);
    hash_visitor(&sum, &game->loaf);
    return sum;
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)stage;
    bread_draw(state, look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bread_draw_panel(state, stage, look, list);
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)stage;
    bread_xray(state, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    (void)stage;
    return bread_bot(state, memory);
}

const Game BREAD_GAME = {
    .id = "bread",
    .title = "Bread and Cheese",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .card = &CARD,
    .blurb = "Bat the cheese at the tomatoes, and try not to wake the tangerines.",
    .tips = TIPS,
    .tip_count = COUNT_OF(TIPS),
    .show_level = 3,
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
