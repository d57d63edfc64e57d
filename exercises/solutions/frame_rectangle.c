/* One answer to lecture1/frame_rectangle.c. */
#include "exercises.h"

Box frame_rectangle(int frame, int columns, int size)
{
    const int column = frame % columns;
    const int row = frame / columns;
    return (Box){.x = column * size, .y = row * size, .w = size, .h = size};
}
