#include "games/bread/touch.h"

#include "games/bread/bat.h"

static void adapt(const void *state, const void *stage, int seat, Touch *touch)
{
    (void)stage;
    const Bread *const game = state;
    const Bat *const bat = &game->bats[seat];
    touch->anchor = point_to_vec2(bat->center);
    const Box reach = bat_reach(bat);
    touch->reach = (Box){reach.x, reach.y, reach.w + 1, reach.h + 1};
    touch_add_thumb_button(touch, game->bat_count > 1 && seat == 0, BUTTON_ACTION, "Serve");
}

const Touch BREAD_TOUCH = {
    .style = TOUCH_STEERS, .move_name = "a drag", .action_name = "the button", .adapt = adapt};
