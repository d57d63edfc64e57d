#include "host/device.h"

bool is_button_event(DeviceEvent event)
{
    return event.kind == DEVICE_KEY || event.kind == DEVICE_MOUSE_BUTTON ||
           event.kind == DEVICE_PAD_BUTTON;
}

bool is_press_of(DeviceEvent event, Key key, PadButton button)
{
    return event.down && ((event.kind == DEVICE_KEY && event.code == (int)key) ||
                          (event.kind == DEVICE_PAD_BUTTON && event.code == (int)button));
}

bool key_chooses(Key key)
{
    return key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_SPACE;
}
