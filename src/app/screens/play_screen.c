/* The game itself. */
#include "app/screens/card.h"
#include "app/screens/screens.h"
#include "sim/panel.h"

static const Box PAUSE_BUTTON = {1200, 12, 56, 56};
static const int RESULTS_DELAY_TICKS = 40;

static bool asks_to_pause(const App *app, DeviceEvent event)
{
    switch (event.kind) {
    case DEVICE_KEY:
        return event.down && !event.repeat && (event.code == KEY_ESCAPE || event.code == KEY_P);
    case DEVICE_MOUSE_BUTTON:
        return event.down && box_contains(PAUSE_BUTTON, event.position);
    case DEVICE_FOCUS_LOST:
        return !app->unattended && app->play.pilot == PILOT_PLAYER;
    default:
        return false;
    }
}

static bool handle(App *app, DeviceEvent event)
{
    if (asks_to_pause(app, event)) {
        app_show(app, &PAUSE_SCREEN);
    } else if (!card_handle_retry(app, event)) {
        devices_press(&app->devices, event);
    }
    return true;
}

static void tick(App *app)
{
    play_tick(&app->play, devices_take_input(&app->devices, &app->bindings), &app->output.sounds);
    if (app->play.over_ticks >= RESULTS_DELAY_TICKS) {
        const bool lost = playthrough_status(&app->play.run).outcome == OUTCOME_LOST;
        app_sound(app, lost ? "lose" : "win");
        app_show(app, &RESULTS_SCREEN);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    play_draw_scene(&app->play, *look, true, list);
    play_draw_panel(&app->play, *look, list);

    const bool pointed_at =
        app->devices.using_mouse && box_contains(PAUSE_BUTTON, app->devices.pointer);
    const Color bars = pointed_at ? COLOR_HONEY : COLOR_CREAM;
    panel_pill(list, PAUSE_BUTTON);
    draw_box(list, (Box){PAUSE_BUTTON.x + 18, PAUSE_BUTTON.y + 17, 7, 22}, 3.0f, bars);
    draw_box(list, (Box){PAUSE_BUTTON.x + 31, PAUSE_BUTTON.y + 17, 7, 22}, 3.0f, bars);
}

const Screen PLAY_SCREEN = {.name = "play", .handle = handle, .tick = tick, .draw = draw};
