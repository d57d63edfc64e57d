#include "sim/trial.h"

#include <assert.h>
#include <stdlib.h>

/* For each star, how many in a hundred of the skilled bot's games fall short of it. */
static const int SHORT_OF_STAR[MAX_STARS] = {10, 40, 75};

static const Yardstick SCORE_ALONE = {.mark_name = "score"};

static const Yardstick *yardstick_of(const Playthrough *run)
{
    return run->game->yardstick != NULL ? run->game->yardstick : &SCORE_ALONE;
}

const Habit *trial_habit(const Yardstick *yardstick, int routine)
{
    assert(yardstick->habit_count > 0 && "this game is never played blind");
    return &yardstick->habits[routine % yardstick->habit_count];
}

Routine trial_routine(const Yardstick *yardstick, int draw, int routine)
{
    return routine_of_habit(trial_habit(yardstick, routine), routine / yardstick->habit_count,
                            (uint32_t)draw * MAX_TRIAL_ROUTINES + (uint32_t)routine);
}

void trial_seat_bots(Bot bots[MAX_PLAYERS], uint32_t try_number)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        bots[seat] = bot_in_seat(BOT_SKILLED, try_number, seat);
    }
}

static bool goes_on(const Playthrough *run, int most_ticks)
{
    return run->tick < most_ticks && playthrough_status(run).outcome == OUTCOME_PLAYING;
}

Status trial_play_skilled(Playthrough *run, uint32_t try_number, int most_ticks)
{
    Bot bots[MAX_PLAYERS];
    trial_seat_bots(bots, try_number);
    playthrough_restart(run);
    while (goes_on(run, most_ticks)) {
        playthrough_step(run, playthrough_bots_input(run, bots));
    }
    return playthrough_status(run);
}

static int game_count(const Trial *trial)
{
    return trial->plan.tries + trial->plan.routines + 1;
}

static bool is_routines_turn(const Trial *trial)
{
    const int routine = trial->played - trial->plan.tries;
    return routine >= 0 && routine < trial->plan.routines;
}

static void begin_game(Trial *trial)
{
    playthrough_restart(trial->run);
    trial_seat_bots(trial->bots, (uint32_t)trial->played + 1);
    if (is_routines_turn(trial)) {
        trial->routine = trial_routine(yardstick_of(trial->run), trial->plan.draw,
                                       trial->played - trial->plan.tries);
    }
}

void trial_begin(Trial *trial, Playthrough *run, TrialPlan plan)
{
    assert(plan.tries <= MAX_TRIAL_TRIES && plan.routines <= MAX_TRIAL_ROUTINES);
    trial->run = run;
    trial->plan = plan;
    trial->plan.routines = yardstick_of(run)->habit_count > 0 ? plan.routines : 0;
    trial->played = 0;
    begin_game(trial);
}

static Input next_input(Trial *trial)
{
    if (trial->played < trial->plan.tries) {
        return playthrough_bots_input(trial->run, trial->bots);
    }
    Input input = {0};
    for (int seat = 0; is_routines_turn(trial) && seat < trial->run->recording.setup.players;
         seat++) {
        input.players[seat] = routine_controls(&trial->routine, trial->run->tick);
    }
    return input;
}

static Attempt attempt_of(const Playthrough *run)
{
    const Status status = playthrough_status(run);
    const Yardstick *const yardstick = yardstick_of(run);
    return (Attempt){.is_won = status.outcome == OUTCOME_WON || status.stars > 0,
                     .stars = status.stars,
                     .score = status.score,
                     .mark = yardstick->mark != NULL ? yardstick->mark(run->state) : status.score,
                     .ticks = run->tick};
}

bool trial_advance(Trial *trial, int ticks)
{
    for (int i = 0; i < ticks && trial->played < game_count(trial); i++) {
        playthrough_step(trial->run, next_input(trial));
        if (!goes_on(trial->run, trial->plan.most_ticks)) {
            trial->attempts[trial->played++] = attempt_of(trial->run);
            begin_game(trial);
        }
    }
    return trial->played == game_count(trial);
}

float trial_progress(const Trial *trial)
{
    return (float)trial->played / (float)game_count(trial);
}

Attempt trial_routine_attempt(const Trial *trial, int routine)
{
    assert(trial->played == game_count(trial) && routine < trial->plan.routines);
    return trial->attempts[trial->plan.tries + routine];
}

/* Turns a mark into a number that is higher the better the mark is, and back again. */
static int merit(const Yardstick *yardstick, int mark)
{
    return yardstick->is_less_better ? -mark : mark;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Where the mark decides the win, lost games count too, or the present stars would steer the
 * proposal. */
static void propose_marks(const Trial *trial, Verdict *verdict)
{
    const Yardstick *const yardstick = yardstick_of(trial->run);
    int merits[MAX_TRIAL_TRIES];
    int count = 0;
    for (int i = 0; i < trial->plan.tries; i++) {
        if (trial->attempts[i].is_won || yardstick->is_won_by_mark) {
            merits[count++] = merit(yardstick, trial->attempts[i].mark);
        }
    }
    if (count == 0) {
        return;
    }
    qsort(merits, (size_t)count, sizeof *merits, compare_ints);
    for (int star = 0; star < MAX_STARS; star++) {
        verdict->marks[star] = merit(yardstick, merits[count * SHORT_OF_STAR[star] / 100]);
    }
    verdict->best_mark = merit(yardstick, merits[count - 1]);
}

static void judge_skilled(const Trial *trial, Verdict *verdict)
{
    const Yardstick *const yardstick = yardstick_of(trial->run);
    int64_t score = 0;
    int64_t ticks = 0;
    int best = INT32_MIN;
    for (int i = 0; i < trial->plan.tries; i++) {
        const Attempt attempt = trial->attempts[i];
        verdict->wins += attempt.is_won;
        verdict->perfect_wins += attempt.stars == MAX_STARS;
        score += attempt.score;
        ticks += attempt.ticks;
        if (attempt.is_won && merit(yardstick, attempt.mark) > best) {
            best = merit(yardstick, attempt.mark);
            verdict->best_try = (uint32_t)i + 1;
        }
    }
    verdict->mean_score = (int)(score / max_int(trial->plan.tries, 1));
    verdict->mean_ticks = (int)(ticks / max_int(trial->plan.tries, 1));
}

/* Where less is better, a quick loss would look best, so only wins count. */
static void judge_blind(const Trial *trial, Verdict *verdict)
{
    const Yardstick *const yardstick = yardstick_of(trial->run);
    int best = INT32_MIN;
    for (int i = 0; i < trial->plan.routines; i++) {
        const Attempt attempt = trial_routine_attempt(trial, i);
        verdict->blind_wins += attempt.is_won;
        if ((attempt.is_won || !yardstick->is_less_better) &&
            merit(yardstick, attempt.mark) > best) {
            best = merit(yardstick, attempt.mark);
            verdict->best_blind_mark = attempt.mark;
        }
    }
    verdict->is_won_idle = trial->attempts[game_count(trial) - 1].is_won;
}

Verdict trial_verdict(const Trial *trial)
{
    assert(trial->played == game_count(trial) && "the trial is not over");
    Verdict verdict = {0};
    judge_skilled(trial, &verdict);
    judge_blind(trial, &verdict);
    propose_marks(trial, &verdict);
    return verdict;
}
