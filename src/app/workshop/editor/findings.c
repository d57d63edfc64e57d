#include "app/workshop/editor/findings.h"

#include <stdio.h>

#include "core/tick_clock.h"

/* By how many of its tries in a hundred the skilled bot wins. */
static const struct {
    int least_wins;
    const char *name;
} GRADES[] = {{90, "Easy"}, {65, "A fair test"}, {35, "Hard"}, {1, "Very hard"}, {0, "Unbeaten"}};

/* The game's own levels allow as many lucky wins. */
static const int MOST_LUCKY_WINS_IN_A_HUNDRED = 15;

static const char *grade_of(int wins, int tries)
{
    int row = 0;
    while (100 * wins < GRADES[row].least_wins * tries) {
        row++;
    }
    return GRADES[row].name;
}

static Finding skilled_finding(const Trial *trial, const Verdict *verdict)
{
    const int tries = trial->plan.tries;
    int ticks = 0;
    int given_up = 0;
    for (int i = 0; i < tries; i++) {
        ticks += trial->attempts[i].is_won ? trial->attempts[i].ticks : 0;
        given_up += trial->attempts[i].ticks >= trial->plan.most_ticks;
    }
    Finding finding = {.is_worrying = verdict->wins == 0};
    if (verdict->wins > 0) {
        const int seconds = max_int(ticks / verdict->wins / TICKS_PER_SECOND, 1);
        snprintf(finding.text, sizeof finding.text,
                 "The bot won %d of %d tries. A win took about %d second%s.", verdict->wins, tries,
                 seconds, seconds == 1 ? "" : "s");
    } else if (given_up > 0) {
        snprintf(finding.text, sizeof finding.text,
                 "The bot never won. It gave up %d of %d tries after %d minutes.", given_up, tries,
                 trial->plan.most_ticks / TICKS_PER_SECOND / 60);
    } else {
        snprintf(finding.text, sizeof finding.text,
                 "The bot never won in %d tries. A person still might: play it and see.", tries);
    }
    return finding;
}

static Finding blind_finding(int wins, int tries)
{
    Finding finding = {.is_worrying = 100 * wins > MOST_LUCKY_WINS_IN_A_HUNDRED * tries};
    const char *const luck = finding.is_worrying ? "Luck can be enough" : "Luck is seldom enough";
    if (wins == 0) {
        snprintf(finding.text, sizeof finding.text, "Mashing buttons lost all %d tries.", tries);
    } else {
        snprintf(finding.text, sizeof finding.text, "%s: mashing buttons won %d of %d tries.",
                 2 * wins >= tries ? "It needs little skill" : luck, wins, tries);
    }
    return finding;
}

Findings findings_of(const Trial *trial)
{
    const Verdict verdict = trial_verdict(trial);
    return (Findings){.headline = verdict.is_won_idle ? "It wins itself"
                                                      : grade_of(verdict.wins, trial->plan.tries),
                      .skilled = skilled_finding(trial, &verdict),
                      .blind = blind_finding(verdict.blind_wins, trial->plan.routines),
                      .idle = verdict.is_won_idle
                                  ? (Finding){"It can be won without touching anything.", true}
                                  : (Finding){"Doing nothing does not win it.", false}};
}
