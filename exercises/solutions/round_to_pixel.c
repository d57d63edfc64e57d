/* One answer to lecture5/round_to_pixel.c. */
#include "exercises.h"

int round_to_pixel(float position)
{
    const int whole = (int)position;
    const float rest = position - (float)whole;
    if (rest >= 0.5f) {
        return whole + 1;
    }
    return rest <= -0.5f ? whole - 1 : whole;
}
