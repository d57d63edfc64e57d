/* Makes SDL run out of memory as the rest of the program does: with one line, and status 1.
 * Otherwise each surface and texture could be NULL, and a picture would go missing in silence. */
#ifndef PLATFORM_SDL_MEMORY_H
#define PLATFORM_SDL_MEMORY_H

/* Call before anything else that uses SDL. */
void sdl_memory_guard(void);

#endif
