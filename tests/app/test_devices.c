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

static void plug(Devices *devices, int pad, int identity)
{
    devices_notice(devices, (DeviceEvent){.kind = DEVICE_PAD_ADDED, .code = identity, .pad = pad});
}

static void unplug(Devices *devices, int pad)
{
    devices_notice(devices, (DeviceEvent){.kind = DEVICE_PAD_REMOVED, .pad = pad});
}

/* 1 or 2: who gets a press on this controller. */
static int player_of(Devices *devices, int pad)
{
    const Bindings bindings = bindings_default();
    devices_press(devices, (DeviceEvent){.kind = DEVICE_PAD_BUTTON, .down = true, .pad = pad});
    const Input input = devices_take_input(devices, &bindings, true);
    return (input.players[0].pressed != 0) + 2 * (input.players[1].pressed != 0);
}

static Devices two_seated(void)
{
    Devices devices = {0};
    plug(&devices, 0, 100);
    plug(&devices, 1, 200);
    devices_deal_seats(&devices);
    return devices;
}

static void nobody_moves_over_and_a_new_controller_takes_the_empty_seat(void **state)
{
    (void)state;
    for (int gone = 0; gone < 2; gone++) {
        Devices devices = two_seated();
        unplug(&devices, gone);
        assert_int_equal(player_of(&devices, 1 - gone), 2 - gone);
        plug(&devices, 2, 300);
        assert_int_equal(player_of(&devices, 2), 1 + gone);
        assert_int_equal(player_of(&devices, 1 - gone), 2 - gone);
    }
}

static void two_that_drop_out_find_their_own_seats_in_either_order(void **state)
{
    (void)state;
    for (int first = 1; first <= 2; first++) {
        Devices devices = two_seated();
        unplug(&devices, 0);
        unplug(&devices, 1);
        plug(&devices, 0, 100 * first);
        plug(&devices, 1, 100 * (3 - first));
        assert_int_equal(player_of(&devices, 0), first);
        assert_int_equal(player_of(&devices, 1), 3 - first);
    }
}

static void plugging_in_more_moves_nobody(void **state)
{
    (void)state;
    Devices devices = {0};
    for (int pad = 0; pad < MAX_PADS; pad++) {
        plug(&devices, pad, 100);
        assert_int_equal(player_of(&devices, 0), 2);
    }
    assert_int_equal(player_of(&devices, 1), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(a_key_repeat_is_not_a_press),
        cmocka_unit_test(a_click_counts_where_it_was_made),
        cmocka_unit_test(nobody_moves_over_and_a_new_controller_takes_the_empty_seat),
        cmocka_unit_test(two_that_drop_out_find_their_own_seats_in_either_order),
        cmocka_unit_test(plugging_in_more_moves_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
