/* Everything that `app` asks of the machine in one frame, as plain data. */
#ifndef SIM_OUTPUT_H
#define SIM_OUTPUT_H

#include "sim/draw_list.h"

enum {
    MAX_SOUNDS_PER_FRAME = 16
};

typedef struct {
    const char *name; /* "burst" is assets/sounds/burst.ogg */
    int semitones;    /* above the pitch of the file */
    float pan;        /* from -1, left, to 1, right */
} Sound;

typedef struct {
    Sound items[MAX_SOUNDS_PER_FRAME];
    int count;
} Sounds;

typedef struct {
    DrawList frame;
    Sounds sounds; /* to start now; whoever starts them empties the list */
    bool fullscreen;
} Output;

/* A sound that is already in the list is not added again: it would only be louder. */
void sounds_add(Sounds *sounds, Sound sound);

#endif
