/* Bubbles as a Game. */
#include "games/bubbles/bubbles.h"

#include <stdlib.h>

#include "core/array.h"
#include "games/bubbles/bot.h"
#include "games/bubbles/chapters.h"
#include "games/bubbles/daily.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/draw_panel.h"
#include "games/bubbles/hash.h"
#include "games/bubbles/importer.h"
#include "games/bubbles/kit.h"
#include "games/bubbles/level_format.h"
#include "games/bubbles/rival.h"
#include "games/bubbles/rules.h"
#include "games/bubbles/tips.h"
#include "games/bubbles/touch.h"
#include "games/bubbles/trophies.h"
#include "games/bubbles/xray.h"
#include "sim/trial.h"

static const Picture CARD = {"cards/bubbles", 1, 1, 180, 180};

static const Chapter LADDER = {"The Ladder", .first = 1, .last = RIVAL_COUNT - RIVAL_DILLY,
                               .faces = &RIVAL_PICTURES[RIVAL_DILLY]};

static const Mode MODES[] = {
    {"puzzle", "Puzzle", "A hundred boards to clear. Fewer shots earn more stars.",
     .pack = "bubbles/puzzle", .edition = 1, .level_count = PUZZLE_COUNT,
     .chapters = BUBBLES_CHAPTERS, .chapter_count = PUZZLE_CHAPTERS, .ending = &BUBBLES_ENDING,
     .tip_count = PUZZLE_TIP_COUNT},
    {"endless", "Endless", "New rows keep coming, sooner and in more colours.",
     .pack = "bubbles/endless", .tips = BUBBLES_ENDLESS_TIPS, .tip_count = ENDLESS_TIP_COUNT,
     .edition = 1, .is_shuffled = true},
    {"versus", "Versus", "Two players, side by side. Best of three.", .pack = "bubbles/versus",
     .tips = BUBBLES_VERSUS_TIPS, .tip_count = MATCH_TIP_COUNT, .is_shuffled = true,
     .is_unscored = true, .is_two_players = true},
    {"duel", "Duel", "Best of three against the rival bear.", .pack = "bubbles/duel",
     .tips = BUBBLES_RIVAL_TIPS, .tip_count = MATCH_TIP_COUNT, .edition = 1, .is_shuffled = true},
    {"ladder", "Ladder", "Five rivals, each better than the last.", .pack = "bubbles/ladder",
     .tips = BUBBLES_RIVAL_TIPS, .tip_count = MATCH_TIP_COUNT,
     .level_count = RIVAL_COUNT - RIVAL_DILLY, .chapters = &LADDER, .chapter_count = 1,
     .is_shuffled = true},
    {"daily", "Daily", "One board a day, the same for everyone.", .make_levels = bubbles_make_daily,
     .head_on = bubbles_daily_head, .is_daily = true, .tip_count = DAILY_TIP_COUNT},
};

static void start(void *state, void *stage, uint32_t seed)
{
    bubbles_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bubbles_step(state, stage, input, events);
}

static Status status(const void *state, const void *stage)
{
    return bubbles_status(state, stage);
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    return bubbles_hash(state);
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bubbles_draw(state, stage, look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bubbles_draw_panel(state, stage, look, list);
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)stage;
    bubbles_xray(state, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    const Guide guide = (Guide)((const BubblesStage *)stage)->level->guide;
    const Bubbles *const game = state;
    const bool has_turn = game->ending_ticks == 0 && memory->seat < game->well_count;
    return has_turn ? bubbles_bot(&game->wells[memory->seat], guide, memory) : (Controls){0};
}

static int shots(const void *state)
{
    return ((const Bubbles *)state)->wells[0].shots;
}

/* Pointing along a line just over the launcher covers every aim. */
static const Habit HABITS[] = {
    {"one aim",
     {440, LAUNCHER_Y - 120, 400, 1},
     .spot_count = 9,
     .hold_ticks = {1, 5},
     .rest_ticks = {10, 40}},
    {"off the walls",
     {240, LAUNCHER_Y - 80, 800, 1},
     .spot_count = 8,
     .hold_ticks = {1, 5},
     .rest_ticks = {10, 40}},
    {"spray",
     {340, LAUNCHER_Y - 120, 600, 1},
     .hold_ticks = {1, 5},
     .rest_ticks = {10, 40},
     .sway_width = {60, 600},
     .sway_ticks = {50, 600}},
    {"anywhere", {340, WELL_TOP, 600, LAUNCHER_Y - WELL_TOP}, .is_wild = true},
};

static const Yardstick YARDSTICK = {HABITS, COUNT_OF(HABITS), "shots", shots,
                                    .is_less_better = true};

const Game BUBBLES_GAME = {
    .id = "bubbles",
    .title = "Bubbles",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .level_format = &BUBBLES_LEVEL_FORMAT,
    .kit = &BUBBLES_KIT,
    .touch = &BUBBLES_TOUCH,
    .importer = &BUBBLES_IMPORTER,
    .card = &CARD,
    .blurb = "Bounce bubbles off the walls, match three, and bring the rest tumbling down.",
    .move_verb = "Aim",
    .action_verb = "Shoot",
    .second_verb = "Swap",
    .tips = BUBBLES_TIPS,
    .tip_count = BUBBLES_TIP_COUNT,
    .star_tip = &BUBBLES_STAR_TIP,
    .trophies = &BUBBLES_TROPHIES,
    .show_level = 8,
    .open = bubbles_open,
    .close = free,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .draw = draw,
    .draw_panel = draw_panel,
    .xray = xray,
    .bot = bot,
    .yardstick = &YARDSTICK,
};
