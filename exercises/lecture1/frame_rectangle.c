/* Lecture 1: find a frame's source rectangle.
 *
 * A sprite strip holds square frames, `size` pixels wide, in rows of `columns`. Frame 0 is at
 * the top left, and they are read like a page. Return the source rectangle of `frame`.
 *
 * `frame` is 0 or more. `columns` and `size` are 1 or more.
 *
 * Check it with: scripts/exercise frame_rectangle */
#include "exercises.h"

Box frame_rectangle(int frame, int columns, int size)
{
    /* Your code goes here. */
    return (Box){0};
}
