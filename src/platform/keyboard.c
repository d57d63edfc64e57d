#include "platform/keyboard.h"

#include <SDL.h>

#include "core/array.h"
#include "platform/fonts.h"

/* Prompts ask on every frame, and the fonts are slow to answer. */
static bool is_legible(Key position, SDL_Keycode symbol)
{
    static struct {
        SDL_Keycode symbol;
        bool is_legible;
    } known[KEY_COUNT];
    if (known[position].symbol != symbol) {
        const char *const name = SDL_GetKeyName(symbol);
        const bool is_ascii = (unsigned char)name[0] < 0x80;
        known[position].symbol = symbol;
        known[position].is_legible = name[0] != '\0' && (is_ascii || fonts_can_draw(NULL, name));
    }
    return known[position].is_legible;
}

void keyboard_key_name(void *context, Key key, char *name, size_t capacity)
{
    (void)context;
    const SDL_Scancode position = (SDL_Scancode)key;
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(position);
    const char *const own =
        is_legible(key, symbol) ? SDL_GetKeyName(symbol) : SDL_GetScancodeName(position);
    /* The menus call it Enter. */
    text_copy(name, capacity, text_matches(own, "Return") ? "Enter" : own);
}

Key keyboard_key_meaning(void *context, Key position)
{
    /* Many layouts have a key for + and none for =. On a US keyboard they share one. */
    static const struct {
        SDL_Keycode symbol;
        Key key;
    } signs[] = {
        {SDLK_RETURN, KEY_ENTER}, {SDLK_ESCAPE, KEY_ESCAPE}, {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_TAB, KEY_TAB},      {SDLK_MINUS, KEY_MINUS},   {SDLK_EQUALS, KEY_EQUALS},
        {SDLK_PLUS, KEY_EQUALS},  {SDLK_COMMA, KEY_COMMA},   {SDLK_PERIOD, KEY_PERIOD},
    };
    (void)context;
    const SDL_Keycode symbol = SDL_GetKeyFromScancode((SDL_Scancode)position);
    if (symbol >= SDLK_a && symbol <= SDLK_z) {
        return (Key)(KEY_A + symbol - SDLK_a);
    }
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (symbol == signs[i].symbol) {
            return signs[i].key;
        }
    }
    /* A key that types nothing, such as F3, has its US position for a symbol. */
    const SDL_Keycode us_position = symbol ^ SDLK_SCANCODE_MASK;
    return us_position >= 0 && us_position < KEY_COUNT ? (Key)us_position : KEY_NONE;
}

const char *keyboard_position_name(Key key)
{
    return SDL_GetScancodeName((SDL_Scancode)key);
}
