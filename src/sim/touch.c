#include "sim/touch.h"

#include <assert.h>

static const Box LEFT_THUMB = {18, 528, 128, 128};
static const Box RIGHT_THUMB = {1134, 528, 128, 128};

static void add(Touch *touch, TouchButton button)
{
    assert(touch->button_count < MAX_TOUCH_BUTTONS && "raise MAX_TOUCH_BUTTONS");
    touch->buttons[touch->button_count++] = button;
}

void touch_add_thumb_button(Touch *touch, bool on_left, Button button, const char *label)
{
    add(touch, (TouchButton){on_left ? LEFT_THUMB : RIGHT_THUMB, button, label});
}

void touch_add_target(Touch *touch, Box box)
{
    if (!box_is_empty(box)) {
        add(touch, (TouchButton){.box = box, .button = BUTTON_ACTION});
    }
}
