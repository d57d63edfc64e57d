#include "app/near_miss.h"

static const float FORGIVEN_PIXELS = 32.0f; /* about 3 mm on a phone */

NearMiss near_miss_begin(Point finger)
{
    return (NearMiss){.finger = finger, .meant = finger, .distance = FORGIVEN_PIXELS};
}

bool near_miss_offer(NearMiss *miss, Box box)
{
    const Vec2 finger = point_to_vec2(miss->finger);
    const Vec2 nearest = box_nearest((Box){box.x, box.y, box.w - 1, box.h - 1}, finger);
    const float distance = vec2_distance(finger, nearest);
    if (distance >= miss->distance) {
        return false;
    }
    *miss = (NearMiss){miss->finger, point_nearest(nearest), distance, .found = true};
    return true;
}
