/* The game itself, with X-ray and the buttons that are not the game's own. */
#include "app/best_score.h"
#include "app/catalog.h"
#include "app/launch.h"
#include "app/play_draw.h"
#include "app/practice.h"
#include "app/ready.h"
#include "app/replay_bar.h"
#include "app/replay_controls.h"
#include "app/results.h"
#include "app/screens/corner_buttons.h"
#include "app/tales.h"
#include "app/time_bar.h"
#include "app/touch_play.h"
#include "app/xray_overlay.h"

static const int RESULTS_DELAY_TICKS = 40;

static int lecture_in_play(const App *app)
{
    return catalog_lecture_of(app->play.run.game);
}

static bool has_time_bar(const App *app)
{
    return time_bar_is_shown(&app->play, app->xray);
}

static Command command_at(const App *app, Point position)
{
    const Command in_corner = corner_buttons_command_at(&app->play, position);
    return in_corner == COMMAND_NONE && has_time_bar(app) ? time_bar_command_at(position)
                                                          : in_corner;
}

static Command command_for(const App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_MOUSE_BUTTON && event.down) {
        return command_at(app, event.position);
    }
    const bool escapes =
        event.kind == DEVICE_KEY && event.code == KEY_ESCAPE && event.down && !event.repeat;
    const bool left_alone = (event.kind == DEVICE_FOCUS_LOST || event.kind == DEVICE_PAD_REMOVED) &&
                            !app->unattended && play_people(&app->play) > 0;
    return escapes || left_alone ? COMMAND_PAUSE : command_of(event);
}

/* With no hover, a finger on a game that X-ray is holding only asks what is there. */
static FingerUse finger_use(const App *app, NearMiss *miss)
{
    const Play *const play = &app->play;
    corner_buttons_offer(play, miss);
    if (play->is_replay) {
        replay_bar_offer_buttons(miss);
    } else if (has_time_bar(app) && miss->finger.y >= TIME_BAR.y - 4) {
        time_bar_offer_buttons(miss);
    }
    const bool inspects = app->xray && play->flow == FLOW_HELD && !play_is_lesson(play);
    return miss->found || inspects || play_people(play) == 0 ? FINGER_DRAGS : FINGER_PLAYS;
}

static void change_lesson(App *app, int step)
{
    if (lecture_in_play(app) > 0) {
        app_open_lesson(app, (lecture_in_play(app) - 1 + step + LESSON_COUNT) % LESSON_COUNT + 1);
    }
}

static void control_time(App *app, Command command)
{
    Play *const play = &app->play;
    practice_begin(play, &app->store);
    app->countdown = (Countdown){0};
    if (command == COMMAND_STEP_BACK) {
        play_step_back(play);
    } else if (command == COMMAND_STEP) {
        play_set_flow(play, FLOW_STEPPING);
    } else if (command == COMMAND_NEXT_COLLISION) {
        play_set_flow(play, FLOW_TO_COLLISION);
    } else if (command == COMMAND_HOLD) {
        play_set_flow(play, play->flow == FLOW_HELD ? FLOW_RUNNING : FLOW_HELD);
    } else if (command == COMMAND_SLOW) {
        play_set_slow_motion(play, !play->slow_motion);
    }
}

static void obey(App *app, Command command)
{
    switch (command) {
    case COMMAND_PAUSE:
        if (app->play.is_rehearsal) {
            app_leave_game(app, 0);
        } else {
            app_show(app, SCREEN_PAUSE);
        }
        break;
    case COMMAND_RETRY:
        app_retry(app, 0);
        break;
    case COMMAND_XRAY:
        app->xray = !app->xray;
        if (!has_time_bar(app)) {
            play_set_flow(&app->play, FLOW_RUNNING);
            play_set_slow_motion(&app->play, false);
        }
        break;
    case COMMAND_PREVIOUS_LESSON:
    case COMMAND_NEXT_LESSON:
        change_lesson(app, command == COMMAND_NEXT_LESSON ? 1 : -1);
        break;
    case COMMAND_STEP_BACK:
    case COMMAND_HOLD:
    case COMMAND_STEP:
    case COMMAND_NEXT_COLLISION:
    case COMMAND_SLOW:
        if (has_time_bar(app)) {
            control_time(app, command);
        }
        break;
    default:
        break;
    }
}

static bool is_contest(const Play *play)
{
    return play_people(play) > 1 ||
           (play_people(play) == 1 && playthrough_status(&play->run).is_match);
}

/* R and X lie beside the keys that play. */
static bool needs_long_press(const App *app, Command command)
{
    return (command == COMMAND_RETRY && play_has_stakes(&app->play)) ||
           (command == COMMAND_XRAY && !app->xray && is_contest(&app->play));
}

static void enter(App *app)
{
    spill_stop_guarding(&app->spill);
    touch_play_forget(app);
}

static bool handle(App *app, DeviceEvent event)
{
    if (app->play.is_replay && replay_controls_handle(&app->play, &app->devices, &event)) {
        return true;
    }
    const Command command = command_for(app, event);
    long_press_notice(&app->long_press, event);
    if (command == COMMAND_NONE) {
        devices_press(&app->devices, event);
        spill_notice(&app->spill, &app->store.settings.bindings, event);
        countdown_notice(&app->countdown, &app->devices, event);
    } else if (needs_long_press(app, command)) {
        app->long_press = long_press_begin(command, event);
    } else {
        obey(app, command);
    }
    return true;
}

static void show_results(App *app)
{
    const Play *const play = &app->play;
    const Outcome outcome = playthrough_status(&play->run).outcome;
    if (outcome != OUTCOME_PLAYING) { /* a replay may end before its game does */
        app_sound(app, outcome == OUTCOME_LOST ? "lose" : "win");
    }
    if (tales_is_ending_due(app)) {
        const Mode *const mode = play->run.recording.setup.mode;
        app_leave_game(app, 0);
        tales_open(app, play->run.game, mode, mode->chapter_count);
    } else {
        app_show(app, play_needs_name(play) ? SCREEN_NAME : SCREEN_RESULTS);
    }
    if (play_people(play) > 0) {
        spill_guard_ending(&app->spill);
    }
}

static void run_game(App *app)
{
    Play *const play = &app->play;
    if (play->is_replay && replay_controls_tick(play, &app->devices)) {
        return;
    }
    const Settings *const settings = &app->store.settings;
    const bool had_diverged = play->diverged_tick > 0;
    play->slowest_speed = min_int(play->slowest_speed, settings->game_speed);
    play_tick(play, touch_play_take_input(app), &app->output.sounds);

    app_tell_of_divergence(app, had_diverged);
    if (play_is_over(play)) {
        suspension_end(&app->suspension);
    }
    suspension_keep_stars(&app->suspension);
    awards_follow(&app->awards, play, &app->store);
    best_score_tick(play, &app->output.sounds);
    if (play->over_ticks >= RESULTS_DELAY_TICKS) {
        show_results(app);
    }
}

static void wait_for_players(App *app)
{
    const Input people = touch_play_take_input(app);
    if (ready_notice(&app->play, people, &app->output.sounds)) {
        app->countdown = (Countdown){COUNTDOWN_TICKS, app->devices.pointing, app->devices.pointer};
        touch_play_forget(app);
    }
}

static void tick(App *app)
{
    play_note_guide(&app->play, (Guide)app->store.settings.guide, app->xray);
    const Command held = long_press_tick(&app->long_press);
    if (held != COMMAND_NONE) {
        obey(app, held);
    } else if (app_awaits_players(app)) {
        app->countdown = (Countdown){0};
        wait_for_players(app);
    } else if (app->countdown.ticks_left > 0) {
        countdown_tick(&app->countdown, &app->output.sounds);
    } else {
        run_game(app);
    }
}

static void draw(const App *app, const Look *given, DrawList *list)
{
    /* X-ray shows whole ticks, so the pictures under it must not run between them. */
    Look look = *given;
    look.blend = app->xray || app->countdown.ticks_left > 0 ? 1.0f : look.blend;
    look.xray = app->xray;
    look.held = app->play.flow != FLOW_RUNNING;
    Xray xray = app->xray ? xray_gather(&app->play, app->devices.pointer) : (Xray){0};
    play_draw_scene(&app->play, look, app->store.settings.screen_shake && !app->xray, list);
    if (app->xray) {
        xray_overlay_draw(&app->play, &xray, list);
    }
    best_score_draw(&app->play, &look, list);
    play_draw_panel(&app->play, look, list);
    touch_play_draw(app, &look, list);
    corner_buttons_draw(&app->play, &app->devices, list);
    if (has_time_bar(app)) {
        time_bar_draw(&app->play, app->xray, app_prompter(app), list);
    }
    if (app->xray) {
        xray_overlay_draw_notes(&app->play, &xray, list);
    }
    xray_free(&xray);
    practice_draw(&app->play, list);
    if (app_awaits_players(app)) {
        ready_draw(&app->play, &look, list);
    }
    countdown_draw(&app->countdown, list);
    long_press_draw(&app->long_press, app_prompter(app), list);
    if (app->play.is_replay) {
        replay_bar_draw(&app->play, app_prompter(app), list);
    }
}

const Screen PLAY_SCREEN = {.name = "play",
                            .is_over_game = true,
                            .enter = enter,
                            .handle = handle,
                            .finger_use = finger_use,
                            .tick = tick,
                            .draw = draw};
