#include "check.h"

int main(void)
{
    CHECK(box, "overlapping corners", overlap_rectangle((Box){0, 0, 10, 10}, (Box){6, 7, 10, 10}),
          ((Box){6, 7, 4, 3}), "Take the larger left and top, and the smaller right and bottom.");
    CHECK(box, "one inside the other", overlap_rectangle((Box){2, 3, 4, 5}, (Box){0, 0, 20, 20}),
          ((Box){2, 3, 4, 5}), "Each edge can come from either box.");
    CHECK(box, "only touching", overlap_rectangle((Box){0, 0, 10, 10}, (Box){10, 0, 10, 10}),
          ((Box){0, 0, 0, 0}), "With no width there is no overlap: return all zero.");
    CHECK(box, "one above the other", overlap_rectangle((Box){0, 0, 10, 10}, (Box){0, 30, 10, 10}),
          ((Box){0, 0, 0, 0}), "A height of zero or less is a miss too.");
    return 0;
}
