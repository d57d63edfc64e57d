#include "platform/host.h"

#include <SDL.h>
#include <time.h>

#include "platform/desktop.h"
#include "platform/exchange.h"
#include "platform/fonts.h"
#include "platform/joysticks.h"
#include "platform/keyboard.h"
#include "platform/pads.h"

static Date today(void *context)
{
    (void)context;
    const time_t now = time(NULL);
    const struct tm *const local = localtime(&now);
    return (Date){local->tm_year + 1900, local->tm_mon + 1, local->tm_mday};
}

static uint32_t fresh_seed(void *context)
{
    (void)context;
    return (uint32_t)SDL_GetPerformanceCounter();
}

Host host_make(void)
{
    return (Host){.key_name = keyboard_key_name,
                  .key_meaning = keyboard_key_meaning,
                  .can_draw = fonts_can_draw,
                  .position_name = keyboard_position_name,
                  .pad_button_name = pads_button_name,
                  .joystick = joysticks_describe,
                  .map_joystick = joysticks_map,
                  .today = today,
                  .fresh_seed = fresh_seed,
                  .get_clipboard = exchange_get_clipboard,
                  .set_clipboard = exchange_set_clipboard,
                  .never_quits = !desktop_can_quit(),
                  .browser = exchange_browser()};
}
