#include "core/animation.h"

Animation animation_start(void)
{
    return (Animation){.playing = true};
}

/* Lecture 1 zeroes the timer when a frame is due, which makes every frame run long.
 * Carrying the remainder keeps the strip true at any tick rate. */
void animation_update(Animation *animation, const Strip *strip, int elapsed_us)
{
    if (!animation->playing) {
        return;
    }
    animation->elapsed_us += elapsed_us;
    while (animation->playing && animation->elapsed_us >= strip->frame_us) {
        animation->elapsed_us -= strip->frame_us;
        animation_next_frame(animation, strip);
    }
}

void animation_next_frame(Animation *animation, const Strip *strip)
{
    const int last_frame = strip->columns * strip->rows - 1;
    if (animation->frame < last_frame) {
        animation->frame++;
    } else if (strip->loops) {
        animation->frame = 0;
    } else {
        animation->playing = false;
    }
}

SourceRect strip_source_rect(const Strip *strip, int frame)
{
    const int column = frame % strip->columns;
    const int row = frame / strip->columns;
    return (SourceRect){
        .x = column * strip->frame_width,
        .y = row * strip->frame_height,
        .w = strip->frame_width,
        .h = strip->frame_height,
    };
}
