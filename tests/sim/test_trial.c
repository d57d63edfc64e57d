#include "sim/trial.h"

#include <string.h>

#include "formats/load.h"
#include "support/check.h"

/* A game of ten ticks, scored by where the pointer ends up, and won from 100 on. The skilled bot
 * points at 50, 100, 150 and so on, further at each try. */
enum {
    GAME_TICKS = 10,
    WINNING_X = 100,
};

typedef struct {
    int tick, x;
} Pointing;

static bool open_stage(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)setup;
    (void)problem;
    *stage = (Stage){.state_size = sizeof(Pointing), .max_events = 1};
    return true;
}

static void start(void *state, void *stage, uint32_t seed)
{
    (void)state;
    (void)stage;
    (void)seed;
}

static void step(void *state, void *stage, Input input, Events *events)
{
    (void)stage;
    (void)events;
    Pointing *const game = state;
    *game = (Pointing){game->tick + 1, input.players[0].pointer.x};
}

static Status status(const void *state, const void *stage)
{
    (void)stage;
    const Pointing *const game = state;
    const Outcome ending = game->x >= WINNING_X ? OUTCOME_WON : OUTCOME_LOST;
    return (Status){.outcome = game->tick < GAME_TICKS ? OUTCOME_PLAYING : ending,
                    .score = game->x};
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    return (Hash)((const Pointing *)state)->x;
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)state;
    (void)stage;
    (void)look;
    (void)list;
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)state;
    (void)stage;
    (void)shapes;
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    (void)state;
    (void)stage;
    for (uint32_t try_number = 1;; try_number++) {
        const Bot fresh = bot_make(BOT_SKILLED, try_number);
        if (memcmp(&fresh.rng, &memory->rng, sizeof fresh.rng) == 0) {
            return (Controls){.pointing = true, .pointer = {50 * (int)try_number, 0}};
        }
    }
}

/* Its three routines stand at 0, 80 and 160. */
static const Habit STAND = {"stand", {0, 0, 161, 1}, .spot_count = 3, .hold_ticks = {1, 1}};

static Verdict verdict_by(Yardstick yardstick, int ticks_at_a_time)
{
    static const Mode mode = {.id = "play", .title = "Play", .blurb = "Point."};
    static Trial trial;
    yardstick.habits = &STAND;
    yardstick.habit_count = 1;
    const Game game = {"pointing",
                       "Pointing",
                       1,
                       &mode,
                       1,
                       .open = open_stage,
                       .start = start,
                       .step = step,
                       .status = status,
                       .hash = hash,
                       .draw = draw,
                       .xray = xray,
                       .bot = bot,
                       .yardstick = &yardstick};
    Playthrough run;
    Problem problem;
    assert_true(playthrough_load(&run, &game, (Setup){.mode = &mode}, &problem));
    trial_begin(&trial, &run, (TrialPlan){.tries = 5, .routines = 3, .most_ticks = 100});
    int calls = 1;
    for (; !trial_advance(&trial, ticks_at_a_time); calls++) {
        assert_true(trial_progress(&trial) < 1.0f);
    }
    assert_int_equal(calls, (9 * GAME_TICKS + ticks_at_a_time - 1) / ticks_at_a_time);
    const Verdict verdict = trial_verdict(&trial);
    assert_int_equal(trial_play_skilled(&run, verdict.best_try, 100).score, verdict.best_mark);
    playthrough_close(&run);
    return verdict;
}

static void a_trial_counts_the_same_however_it_is_cut_up(void **state)
{
    (void)state;
    static const int cuts[] = {1, 7, 1000};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        const Verdict verdict = verdict_by((Yardstick){0}, cuts[i]);
        assert_int_equal(verdict.wins, 4);
        assert_int_equal(verdict.mean_score, 150);
        assert_int_equal(verdict.mean_ticks, GAME_TICKS);
        assert_int_equal(verdict.blind_wins, 1);
        assert_in_range(verdict.best_blind_mark, 160, 161);
        assert_false(verdict.is_won_idle);
    }
}

static void stars_are_proposed_from_the_skilled_bots_marks(void **state)
{
    (void)state;
    static const struct {
        Yardstick yardstick;
        int marks[MAX_STARS];
    } cases[] = {{{0}, {100, 150, 250}},
                 {{.is_less_better = true}, {250, 200, 100}},
                 {{.is_won_by_mark = true}, {50, 150, 200}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Verdict verdict = verdict_by(cases[i].yardstick, 1000);
        assert_memory_equal(verdict.marks, cases[i].marks, sizeof verdict.marks);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trial_counts_the_same_however_it_is_cut_up),
        cmocka_unit_test(stars_are_proposed_from_the_skilled_bots_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
