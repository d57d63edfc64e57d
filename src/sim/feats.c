#include "sim/feats.h"

#include <string.h>

static const int RERUN_TICKS_PER_TICK = 60;

static bool is_open_to(const Trophy *trophy, const Mode *mode, Status status)
{
    if (trophy->feat.mode != NULL) {
        return strcmp(trophy->feat.mode, mode->id) == 0;
    }
    return !trophy_is_for_haul(trophy) && !mode->is_unscored && !status.is_match;
}

static bool any_is_open_to(Trophies trophies, const Mode *mode, Status status)
{
    for (int i = 0; i < trophies.count; i++) {
        if (is_open_to(&trophies.items[i], mode, status)) {
            return true;
        }
    }
    return false;
}

static bool stands_as_asked(const Feat *feat, const Setup *setup, Status status)
{
    const bool is_won = status.outcome == OUTCOME_WON && (!status.is_match || status.winner == 1);
    return (is_won || !feat->is_won) && status.stars >= feat->stars &&
           setup->players >= feat->players && (feat->level == 0 || setup->level == feat->level);
}

void feat_sheet_mark(FeatSheet *sheet, Trophies trophies, const Setup *setup, const Events *events,
                     Status status)
{
    for (int i = 0; i < trophies.count; i++) {
        const Feat *const feat = &trophies.items[i].feat;
        if (!sheet->is_done[i] && is_open_to(&trophies.items[i], setup->mode, status)) {
            tally_events(&sheet->tallies[i], feat, events);
            sheet->is_done[i] =
                tally_is_enough(sheet->tallies[i], feat) && stands_as_asked(feat, setup, status);
        }
    }
}

static void mark_latest_tick(Feats *feats, const Playthrough *run, Trophies shared)
{
    const Setup *const setup = &run->recording.setup;
    const Status status = playthrough_status(run);
    feat_sheet_mark(&feats->own, game_trophies(run->game), setup, &run->events, status);
    feat_sheet_mark(&feats->shared, shared, setup, &run->events, status);
    feats->tick = run->tick;
}

static void close_rerun(Feats *feats)
{
    playthrough_close(&feats->rerun);
    feats->rerun = (Playthrough){0};
}

/* A game that is over has no more ticks to spread the work over. */
static void catch_up(Feats *feats, const Playthrough *run, Trophies shared)
{
    Playthrough *const rerun = &feats->rerun;
    Problem unused;
    if (rerun->game == NULL) {
        *feats = (Feats){0};
        if (!playthrough_open(rerun, run->game, run->recording.setup, &unused)) {
            *rerun = (Playthrough){0};
            return;
        }
    }
    const bool is_over = playthrough_status(run).outcome != OUTCOME_PLAYING;
    const int goal = is_over ? run->tick : min_int(run->tick, rerun->tick + RERUN_TICKS_PER_TICK);
    while (rerun->tick < goal) {
        playthrough_step(rerun, replay_input(&run->recording, rerun->tick + 1));
        mark_latest_tick(feats, rerun, shared);
    }
    if (rerun->tick == run->tick) {
        close_rerun(feats);
    }
}

void feats_follow(Feats *feats, const Playthrough *run, Trophies shared)
{
    const Mode *const mode = run->recording.setup.mode;
    const Status status = playthrough_status(run);
    if (feats->tick == run->tick || !(any_is_open_to(game_trophies(run->game), mode, status) ||
                                      any_is_open_to(shared, mode, status))) {
        return;
    }
    if (feats->tick + 1 == run->tick && feats->rerun.game == NULL) {
        mark_latest_tick(feats, run, shared);
    } else {
        catch_up(feats, run, shared);
    }
}

void feats_clear(Feats *feats)
{
    close_rerun(feats);
    *feats = (Feats){0};
}
