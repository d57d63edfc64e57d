/* Bubbles as a Game. */
#include "games/bubbles/bubbles.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/array.h"
#include "core/memory.h"
#include "draw/panel.h"
#include "games/bubbles/bot.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/rules.h"

static const Picture CARD = {"cards/bubbles", 1, 1, 180, 180};
static const Picture TIP_PICTURES = {"bubbles/tips", 6, 1, 92, 92};
static const char *const CHAPTERS[] = {"Soap and Flannel", "Bath Toys", "Picture Book",
                                       "Deep Water", "Lights Out"};

static const Mode MODES[BUBBLES_MODE_COUNT] = {
    [BUBBLES_PUZZLE] = {"puzzle", "Puzzle", "Fifty boards to clear. Fewer shots earn more stars.",
                        .level_count = 50, .chapters = CHAPTERS,
                        .chapter_count = COUNT_OF(CHAPTERS)},
    [BUBBLES_ENDLESS] = {"endless", "Endless", "New rows keep coming, sooner and in more colours.",
                         .is_shuffled = true},
    [BUBBLES_VERSUS] = {"versus", "Versus", "Two players, side by side. Best of three.",
                        .is_shuffled = true, .is_unscored = true, .is_two_players = true},
    [BUBBLES_DUEL] = {"duel", "Duel", "Best of three against the rival bear.", .is_shuffled = true},
};

static const char *const HINTS[BUBBLES_MODE_COUNT] = {
    [BUBBLES_ENDLESS] = "Aim with {move}, shoot with {action} and swap with {second}.",
    [BUBBLES_VERSUS] = "Bubbles you cut loose go to the other side. Wait too long and the launcher "
                       "fires by itself.",
    [BUBBLES_DUEL] =
        "Bubbles you cut loose go to your rival. Wait too long and the launcher fires by itself.",
};

static const Tip TIPS[] = {
    {&TIP_PICTURES, 0, "Aim and shoot",
     "Aim with {move} and shoot with {action}. Shots bounce off the walls."},
    {&TIP_PICTURES, 1, "Match three",
     "Three or more of a kind pop. The ring shows where your shot will land."},
    {&TIP_PICTURES, 2, "Cut them loose",
     "Bubbles with nothing to hang from fall. Each one doubles the points."},
    {&TIP_PICTURES, 3, "Swap",
     "The next bubble waits in the dish. Swap it in with {second}, for free."},
    {&TIP_PICTURES, 4, "Mind the ceiling",
     "It drops every few shots. One bubble over the line, and you lose."},
    {&TIP_PICTURES, 5, "Play a rival",
     "Bubbles that you drop go to the other side. Wait too long and the launcher fires by itself."},
};

/* Only a puzzle has a level file. The other modes deal their own boards. */
static bool read_level(const Setup *setup, BubblesStage *stage, Problem *problem)
{
    if (stage->mode != BUBBLES_PUZZLE) {
        text_copy(stage->level.name, sizeof stage->level.name, setup->mode->title);
        text_copy(stage->level.hint, sizeof stage->level.hint, HINTS[stage->mode]);
        return true;
    }
    if (setup->level_file.bytes == NULL) {
        stage->chapter = (setup->level - 1) / mode_chapter_length(setup->mode);
    }
    return bubbles_level_read(setup_level_text(setup, "bubbles"), &stage->level, problem);
}

static bool open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    BubblesStage *const stage = memory_new(1, sizeof *stage);
    *stage = (BubblesStage){.mode = (BubblesMode)(setup->mode - MODES), .level = {.seed = 1}};
    if (!read_level(setup, stage, problem)) {
        free(stage);
        return false;
    }
    setup_heading(stage->heading, sizeof stage->heading, setup, "BUBBLES");
    *opened = (Stage){.data = stage,
                      .state_size = sizeof(Bubbles),
                      .max_events = MAX_PLAYERS * BOARD_CELLS,
                      .own_seed = stage->level.seed,
                      .music = bubbles_is_match(stage) ? "bubbles_versus" : "bubbles"};
    text_copy(opened->title, sizeof opened->title, stage->level.name);
    return true;
}

static void start(void *state, void *stage, uint32_t seed)
{
    bubbles_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bubbles_step(state, stage, input, events);
}

static const char *match_headline(const Bubbles *game, BubblesMode mode)
{
    const int lead = game->wells[0].rounds_won - game->wells[1].rounds_won;
    if (lead == 0) {
        return "A draw!";
    }
    if (mode == BUBBLES_DUEL) {
        return lead > 0 ? "You win!" : "Your rival wins";
    }
    return lead > 0 ? "Player 1 wins!" : "Player 2 wins!";
}

static Status status(const void *state, const void *data)
{
    const Bubbles *const game = state;
    const BubblesStage *const stage = data;
    const Well *const well = &game->wells[0];
    Status now = {.outcome = game->outcome, .score = well->score};
    if (now.outcome == OUTCOME_PLAYING) {
        return now;
    }
    if (bubbles_is_match(stage)) {
        now.headline = match_headline(game, stage->mode);
        snprintf(now.summary, sizeof now.summary, "Rounds: %d to %d", well->rounds_won,
                 game->wells[1].rounds_won);
    } else if (now.outcome == OUTCOME_WON) {
        now.stars = bubbles_stars_for(&stage->level, well->shots);
        snprintf(now.summary, sizeof now.summary,
                 "%d %s (%d for three stars). Bonus: %d clear + %d time", well->shots,
                 well->shots == 1 ? "shot" : "shots", stage->level.par[0], CLEAR_POINTS,
                 game->time_bonus);
    } else {
        now.headline = "Over the line!";
        snprintf(now.summary, sizeof now.summary, "%d bubbles cleared, %d left", well->cleared,
                 board_bubbles(&well->board).count);
    }
    return now;
}

/* Leavers and the like are only for show, and are left out. */
static void hash_well(Hash *sum, const Well *well)
{
    const int counts[] = {well->board.drops,
                          well->board.starts_short,
                          well->loaded,
                          well->next,
                          well->dealt,
                          well->turning_ticks,
                          well->trigger_ticks,
                          well->waiting_ticks,
                          well->flying,
                          well->shot.cell.row,
                          well->shot.cell.column,
                          well->shots,
                          well->shots_to_drop,
                          well->rows_added,
                          well->score,
                          well->cleared,
                          well->incoming,
                          well->rounds_won,
                          well->since[SINCE_FIRED],
                          well->since[SINCE_LANDED]};
    hash_ints(sum, counts, COUNT_OF(counts));
    hash_bytes(sum, well->board.colors, sizeof well->board.colors);
    hash_word(sum, well->rng.state);
    hash_float(sum, well->aim_degrees);
    hash_float(sum, well->shot.length);
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    const Bubbles *const game = state;
    const int counts[] = {game->tick,
                          game->round,
                          game->ending_ticks,
                          (int)game->outcome,
                          game->rival.has_plan,
                          game->rival.wait_ticks,
                          game->rival.plans_tried};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_word(&sum, game->rival.rng.state);
    hash_vec2(&sum, game->rival.target);
    for (int i = 0; i < game->well_count; i++) {
        hash_well(&sum, &game->wells[i]);
    }
    return sum;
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
    (void)stage;
    const Bubbles *const game = state;
    return game->ending_ticks > 0 ? (Controls){0} : bubbles_bot(&game->wells[0], memory);
}

const Game BUBBLES_GAME = {
    .id = "bubbles",
    .title = "Bubbles",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = BUBBLES_MODE_COUNT,
    .card = &CARD,
    .blurb = "Bounce bubbles off the walls, match three, and bring the rest tumbling down.",
    .tips = TIPS,
    .tip_count = COUNT_OF(TIPS),
    .show_level = 8,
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
