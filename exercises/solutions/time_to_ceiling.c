/* One answer to lecture3/time_to_ceiling.c. */
#include "exercises.h"

float time_to_ceiling(Circle ball, float motion_y)
{
    const float gap = ball.center.y - ball.radius;
    const float rise = -motion_y;
    if (rise <= 0.0f || rise < gap) {
        return -1.0f;
    }
    return gap / rise;
}
