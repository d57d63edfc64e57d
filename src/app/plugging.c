#include "app/plugging.h"

#include <stdio.h>

#include "save/mappings.h"

static void announce(App *app, const char *news)
{
    if (app->banner.ticks_left == 0 || !app->banner.is_trouble) {
        banner_show(&app->banner, news, false);
    }
}

static void announce_pad(App *app, DeviceEvent event)
{
    const char *const change = event.kind == DEVICE_PAD_ADDED ? "connected" : "unplugged";
    char news[PROBLEM_SIZE];
    if (app_is_in_game(app) && play_people(&app->play) > 1) {
        snprintf(news, sizeof news, "Player %d's controller is %s",
                 app->devices.pads[event.pad].seat + 1, change);
    } else {
        snprintf(news, sizeof news, "Controller %s", change);
    }
    announce(app, news);
}

static void offer_set_up(App *app)
{
    announce(app, app_is_on(app, SCREEN_PLAY)
                      ? "New joystick! To set it up, pause and press one of its buttons."
                      : "New joystick! Press one of its buttons to set it up.");
}

static void greet_joystick(App *app, Joystick joystick)
{
    Mapping mapping;
    Problem damage = {0};
    if (mappings_find(app->host.disk, joystick.model.guid, &mapping, &damage)) {
        app->host.map_joystick(app->host.context, &mapping);
    } else if (!joystick.is_mapped) {
        offer_set_up(app);
    }
    if (damage.cause[0] != '\0') {
        banner_show(&app->banner, damage.cause, true);
    }
}

/* Only a button starts the set-up, as an axis may drift with nobody there. */
static bool asks_for_set_up(const App *app, DeviceEvent event)
{
    return event.kind == DEVICE_JOYSTICK_PRESS && control_is_button(event.text) &&
           !app_is_on(app, SCREEN_CONTROLLERS) &&
           !app->host.joystick(app->host.context, event.code).is_mapped;
}

/* Seats change only between games. Controllers that were there all along are found just after a
 * game from the command line opens, but before its first tick. */
static bool can_deal_seats(const App *app, DeviceEvent event)
{
    const bool added = event.kind == DEVICE_PAD_ADDED;
    if (app_is_in_game(app)) {
        return added && app->play.run.tick == 0;
    }
    return added || devices_have_empty_seat(&app->devices);
}

bool plugging_handle(App *app, DeviceEvent event)
{
    if (can_deal_seats(app, event)) {
        devices_deal_seats(&app->devices);
    }
    if (event.kind == DEVICE_PAD_ADDED || event.kind == DEVICE_PAD_REMOVED) {
        announce_pad(app, event);
    } else if (event.kind == DEVICE_JOYSTICK_ADDED) {
        greet_joystick(app, app->host.joystick(app->host.context, event.code));
    } else if (asks_for_set_up(app, event)) {
        if (app_is_on(app, SCREEN_PLAY)) {
            offer_set_up(app);
        } else {
            app_open(app, SCREEN_CONTROLLERS, (Subject){.number = event.code + 1});
        }
        return true;
    }
    return false;
}
