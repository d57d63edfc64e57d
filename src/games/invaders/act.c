#include "games/invaders/act.h"

#include "games/invaders/tuning.h"

bool act_is_aimed(Act act)
{
    return act == PLANE_WOBBLING || act == PLANE_DIVING || act == SOLDIER_AIMING ||
           act == SOLDIER_FIRING || act == SOLDIER_RETURNING;
}

Box act_box(Act act, Point center)
{
    const Box whole = box_around(point_to_vec2(center), TOY_WIDTH, TOY_HEIGHT);
    const int twin_top = box_bottom(whole) - TWIN_HEIGHT;
    switch (act) {
    case DOLL_TWINS:
        return (Box){whole.x, twin_top, 2 * TWIN_WIDTH, TWIN_HEIGHT};
    case DOLL_LEFT_TWIN:
        return (Box){whole.x, twin_top, TWIN_WIDTH, TWIN_HEIGHT};
    case DOLL_RIGHT_TWIN:
        return (Box){whole.x + TWIN_WIDTH, twin_top, TWIN_WIDTH, TWIN_HEIGHT};
    default:
        return whole;
    }
}
