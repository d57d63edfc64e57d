#include "check.h"

int main(void)
{
    CHECK(box, "the first frame", frame_rectangle(0, 3, 64), ((Box){0, 0, 64, 64}),
          "Every frame is size wide and size high.");
    CHECK(box, "the end of the first row", frame_rectangle(2, 3, 64), ((Box){128, 0, 64, 64}),
          "x is the column times the size.");
    CHECK(box, "the start of the second row", frame_rectangle(3, 3, 64), ((Box){0, 64, 64, 64}),
          "frame % columns is the column, and frame / columns is the row.");
    CHECK(box, "a wider strip", frame_rectangle(13, 5, 10), ((Box){30, 20, 10, 10}),
          "Use columns and size, not 3 and 64.");
    return 0;
}
