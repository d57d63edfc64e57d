/* One answer to lecture4/shield_is_hit.c. */
#include "exercises.h"

bool shield_is_hit(const Shield *shield, Point missile)
{
    const int column = missile.x - shield->position.x;
    const int row = missile.y - shield->position.y;
    const bool within_width = column >= 0 && column < shield->width;
    const bool within_height = row >= 0 && row < shield->height;
    return within_width && within_height && shield->cells[row][column] != ' ';
}
