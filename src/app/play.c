#include "app/play.h"

#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "save/settings.h"

static const int SLOW_MOTION_SPEED = 15;
static const int SLOW_MOMENT_SPEED = 30;
static const int LONG_RUN_TICKS = 10 * TICKS_PER_SECOND;
static const int LONG_LEVEL_TICKS = 90 * TICKS_PER_SECOND;
static const int BRIEF_SPELL_TICKS = 2 * TICKS_PER_SECOND;
static const int MOST_BRIEF_SPELLS = 3;
static const int MARK_MARGIN = 100;
static const int WIDEST_MARKED_VIEW = 2 * CANVAS_WIDTH;

PlayOrder play_order_for_bots(const Game *game, Setup setup, BotKind kind)
{
    PlayOrder order = {.game = game, .setup = setup};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        order.pilots[seat] = (Pilot){.is_bot = true, .kind = kind};
    }
    return order;
}

bool play_order_from_replay(Text file, PlayOrder *order, Problem *problem)
{
    Replay replay;
    if (!replay_read(file, catalog_find, &replay, problem)) {
        return false;
    }
    *order = (PlayOrder){
        .game = replay.game, .setup = replay.setup, .is_replay = true, .replay = replay};
    return true;
}

bool play_open(Play *play, PlayOrder order, Problem *problem)
{
    Playthrough run;
    if (!playthrough_load(&run, order.game, order.setup, problem)) {
        replay_free(&order.replay);
        return false;
    }
    play_adopt(play, run, order);
    return true;
}

void play_adopt(Play *play, Playthrough run, PlayOrder order)
{
    /* The order may point into the play that it replaces. */
    TextBuffer level_file = {0};
    if (order.setup.level_file.bytes != NULL) {
        text_append(&level_file, order.setup.level_file);
    }
    play_close(play);
    play->run = run;
    play->level_file = level_file;
    timeline_open(&play->timeline, &run);
    play->slowest_speed = FULL_SPEED;
    play->edition = run.recording.setup.pack[0] == '\0' ? run.recording.setup.mode->edition : 0;
    play->is_rehearsal = order.is_rehearsal;
    play->is_replay = order.is_replay;
    play->replay = order.replay;
    play->seats = seats_make(order.pilots, &run.recording.setup);
}

void play_close(Play *play)
{
    playthrough_close(&play->run);
    replay_free(&play->replay);
    text_free(&play->level_file);
    timeline_close(&play->timeline);
    feats_clear(&play->feats);
    *play = (Play){0};
}

static void clear_traces(Play *play)
{
    play->effects = (Effects){0};
    play->over_ticks = 0;
    memset(play->contacts, 0, sizeof play->contacts);
}

void play_restart(Play *play)
{
    playthrough_restart(&play->run);
    timeline_forget(&play->timeline);
    feats_clear(&play->feats);
    clear_traces(play);
    play->seats = seats_make(play->seats.pilots, &play->run.recording.setup);
    memset(play->is_ready, 0, sizeof play->is_ready);
    play->flow = FLOW_RUNNING;
    play->assisted = play->slow_motion;
    play->slowest_speed = FULL_SPEED;
    play->had_full_guide = false;
    play->recorded = false;
    play->record = (Record){0};
    play->is_best = false;
    play->is_named = false;
    play->paused_tick = 0;
    play->brief_spells = 0;
    play->stars_kept = 0;
}

Setup play_choices(const Play *play)
{
    const Setup *const setup = &play->run.recording.setup;
    return (Setup){.mode = setup->mode,
                   .is_named_by_mode = setup->is_named_by_mode,
                   .players = setup->players,
                   .level = setup->level,
                   .level_file = text_in(&play->level_file),
                   .dial = setup->dial};
}

int play_people(const Play *play)
{
    return play->is_replay ? 0 : seats_people(&play->seats);
}

void play_note_guide(Play *play, Guide wanted, bool has_xray)
{
    const Status status = playthrough_status(&play->run);
    const bool is_aiming =
        status.has_guide && status.outcome == OUTCOME_PLAYING && play_people(play) > 0;
    if (is_aiming && (has_xray || guide_shorter(status.guide, wanted) == GUIDE_FULL)) {
        play->had_full_guide = true;
    }
}

bool play_is_over(const Play *play)
{
    if (play->is_replay) {
        return play->run.tick >= play->replay.ticks;
    }
    return playthrough_status(&play->run).outcome != OUTCOME_PLAYING;
}

bool play_is_lesson(const Play *play)
{
    return catalog_lecture_of(play->run.game) > 0;
}

bool play_is_live(const Play *play)
{
    return play_people(play) > 0 && play->flow != FLOW_HELD && !play_is_over(play);
}

bool play_needs_name(const Play *play)
{
    return play->is_best && play->record.level == NO_LEVEL && !play->is_named;
}

bool play_has_stakes(const Play *play)
{
    const Mode *const mode = play->run.recording.setup.mode;
    if (play_people(play) != 1 || play_is_lesson(play)) {
        return play_people(play) > 1;
    }
    if (play_is_over(play)) {
        return play_needs_name(play);
    }
    return !mode->is_unscored &&
           play->run.tick >= (mode_has_stars(mode) ? LONG_LEVEL_TICKS : LONG_RUN_TICKS);
}

bool play_count_pause(Play *play)
{
    const int spell_ticks = play->run.tick - play->paused_tick;
    play->paused_tick = play->run.tick;
    if (spell_ticks > 0) {
        play->brief_spells = spell_ticks < BRIEF_SPELL_TICKS ? play->brief_spells + 1 : 0;
    }
    if (play->brief_spells <= MOST_BRIEF_SPELLS || play->slowest_speed == SLOWEST_SPEED) {
        return false;
    }
    play->slowest_speed = SLOWEST_SPEED;
    return true;
}

static bool anyone_pressed(Input input)
{
    unsigned pressed = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        pressed |= input.players[player].pressed;
    }
    return pressed != 0;
}

static Input next_input(Play *play, Input people)
{
    return play->is_replay ? replay_input(&play->replay, play->run.tick + 1)
                           : seats_input(&play->seats, &play->run, people);
}

/* Returns whether the latest tick had any. A crowd has far more than there are marks, so only
 * those in view are marked, and none from far away. */
static bool mark_collisions(Play *play)
{
    const Box seen = box_grown(view_visible(playthrough_view(&play->run, 1.0f)), MARK_MARGIN);
    const bool is_near = seen.w <= WIDEST_MARKED_VIEW;
    bool any = false;
    for (int i = 0; i < play->run.events.count; i++) {
        const Event *const event = &play->run.events.items[i];
        any = any || event->kind->is_collision;
        if (is_near && event->kind->is_collision &&
            box_contains(seen, point_nearest(event->position))) {
            play->contacts[play->next_contact] = (ContactMark){*event, play->run.tick};
            play->next_contact = (play->next_contact + 1) % MAX_CONTACT_MARKS;
        }
    }
    return any;
}

/* After going back, what was recorded plays again, until the player takes over. */
static void advance(Play *play, Input input)
{
    const bool taken_over = play_people(play) > 0 && play->flow == FLOW_RUNNING;
    if (playthrough_can_redo(&play->run) && !taken_over) {
        playthrough_redo(&play->run);
    } else {
        playthrough_step(&play->run, next_input(play, input));
    }
    timeline_remember(&play->timeline, &play->run);
    if (play->diverged_tick == 0 && !playthrough_agrees_with(&play->run, &play->replay)) {
        play->diverged_tick = play->run.tick;
    }
}

void play_tick(Play *play, Input input, Sounds *sounds)
{
    if (play->flow == FLOW_HELD && !anyone_pressed(input)) {
        return;
    }
    if (play->flow == FLOW_HELD) {
        play->flow = FLOW_RUNNING; /* a press means that the player wants to play */
    }
    if (play->timeline.is_seeking && (play->is_replay || play->flow == FLOW_STEPPING)) {
        return;
    }
    timeline_stop(&play->timeline); /* playing on does not wait for a step back */
    effects_tick(&play->effects);
    if (play_is_over(play)) {
        play->over_ticks++;
        return;
    }
    advance(play, input);
    effects_start(&play->effects, &play->run.events, playthrough_view(&play->run, 1.0f), sounds);
    const bool collided = mark_collisions(play);
    if ((play->flow == FLOW_STEPPING && --play->steps_due == 0) ||
        (play->flow == FLOW_TO_COLLISION && collided)) {
        play->flow = FLOW_HELD;
    }
}

void play_set_flow(Play *play, Flow flow)
{
    play->steps_due = play->flow == FLOW_STEPPING ? play->steps_due + 1 : 1;
    play->flow = flow;
    play->assisted = play->assisted || flow != FLOW_RUNNING;
}

void play_set_slow_motion(Play *play, bool slow)
{
    play->slow_motion = slow;
    play->assisted = play->assisted || slow;
}

void play_step_back(Play *play)
{
    Timeline *const timeline = &play->timeline;
    timeline_seek(timeline, &play->run, timeline_destination(timeline, &play->run) - 1);
    play->flow = FLOW_HELD;
    play->assisted = true;
}

bool play_seek_on(Play *play)
{
    if (!play->timeline.is_seeking) {
        return false;
    }
    const int diverged_tick = timeline_work(&play->timeline, &play->run, &play->replay);
    play->diverged_tick = play->diverged_tick > 0 ? play->diverged_tick : diverged_tick;
    if (!play->timeline.is_seeking) {
        clear_traces(play);
        mark_collisions(play);
    }
    return true;
}

int play_speed(const Play *play)
{
    if (play->flow == FLOW_HELD || play->flow == FLOW_STEPPING || play->viewer.held_way != 0) {
        return FULL_SPEED; /* so that the next step is not kept waiting */
    }
    if (play->slow_motion) {
        return SLOW_MOTION_SPEED;
    }
    const int speed = play->effects.slow_ticks > 0 ? SLOW_MOMENT_SPEED : FULL_SPEED;
    const int doublings = play->viewer.doublings;
    return doublings < 0 ? speed >> -doublings : speed << doublings;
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
