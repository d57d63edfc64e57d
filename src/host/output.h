/* Everything that `app` asks of the machine in one frame, as plain data. */
#ifndef HOST_OUTPUT_H
#define HOST_OUTPUT_H

#include "draw/draw_list.h"

enum {
    MAX_SOUNDS_PER_FRAME = 16,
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
    Sounds sounds;     /* to start now; whoever starts them empties the list */
    const char *music; /* "title" is assets/music/title.ogg, looped; NULL for silence */
    int music_volume, effects_volume; /* from 0 to 100 */
    bool fullscreen;
    bool wants_text;       /* a name is being typed */
    bool wants_screenshot; /* whoever saves it clears this */
    const Picture *paw;    /* the pointer is its first frame */
    bool hides_pointer;    /* the mouse is not in use */
    bool holds_pointer;    /* keep it in the window, for as long as that has the focus */
    bool moves_pointer;    /* put it at `pointer`; whoever moves it clears this */
    Point pointer;         /* on the canvas */
    bool is_playing;       /* someone is, on any device, so the screen must not blank */
} Output;

/* A sound that is already in the list is not added again: it would only be louder. */
void sounds_add(Sounds *sounds, Sound sound);

#endif
