#include "games/bubbles/touch.h"

#include "games/bubbles/shot.h"
#include "games/bubbles/state.h"

static void adapt(const void *state, const void *stage, int seat, Touch *touch)
{
    (void)stage;
    const Well *const well = &((const Bubbles *)state)->wells[seat];
    touch->anchor = shot_launcher(&well->board);
    touch->degrees = well->aim_degrees;
}

const Touch BUBBLES_TOUCH = {
    .style = TOUCH_AIMS,
    .move_name = "a drag",
    .action_name = "its release",
    .second_name = "a tap",
    .most_degrees = WIDEST_AIM_DEGREES,
    .adapt = adapt,
};
