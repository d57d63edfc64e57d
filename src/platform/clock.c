#include "platform/clock.h"

#include <SDL.h>

int64_t clock_now_us(void)
{
    const double seconds =
        (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
    return (int64_t)(seconds * US_PER_SECOND);
}
