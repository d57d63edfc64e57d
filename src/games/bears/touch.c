#include "games/bears/touch.h"

#include "games/bears/camera.h"
#include "games/bears/goals.h"
#include "games/bears/hand.h"

static const int CLEAR_OF_PANNING = 24; /* a paw left at the edge would pan for ever */
static const int ABOVE_THUMB = 150;

/* Each player has only half of the screen, and must reach the whole room from there. */
static void share_screen(const Bears *game, const BearsLevel *level, int seat, Touch *touch)
{
    touch->style = TOUCH_STEERS;
    touch->move_name = "a drag";
    touch->action_name = "the Pot button";
    touch->second_name = "Swap";
    touch->anchor = game->paws[seat].cursor.position;
    touch_add_thumb_button(touch, seat == 0, BUTTON_ACTION, "Pot");
    if (hand_has_choice(level)) {
        touch_add_thumb_button(touch, seat == 0, BUTTON_SECOND, "Swap");
        touch->buttons[touch->button_count - 1].box.y -= ABOVE_THUMB;
    }
}

static void adapt(const void *state, const void *stage, int seat, Touch *touch)
{
    const Bears *const game = state;
    const BearsLevel *const level = &((const BearsStage *)stage)->level;
    touch->reach = box_grown(CAMERA_WINDOW, level->has_camera ? -CLEAR_OF_PANNING : 0);
    if (game->paw_count > 1) {
        share_screen(game, level, seat, touch);
        return;
    }
    touch->pinches = level->has_camera;
    if (bears_offers_finish(game, level)) {
        touch_add_target(touch, BEARS_FINISH_BUTTON);
    }
    if (hand_has_choice(level)) {
        touch_add_thumb_button(touch, true, BUTTON_SECOND, "Swap");
        for (PotKind kind = 0; kind < POT_KIND_COUNT; kind++) {
            touch_add_target(touch, hand_slot(game, level, seat, kind));
        }
    }
}

const Touch BEARS_TOUCH = {.style = TOUCH_LIFTS, .second_name = "Swap", .adapt = adapt};
