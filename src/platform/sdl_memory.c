#include "platform/sdl_memory.h"

#include <SDL.h>
#include <stdlib.h>

#include "core/memory.h"

static void *allocate(size_t size)
{
    return memory_or_exit(malloc(size > 0 ? size : 1));
}

static void *reallocate(void *memory, size_t size)
{
    return memory_or_exit(realloc(memory, size > 0 ? size : 1));
}

void sdl_memory_guard(void)
{
    SDL_SetMemoryFunctions(allocate, memory_new, reallocate, free);
}
