/* Plays sounds and music. A NULL Audio is silence, so having no device is no special case. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "core/problem.h"
#include "host/output.h"

typedef struct Audio Audio;

/* NULL if there is no device. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* Starts the output's sounds, empties that list, and follows its music and volumes. Fails if a
 * file cannot be loaded. */
bool audio_play(Audio *audio, Output *output, Problem *problem);

#endif
