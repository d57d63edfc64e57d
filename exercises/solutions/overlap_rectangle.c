/* One answer to lecture2/overlap_rectangle.c. */
#include "exercises.h"

Box overlap_rectangle(Box a, Box b)
{
    const int left = a.x > b.x ? a.x : b.x;
    const int top = a.y > b.y ? a.y : b.y;
    const int right = a.x + a.w < b.x + b.w ? a.x + a.w : b.x + b.w;
    const int bottom = a.y + a.h < b.y + b.h ? a.y + a.h : b.y + b.h;
    if (right <= left || bottom <= top) {
        return (Box){0};
    }
    return (Box){.x = left, .y = top, .w = right - left, .h = bottom - top};
}
