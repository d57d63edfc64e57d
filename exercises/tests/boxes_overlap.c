#include "check.h"

int main(void)
{
    CHECK(bool, "corners one pixel in", boxes_overlap((Box){0, 0, 10, 10}, (Box){9, 9, 10, 10}),
          true, "If it is none of the four misses, it is a hit.");
    CHECK(bool, "a cross", boxes_overlap((Box){4, 0, 2, 10}, (Box){0, 4, 10, 2}), true,
          "Compare edges. No corner of a cross is inside the other box.");
    CHECK(bool, "far apart", boxes_overlap((Box){0, 0, 10, 10}, (Box){50, 0, 10, 10}), false,
          "One way to miss is enough: join them with ||.");
    CHECK(bool, "touching on the left", boxes_overlap((Box){0, 0, 10, 20}, (Box){10, 0, 30, 40}),
          false, "Boxes that only touch miss: compare with <= or >=.");
    CHECK(bool, "touching on the right", boxes_overlap((Box){30, 0, 10, 20}, (Box){0, 0, 30, 40}),
          false, "Boxes that only touch miss: compare with <= or >=.");
    CHECK(bool, "touching above", boxes_overlap((Box){0, 0, 20, 10}, (Box){0, 10, 40, 30}), false,
          "Boxes that only touch miss: compare with <= or >=.");
    CHECK(bool, "touching below", boxes_overlap((Box){0, 30, 20, 10}, (Box){0, 0, 40, 30}), false,
          "Boxes that only touch miss: compare with <= or >=.");
    return 0;
}
