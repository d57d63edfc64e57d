#include "platform/host.h"

#include <SDL.h>
#include <time.h>

#include "platform/desktop.h"
#include "platform/fonts.h"
#include "platform/input.h"
#include "platform/joysticks.h"
#include "platform/pads.h"

static const char *position_name(Key key)
{
    return SDL_GetScancodeName((SDL_Scancode)key);
}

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

static void get_clipboard(void *context, TextBuffer *text)
{
    (void)context;
    char *const held = SDL_GetClipboardText();
    text_append(text, text_of(held != NULL ? held : ""));
    SDL_free(held);
}

static bool set_clipboard(void *context, const char *text)
{
    (void)context;
    return SDL_SetClipboardText(text) == 0;
}

Host host_make(void)
{
    return (Host){.key_name = input_key_name,
                  .key_meaning = input_key_meaning,
                  .can_draw = fonts_can_draw,
                  .position_name = position_name,
                  .pad_button_name = pads_button_name,
                  .joystick = joysticks_describe,
                  .map_joystick = joysticks_map,
                  .today = today,
                  .fresh_seed = fresh_seed,
                  .get_clipboard = get_clipboard,
                  .set_clipboard = set_clipboard,
                  .never_quits = !desktop_can_quit()};
}
