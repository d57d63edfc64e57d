/* One answer to lecture3/nearest_ball.c. */
#include "exercises.h"

int nearest_ball(Vec2 shot, const Vec2 *balls, int count)
{
    int nearest = -1;
    float least = 0.0f;
    for (int i = 0; i < count; i++) {
        const float across = balls[i].x - shot.x;
        const float down = balls[i].y - shot.y;
        const float squared = across * across + down * down;
        if (nearest < 0 || squared < least) {
            nearest = i;
            least = squared;
        }
    }
    return nearest;
}
