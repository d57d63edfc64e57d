#include "check.h"

int main(void)
{
    CHECK(float, "a fast ball", time_to_ceiling((Circle){{0, 50}, 20}, -120), 0.25f,
          "Divide the gap above the ball, y - radius, by how far it rises.");
    CHECK(float, "arriving as the tick ends", time_to_ceiling((Circle){{0, 15}, 5}, -10), 1,
          "A share of exactly 1 still counts.");
    CHECK(float, "too slow to get there", time_to_ceiling((Circle){{0, 50}, 20}, -10), -1,
          "A share above 1 belongs to a later tick.");
    CHECK(float, "falling", time_to_ceiling((Circle){{0, 50}, 20}, 60), -1,
          "Only a negative motion_y goes up.");
    CHECK(float, "resting on the ceiling", time_to_ceiling((Circle){{0, 20}, 20}, 0), -1,
          "Check the motion before you divide by it.");
    return 0;
}
