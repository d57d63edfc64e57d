#include "games/invaders/touch.h"

#include "games/invaders/state.h"

enum {
    WALK_Y = FLOOR_Y - BEAR_SIZE / 2
};

static void adapt(const void *state, const void *stage, int seat, Touch *touch)
{
    (void)stage;
    const Invaders *const game = state;
    touch->anchor = (Vec2){(float)game->bears[seat].x, WALK_Y};
    touch_add_thumb_button(touch, game->bear_count > 1 && seat == 0, BUTTON_ACTION, "Fire");
}

const Touch INVADERS_TOUCH = {
    .style = TOUCH_STEERS,
    .move_name = "a drag",
    .action_name = "the button",
    .reach = {BEAR_LEFTMOST, WALK_Y, BEAR_RIGHTMOST - BEAR_LEFTMOST + 1, 1},
    .adapt = adapt,
};
