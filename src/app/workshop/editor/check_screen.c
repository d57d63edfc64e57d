/* Has bots play the level on the desk, says how they fared, and proposes its stars.
 *
 * The trial runs in whatever time each frame can spare. Meanwhile a picture shows one of its games
 * at a person's pace. Neither is the player's game, so neither leaves a record. */
#include <stdlib.h>
#include <string.h>

#include "app/screens/page.h"
#include "app/workshop/editor/check.h"

static const TrialPlan PLAN = {
    .tries = 12, .routines = 12, .most_ticks = 4 * 60 * TICKS_PER_SECOND};
static const int TICKS_BETWEEN_SHOWINGS = 90;
static const Box TAKE_BUTTON = {874, 582, 280, 50};

static void show_try(Check *check, uint32_t try_number)
{
    check->shown_try = try_number;
    play_restart(&check->show);
    trial_seat_bots(check->show.seats.bots, try_number);
}

static void close_check(void *state)
{
    Check *const check = state;
    playthrough_close(&check->run);
    play_close(&check->show);
}

static void begin(App *app)
{
    Check *const check = app_state(app);
    const Draft *const draft = &app->desk.draft;
    const Game *const game = draft->game;
    const Setup setup = {.mode = game_mapped_mode(game),
                         .level = 1,
                         .one_level = true,
                         .levels = {draft->level, game->level_format->size, .count = 1},
                         .pack = OWN_LEVEL};
    close_check(check);
    memset(check, 0, sizeof *check);
    Problem problem = draft->flaw.problem;
    if (!draft->is_playable ||
        !play_open(&check->show, play_order_for_bots(game, setup, BOT_SKILLED), &problem) ||
        !playthrough_open(&check->run, game, setup, &problem)) {
        banner_show(&app->banner, problem.cause, true);
        return;
    }
    playthrough_keep_start(&check->run);
    playthrough_keep_start(&check->show.run);
    check->has_begun = true;
    trial_begin(&check->trial, &check->run, PLAN);
    show_try(check, 1);
}

static bool would_change(const Draft *draft, const Verdict *verdict)
{
    const size_t size = draft->game->level_format->size;
    void *const level = draft_copy_level(draft);
    draft->game->kit->take_stars(level, verdict);
    const bool differs = memcmp(level, draft->level, size) != 0;
    free(level);
    return differs;
}

/* A match gives its stars in another way. So does a level that no marks would change. */
static bool goes_by_marks(const Check *check, const Draft *draft)
{
    const Verdict lowest = {.marks = {1, 1, 1}};
    return draft->game->kit->take_stars != NULL && !playthrough_status(&check->run).is_match &&
           (would_change(draft, &check->verdict) || would_change(draft, &lowest));
}

/* A bot that always does as well would give two stars one mark, so the lower is eased. Returns
 * false if that leaves the first star nothing to ask for, as in a level of two bears. */
static bool spread_marks(int marks[MAX_STARS], const Yardstick *yardstick)
{
    for (int star = MAX_STARS - 2; star >= 0; star--) {
        const int above = marks[star + 1];
        marks[star] = yardstick->is_less_better ? max_int(marks[star], above + 1)
                                                : min_int(marks[star], above - 1);
    }
    return marks[0] > 0 && marks[MAX_STARS - 1] > 0;
}

static void conclude(App *app)
{
    Check *const check = app_state(app);
    const Draft *const draft = &app->desk.draft;
    check->is_over = true;
    check->verdict = trial_verdict(&check->trial);
    const bool has_marks = spread_marks(check->verdict.marks, draft->game->yardstick);
    check->findings = findings_of(&check->trial);
    check->has_proposal = has_marks && goes_by_marks(check, draft);
    check->is_proposal_new = check->has_proposal && would_change(draft, &check->verdict);
    if (check->verdict.best_try > 1) {
        show_try(check, check->verdict.best_try);
    }
    app_sound(app, check->verdict.wins > 0 ? "star" : "oops");
    app_refresh_menu(app);
}

static bool work(App *app)
{
    Check *const check = app_state(app);
    if (!check->has_begun || check->is_over) {
        return false;
    }
    if (trial_advance(&check->trial, 1)) {
        conclude(app);
    }
    return true;
}

static void tick(App *app)
{
    Check *const check = app_state(app);
    if (!check->has_begun) {
        app_go_back(app, 0);
        return;
    }
    Sounds unheard = {0};
    check->over_ticks += check->is_over;
    play_tick(&check->show, (Input){0}, &unheard);
    if (check->show.over_ticks > TICKS_BETWEEN_SHOWINGS ||
        check->show.run.tick >= PLAN.most_ticks) {
        show_try(check, check->shown_try);
    }
}

/* The stars may decide what a win is, so the bots play again. */
static void take_stars(App *app, int unused)
{
    (void)unused;
    const Check *const check = app_state(app);
    Draft *const draft = &app->desk.draft;
    draft->game->kit->take_stars(draft->level, &check->verdict);
    draft_settle(draft);
    draft_commit(draft);
    banner_note(&app->banner, "The level has its new stars.", false);
    begin(app);
}

static void list_items(const App *app, Menu *menu)
{
    const Check *const check = app_state(app);
    page_add_back(menu, PAGE);
    if (check->is_proposal_new) {
        menu_add(menu, TAKE_BUTTON, "Take these stars", take_stars, 0);
    }
}

const Screen CHECK_SCREEN = {.name = "check",
                             .state_size = sizeof(Check),
                             .open = begin,
                             .close = close_check,
                             .list_items = list_items,
                             .back = app_go_back,
                             .tick = tick,
                             .work = work,
                             .draw = check_draw};
