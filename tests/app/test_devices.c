#include "app/devices.h"

#include "support/check.h"

static Controls take(Devices *devices)
{
    const Bindings bindings = bindings_default();
    return devices_take_input(devices, &bindings, false).players[0];
}

static void a_tap_between_two_ticks_counts_once(void **state)
{
    (void)state;
    Devices devices = {0};
    devices_press(&devices, (DeviceEvent){.kind = DEVICE_KEY, .code = KEY_SPACE, .down = true});
    devices_press(&devices, (DeviceEvent){.kind = DEVICE_KEY, .code = KEY_SPACE});
    const Controls controls = take(&devices);
    assert_true(controls_pressed(controls, BUTTON_ACTION));
    assert_false(controls_held(controls, BUTTON_ACTION));
    assert_int_equal(take(&devices).pressed, 0);
}

static void a_key_repeat_is_not_a_press(void **state)
{
    (void)state;
    Devices devices = {0};
    devices_press(
        &devices,
        (DeviceEvent){.kind = DEVICE_KEY, .code = KEY_SPACE, .down = true, .repeat = true});
    assert_int_equal(take(&devices).pressed, 0);
}

static void a_click_counts_where_it_was_made(void **state)
{
    (void)state;
    Devices devices = {0};
    devices_press(&devices, (DeviceEvent){.kind = DEVICE_MOUSE_BUTTON,
                                          .code = MOUSE_LEFT,
                                          .down = true,
                                          .position = {10, 20}});
    devices_notice(&devices, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {500, 20}});
    assert_int_equal(take(&devices).pointer.x, 10);
    assert_int_equal(take(&devices).pointer.x, 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(a_key_repeat_is_not_a_press),
        cmocka_unit_test(a_click_counts_where_it_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
