#include "app/play.h"

#include "app/catalog.h"

bool play_order_from_replay(Text file, PlayOrder *order, Problem *problem)
{
    Replay replay;
    if (!replay_read(file, catalog_find, &replay, problem)) {
        return false;
    }
    *order = (PlayOrder){
        .game = replay.game, .setup = replay.setup, .pilot = PILOT_REPLAY, .replay = replay};
    return true;
}

bool play_open(Play *play, PlayOrder order, Problem *problem)
{
    Playthrough run;
    if (!playthrough_open(&run, order.game, order.setup, problem)) {
        replay_free(&order.replay);
        return false;
    }
    play_close(play);
    play->run = run;
    play->pilot = order.pilot;
    play->replay = order.replay;
    play->bot = bot_make(order.bot, run.recording.setup.seed);
    return true;
}

void play_close(Play *play)
{
    playthrough_close(&play->run);
    replay_free(&play->replay);
    *play = (Play){0};
}

void play_restart(Play *play)
{
    playthrough_restart(&play->run);
    play->effects = (Effects){0};
    play->bot = bot_make(play->bot.kind, play->run.recording.setup.seed);
    play->over_ticks = 0;
}

bool play_is_over(const Play *play)
{
    if (play->pilot == PILOT_REPLAY) {
        return play->run.tick >= play->replay.ticks;
    }
    return playthrough_status(&play->run).outcome != OUTCOME_PLAYING;
}

static Input pilot_input(Play *play, Input player_input)
{
    switch (play->pilot) {
    case PILOT_BOT:
        return playthrough_bot_input(&play->run, &play->bot);
    case PILOT_REPLAY:
        return replay_input(&play->replay, play->run.tick + 1);
    default:
        return player_input;
    }
}

void play_tick(Play *play, Input input, Sounds *sounds)
{
    effects_tick(&play->effects);
    if (play_is_over(play)) {
        play->over_ticks++;
        return;
    }
    playthrough_step(&play->run, pilot_input(play, input));
    effects_start(&play->effects, &play->run.events, playthrough_view(&play->run, 1.0f), sounds);
    if (play->diverged_tick == 0 && !playthrough_agrees_with(&play->run, &play->replay)) {
        play->diverged_tick = play->run.tick;
    }
}

/* A game that has stopped has no next tick to move towards. */
static Look game_look(const Play *play, Look look)
{
    look.watching = play->pilot != PILOT_PLAYER;
    look.blend = play->over_ticks > 0 ? 1.0f : look.blend;
    return look;
}

void play_draw_scene(const Play *play, Look look, bool shake, DrawList *list)
{
    const Playthrough *const run = &play->run;
    const Look for_game = game_look(play, look);
    list->view = playthrough_view(run, for_game.blend);
    if (shake) {
        list->view.offset = vec2_add(list->view.offset, play->effects.shake_offset);
    }
    run->game->draw(run->state, run->stage.data, &for_game, list);
    effects_draw(&play->effects, &look, list);
    list->view = view_whole_canvas();
}

void play_draw_panel(const Play *play, Look look, DrawList *list)
{
    const Look for_game = game_look(play, look);
    play->run.game->draw_panel(play->run.state, play->run.stage.data, &for_game, list);
}

bool play_check_replay(const Play *play, Problem *problem)
{
    if (play->diverged_tick == 0) {
        return true;
    }
    const int rules = play->run.game->rules_version;
    if (play->replay.rules_version != rules) {
        return problem_set(problem, 0,
                           "the replay diverges at tick %d: it was recorded under version %d of "
                           "the rules, and these are version %d",
                           play->diverged_tick, play->replay.rules_version, rules);
    }
    return problem_set(problem, 0,
                       "the replay diverges at tick %d, the first checkpoint that differs",
                       play->diverged_tick);
}
