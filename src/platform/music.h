/* Streams one looping piece at a time through the open mixer, fading from each to the next. */
#ifndef PLATFORM_MUSIC_H
#define PLATFORM_MUSIC_H

#include <SDL_mixer.h>

#include "core/problem.h"

/* All zeros is silence. */
typedef struct {
    const char *name;
    Mix_Music *stream;
    int mixer_volume;
} Music;

/* Call every frame with the piece that should be heard, or NULL. Fails if it cannot be loaded. */
bool music_follow(Music *music, const char *name, int mixer_volume, Problem *problem);
void music_stop(Music *music);

#endif
