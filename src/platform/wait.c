#include "platform/wait.h"

#include <SDL.h>

void wait_us(int64_t duration_us)
{
    if (duration_us > 0) {
        SDL_Delay((Uint32)(duration_us / 1000));
    }
}

void wait_on_alert(const char *message)
{
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Bumper Bears", message, NULL);
}
