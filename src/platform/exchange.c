#include "platform/exchange.h"

#include <SDL.h>

void exchange_get_clipboard(void *context, TextBuffer *text)
{
    (void)context;
    char *const held = SDL_GetClipboardText();
    text_append(text, text_of(held != NULL ? held : ""));
    SDL_free(held);
}

bool exchange_set_clipboard(void *context, const char *text)
{
    (void)context;
    return SDL_SetClipboardText(text) == 0;
}

const Browser *exchange_browser(void)
{
    return NULL;
}
