#include "app/app.h"

#include <stdlib.h>

#include "app/backdrop.h"
#include "app/catalog.h"
#include "app/menu_input.h"
#include "app/plugging.h"
#include "app/replay_controls.h"
#include "app/screens/screens.h"
#include "app/touch_play.h"
#include "app/workshop/arrivals.h"
#include "core/memory.h"
#include "save/keymap.h"

static const int ATTENTION_TICKS = 120 * TICKS_PER_SECOND;

App *app_create(Host host)
{
    App *const app = memory_new(1, sizeof *app);
    app->host = host;
    app->screens = SCREENS;
    app->attention_ticks = ATTENTION_TICKS;
    /* A disk that only reads is for resuming, and brings no settings or progress with it. */
    Host for_store = host;
    for_store.disk = host.disk.write != NULL ? host.disk : (Disk){0};
    store_open(&app->store, for_store);
    suspension_open(&app->suspension, host.disk, &app->store, &app->play);
    pack_shelf_open(&app->shelf, for_store, GAMES, GAME_COUNT);
    awards_open(&app->awards, &app->store);
    app->output.fullscreen = app->store.settings.fullscreen;
    return app;
}

void app_free(App *app)
{
    app_close_screens(app);
    open_pack_close(&app->pack);
    pack_shelf_close(&app->shelf);
    suspension_close(&app->suspension);
    play_close(&app->play);
    play_close(&app->backdrop);
    store_close(&app->store);
    draw_list_free(&app->output.frame);
    free(app);
}

static void settle_on_screen(App *app)
{
    if (app_screen(app) != &PLAY_SCREEN) {
        replay_controls_let_go(&app->play);
        timeline_stop(&app->play.timeline);
    }
    app_refresh_menu(app);
}

static bool asks_for_fullscreen(const App *app, DeviceEvent event)
{
    const bool enter = event.kind == DEVICE_KEY && event.down && !event.repeat &&
                       (event.code == KEY_ENTER || event.code == KEY_KEYPAD_ENTER);
    return command_of(event) == COMMAND_FULLSCREEN || (enter && app->devices.alt_down);
}

/* Buttons are followed through the menus, so that one still held when play resumes counts as
 * held. The press that leaves a screen is used up. The play screen passes on its own. */
static void hand_to_screen(App *app, DeviceEvent event)
{
    const Screen *const screen = app_screen(app);
    if (spill_catches(&app->spill, &app->store.settings.bindings, event)) {
        menu_overlook(app, event);
    } else if (screen->handle == NULL || !screen->handle(app, event)) {
        menu_handle(app, event);
    }
    if (screen != &PLAY_SCREEN && (app_screen(app) == screen || !event.down)) {
        devices_press(&app->devices, event);
    }
}

/* A key repeats faster than a crowd can step. Repeats that come meanwhile are dropped, and
 * letting go gives up a step back that a repeat began. A tap's step is always finished. */
static bool outruns_steps(Play *play, DeviceEvent event)
{
    const bool down = event.down;
    event.down = true;
    const Command command = command_of(event);
    if (command != COMMAND_STEP_BACK) {
        return command == COMMAND_STEP && event.repeat && play->flow == FLOW_STEPPING;
    }
    if (event.repeat && play->timeline.is_seeking) {
        return true;
    }
    if (!down && play->is_step_repeated) {
        timeline_stop(&play->timeline);
    }
    play->is_step_repeated = event.repeat;
    return false;
}

static void handle(App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_KEY) {
        event.key_pressed = (Key)event.code;
        event.code = (int)keymap_job(&app->host, &app->store.settings.bindings, event.key_pressed);
    }
    devices_notice(&app->devices, event);
    app->attention_ticks = ATTENTION_TICKS;
    if (app_screen(app) != &PLAY_SCREEN && app->devices.in_use != USING_MOUSE) {
        app->devices.pointing = false; /* a game begun with keys does not start at the pointer */
    }
    if (plugging_handle(app, event)) {
        return;
    }
    if (event.kind == DEVICE_QUIT) {
        app_quit(app, 0);
    } else if (event.kind == DEVICE_DROP) {
        arrivals_drop(app, event);
    } else if (asks_for_fullscreen(app, event)) {
        app_toggle_fullscreen(app);
    } else if (command_of(event) == COMMAND_STATS) {
        app->stats.is_shown = !app->stats.is_shown;
    } else if (command_of(event) == COMMAND_SCREENSHOT) {
        app->output.wants_screenshot = true;
    } else if (app_screen(app) != &PLAY_SCREEN || !outruns_steps(&app->play, event)) {
        hand_to_screen(app, event);
    }
    settle_on_screen(app);
}

static MouseEvents land_finger(App *app, DeviceEvent event)
{
    const Screen *const screen = app_screen(app);
    NearMiss miss = near_miss_begin(event.position);
    for (int i = 0; i < app->menu.count; i++) {
        near_miss_offer(&miss, app->menu.items[i].box);
    }
    const FingerUse use = screen->finger_use != NULL ? screen->finger_use(app, &miss) : FINGER_TAPS;
    if (use != FINGER_PLAYS) {
        return tap_begin(&app->tap, event, use, miss.meant);
    }
    touch_play_handle(app, event);
    spill_notice(&app->spill, &app->store.settings.bindings, event);
    return (MouseEvents){0};
}

static MouseEvents follow_finger(App *app, DeviceEvent event)
{
    if (app_screen(app) == &PLAY_SCREEN) {
        touch_play_handle(app, event);
    }
    return tap_follow(&app->tap, event);
}

/* A screen never sees a finger: it goes to the game, or stands in for the mouse. */
void app_handle(App *app, DeviceEvent event)
{
    const bool lands = event.kind == DEVICE_FINGER_DOWN;
    if (!lands && event.kind != DEVICE_FINGER_MOVE && event.kind != DEVICE_FINGER_UP) {
        handle(app, event);
        return;
    }
    devices_notice(&app->devices, event);
    app->attention_ticks = ATTENTION_TICKS;
    const MouseEvents mouse = lands ? land_finger(app, event) : follow_finger(app, event);
    for (int i = 0; i < mouse.count; i++) {
        handle(app, mouse.items[i]);
    }
}

static void show_next_notice(App *app)
{
    const Browser *const browser = app->host.browser;
    Problem notice;
    bool is_trouble = true;
    const bool is_free = app->banner.ticks_left == 0;
    if (is_free &&
        (open_pack_take_notice(&app->pack, &notice) || store_take_notice(&app->store, &notice) ||
         slots_take_notice(&app->suspension.shelf, &notice))) {
        banner_show(&app->banner, notice.cause, true);
    } else if (browser != NULL && (is_free || !app->banner.is_trouble) &&
               browser->take_news(&notice, &is_trouble)) {
        banner_show(&app->banner, notice.cause, is_trouble);
    }
}

void app_tick(App *app)
{
    if (arrivals_collect(app)) {
        settle_on_screen(app);
    }
    banner_tick(&app->banner);
    show_next_notice(app);
    app->stack[app->depth - 1].ticks++;
    app->attention_ticks -= app->attention_ticks > 0;
    spill_tick(&app->spill);
    menu_tick(app);
    if (app_screen(app)->tick != NULL) {
        app_screen(app)->tick(app);
    }
    awards_tick(&app->awards, &app->store, &app->output.frame, &app->output.sounds);
    if (!app_screen(app)->is_over_game && !app_screen(app)->hides_backdrop) {
        backdrop_tick(&app->backdrop);
    }
    app_refresh_menu(app);
}

bool app_work(App *app)
{
    const bool had_diverged = app->play.diverged_tick > 0;
    const bool worked = play_seek_on(&app->play);
    app_tell_of_divergence(app, had_diverged);
    return worked || (app_screen(app)->work != NULL && app_screen(app)->work(app));
}

void app_keep_saved(App *app, int64_t elapsed_us)
{
    Problem problem;
    suspension_save_results(&app->suspension, elapsed_us);
    banner_report(&app->banner, desk_keep(&app->desk, &problem), &problem);
    open_pack_keep_saved(&app->pack, elapsed_us);
    if (!suspension_keep_up(&app->suspension, elapsed_us, app_screen(app) != &PLAY_SCREEN,
                            &problem)) {
        Problem notice;
        problem_set(&notice, 0, "Could not save this game (%s). Play on: it will be tried again.",
                    problem.cause);
        banner_show(&app->banner, notice.cause, true);
    }
}

int app_speed(const App *app)
{
    if (app_screen(app) != &PLAY_SCREEN) {
        return FULL_SPEED;
    }
    const bool is_played = play_people(&app->play) > 0;
    return play_speed(&app->play) * (is_played ? app->store.settings.game_speed : FULL_SPEED) /
           FULL_SPEED;
}

/* A screen opened from the pause card keeps the game's music. */
static const char *music_for(const App *app)
{
    if (!app_is_in_game(app)) {
        return "title";
    }
    const char *const changed = playthrough_status(&app->play.run).music;
    return changed != NULL ? changed : app->play.run.stage.music;
}

static void direct_sound_and_pointer(App *app, const Picture *paw)
{
    const Settings *const settings = &app->store.settings;
    Output *const output = &app->output;
    output->music = music_for(app);
    output->music_volume = settings->music_volume;
    output->effects_volume = settings->effects_volume;
    output->wants_text = app_screen(app)->wants_text;
    output->is_playing =
        app_screen(app) == &PLAY_SCREEN && play_is_live(&app->play) && app->attention_ticks > 0;
    output->holds_pointer = output->is_playing && app->devices.pointing && !app->unattended &&
                            !play_is_lesson(&app->play);
    output->paw = paw;
    output->hides_pointer = app->devices.in_use != USING_MOUSE && !app->devices.pointing;
}

void app_draw(App *app, float blend)
{
    const Settings *const settings = &app->store.settings;
    const Prompter prompter = app_prompter(app);
    const Prompt moving = prompt_for_moving(prompter);
    Prompt buttons[BUTTON_COUNT];
    Look look = {.blend = blend,
                 .calm = settings->reduced_flashing,
                 .guide = (Guide)settings->guide,
                 .shows_figures = app->stats.is_shown,
                 .move_name = moving.text,
                 .paw = cabinet_paw(&app->store)->picture,
                 .timings = app->stats.means};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        buttons[button] = prompt_for_button(prompter, button);
        look.button_names[button] = buttons[button].text;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        look.players[player] = prompts_for_player(prompter, player);
    }
    if (app->devices.in_use == USING_FINGERS) {
        touch_play_name_controls(app, &look);
    }
    Output *const output = &app->output;
    draw_list_clear(&output->frame);
    app_screen(app)->draw(app, &look, &output->frame);
    output->frame.view = view_whole_canvas();
    stats_draw(&app->stats, &output->frame);
    awards_draw(&app->awards, &output->frame);
    banner_draw(&app->banner, &output->frame);
    direct_sound_and_pointer(app, look.paw);
}
