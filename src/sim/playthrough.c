#include "sim/playthrough.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static bool open_stage(Playthrough *run, Problem *problem)
{
    const Game *const game = run->game;
    if (!game->open(&run->recording.setup, &run->stage, problem)) {
        return false;
    }
    if (run->stage.state_size == 0) {
        return problem_set(problem, 0, "the game '%s' opens a stage with no .state_size", game->id);
    }
    return run->stage.data == NULL || game->close != NULL ||
           problem_set(problem, 0, "the game '%s' has no .close for its stage's data", game->id);
}

bool playthrough_open(Playthrough *run, const Game *game, Setup setup, Problem *problem)
{
    if (!game_check(game, problem)) {
        return false;
    }
    assert((game->level_format == NULL || setup.levels.count > 0) && "use playthrough_load");
    *run = (Playthrough){.game = game, .recording = replay_begin(game, setup_with_defaults(setup))};
    if (!open_stage(run, problem)) {
        playthrough_close(run);
        return false;
    }
    if (!setup.has_seed) {
        const LevelHead *const first = setup.levels.count > 0 ? levels_at(&setup.levels, 0) : NULL;
        run->recording.setup.seed = first != NULL ? first->seed : run->stage.own_seed;
        run->recording.setup.has_seed = true;
    }
    const int max_events = run->stage.max_events;
    run->state = memory_new(1, run->stage.state_size);
    run->events = (Events){memory_new((size_t)max_events, sizeof(Event)), 0, max_events};
    playthrough_restart(run);
    return true;
}

bool playthrough_rebuild(Playthrough *run, const Replay *replay, Problem *problem)
{
    if (!playthrough_open(run, replay->game, replay->setup, problem)) {
        return false;
    }
    while (run->tick < replay->ticks) {
        playthrough_step(run, replay_input(replay, run->tick + 1));
        if (!playthrough_agrees_with(run, replay)) {
            problem_set(problem, 0, "the replay diverges at tick %d", run->tick);
            playthrough_close(run);
            return false;
        }
    }
    return true;
}

void playthrough_close(Playthrough *run)
{
    if (run->stage.data != NULL && run->game->close != NULL) {
        run->game->close(run->stage.data);
    }
    free(run->state);
    free(run->start);
    free(run->events.items);
    replay_free(&run->recording);
    *run = (Playthrough){0};
}

void playthrough_go_to_start(Playthrough *run)
{
    if (run->start != NULL) {
        memcpy(run->state, run->start, run->stage.state_size);
    } else {
        memset(run->state, 0, run->stage.state_size);
        run->game->start(run->state, run->stage.data, run->recording.setup.seed);
    }
    run->tick = 0;
    run->events.count = 0;
}

void playthrough_restart(Playthrough *run)
{
    playthrough_go_to_start(run);
    replay_cut(&run->recording, 0);
}

void playthrough_keep_start(Playthrough *run)
{
    assert(run->tick == 0 && run->start == NULL);
    run->start = memory_new(1, run->stage.state_size);
    memcpy(run->start, run->state, run->stage.state_size);
}

static void record_tick(Playthrough *run, Input input)
{
    Replay *const recording = &run->recording;
    replay_add_input(recording, run->tick, input);
    recording->ticks = run->tick;
    if (run->tick % TICKS_PER_SECOND == 0) {
        replay_add_checkpoint(recording, (Checkpoint){run->tick, playthrough_sample_hash(run)});
    }
}

static void run_tick(Playthrough *run, Input input)
{
    run->events.count = 0;
    if (playthrough_status(run).outcome == OUTCOME_PLAYING) {
        run->game->step(run->state, run->stage.data, input, &run->events);
    }
    run->tick++;
}

void playthrough_step(Playthrough *run, Input input)
{
    replay_cut(&run->recording, run->tick);
    run_tick(run, input);
    if (run->tick <= MAX_REPLAY_TICKS) {
        record_tick(run, input);
    }
}

bool playthrough_can_redo(const Playthrough *run)
{
    return run->tick < run->recording.ticks;
}

void playthrough_redo(Playthrough *run)
{
    run_tick(run, replay_input(&run->recording, run->tick + 1));
}

Input playthrough_bot_input(Playthrough *run, Bot *bot)
{
    assert(bot->seat < run->recording.setup.players && "this game has no such seat");
    Input input = {0};
    if (bot->kind != BOT_IDLE && run->game->bot != NULL) {
        input.players[bot->seat] = run->game->bot(run->state, run->stage.data, bot);
    }
    return input;
}

Input playthrough_bots_input(Playthrough *run, Bot bots[MAX_PLAYERS])
{
    Input input = {0};
    for (int seat = 0; seat < run->recording.setup.players; seat++) {
        input.players[seat] = playthrough_bot_input(run, &bots[seat]).players[seat];
    }
    return input;
}

Status playthrough_status(const Playthrough *run)
{
    return run->game->status(run->state, run->stage.data);
}

Hash playthrough_hash(const Playthrough *run)
{
    return run->game->hash(run->state, run->stage.data);
}

Hash playthrough_sample_hash(const Playthrough *run)
{
    const Game *const game = run->game;
    return game->sample_hash != NULL ? game->sample_hash(run->state, run->stage.data)
                                     : playthrough_hash(run);
}

bool playthrough_has_hash(const Playthrough *run, Hash hash)
{
    return hash == playthrough_sample_hash(run) || hash == playthrough_hash(run);
}

View playthrough_view(const Playthrough *run, float blend)
{
    if (run->game->view == NULL) {
        return view_whole_canvas();
    }
    return run->game->view(run->state, run->stage.data, blend);
}

bool playthrough_agrees_with(const Playthrough *run, const Replay *replay)
{
    const Checkpoint *const recorded = replay_checkpoint(replay, run->tick);
    return recorded == NULL || playthrough_has_hash(run, recorded->hash);
}
