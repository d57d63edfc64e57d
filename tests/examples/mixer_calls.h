/* Before SDL2_mixer 2.6, two calls that spy.c takes the place of are macros. This goes at the top
 * of an example that is spied on, and makes them functions in every version. */
#ifndef EXAMPLES_MIXER_CALLS_H
#define EXAMPLES_MIXER_CALLS_H

#include <SDL_mixer.h>

#ifdef Mix_LoadWAV
#undef Mix_LoadWAV
#undef Mix_PlayChannel
Mix_Chunk *Mix_LoadWAV(const char *file);
int Mix_PlayChannel(int channel, Mix_Chunk *chunk, int loops);
#endif

#endif
