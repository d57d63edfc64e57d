/* Lecture 1: playing a sprite strip.
 *
 * A strip is one picture that holds every frame, in rows and columns. A timer says which
 * frame is due, and a source rectangle picks that frame out of the picture. */
#ifndef CORE_ANIMATION_H
#define CORE_ANIMATION_H

#include <stdbool.h>

typedef struct {
    int columns, rows;
    int frame_width, frame_height;
    int frame_us; /* how long each frame shows; more than 0 */
    bool loops;
} Strip;

typedef struct {
    bool playing;
    int frame; /* counted along each row in turn, from 0 */
    int elapsed_us;
} Animation;

typedef struct {
    int x, y, w, h;
} SourceRect;

Animation animation_start(void);
void animation_update(Animation *animation, const Strip *strip, int elapsed_us);

/* After the last frame, a strip starts again if it loops, and otherwise stops. */
void animation_next_frame(Animation *animation, const Strip *strip);

SourceRect strip_source_rect(const Strip *strip, int frame);

#endif
