/* SDL's virtual controllers, read as the game reads real ones. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "platform/pads.h"

static int open_pads(void **state)
{
    (void)state;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_open();
    /* Keeps out any real controller that this machine has. */
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return SDL_WasInit(SDL_INIT_GAMECONTROLLER) ? 0 : -1;
}

static int close_pads(void **state)
{
    (void)state;
    pads_close();
    SDL_Quit();
    return 0;
}

/* Returns how many there were. */
static int read_events(DeviceEvent *last)
{
    int count = 0;
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        DeviceEvent event;
        if (pads_translate(&raw, &event)) {
            *last = event;
            count++;
        }
    }
    return count;
}

static int attach(void)
{
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_MAX, 0);
}

static SDL_JoystickID plug_in(void)
{
    const int index = attach();
    DeviceEvent event = {0};
    assert_int_equal(read_events(&event), 1);
    assert_int_equal(event.kind, DEVICE_PAD_ADDED);
    return SDL_JoystickGetDeviceInstanceID(index);
}

static bool move_axis(SDL_JoystickID id, Uint8 axis, int percent, DeviceEvent *event)
{
    const SDL_Event raw = {.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                     .which = id,
                                     .axis = axis,
                                     .value = (Sint16)(SDL_JOYSTICK_AXIS_MAX * percent / 100)}};
    return pads_translate(&raw, event);
}

static void the_stick_speaks_only_when_it_changes_outside_the_dead_zone(void **state)
{
    (void)state;
    const SDL_JoystickID id = plug_in();
    DeviceEvent event;
    assert_false(move_axis(id, SDL_CONTROLLER_AXIS_LEFTX, 20, &event));
    assert_true(move_axis(id, SDL_CONTROLLER_AXIS_LEFTX, -100, &event));
    assert_int_equal(event.position.x, -100);
    assert_false(move_axis(id, SDL_CONTROLLER_AXIS_LEFTX, -98, &event));
    assert_true(move_axis(id, SDL_CONTROLLER_AXIS_LEFTY, 98, &event));
    assert_int_equal(event.position.x, -71); /* 100 over the root of 2 */
    assert_int_equal(event.position.y, 71);
}

static void a_trigger_held_half_way_does_not_chatter(void **state)
{
    (void)state;
    const SDL_JoystickID id = plug_in();
    const Uint8 axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    DeviceEvent event;
    assert_false(move_axis(id, axis, 45, &event));
    assert_true(move_axis(id, axis, 55, &event));
    assert_int_equal(event.code, PAD_RIGHT_TRIGGER);
    assert_true(event.down);
    assert_false(move_axis(id, axis, 45, &event));
    assert_false(move_axis(id, axis, 55, &event));
    assert_true(move_axis(id, axis, 20, &event));
    assert_false(event.down);
}

static void one_controller_too_many_takes_the_first_slot_to_come_free(void **state)
{
    (void)state;
    const int first = SDL_NumJoysticks();
    for (int pad = 0; pad < MAX_PADS; pad++) {
        plug_in();
    }
    attach();
    DeviceEvent event = {0};
    assert_int_equal(read_events(&event), 0);
    SDL_JoystickDetachVirtual(first + 2);
    const int count = read_events(&event);
    assert_int_equal(count + read_events(&event), 2);
    assert_int_equal(event.kind, DEVICE_PAD_ADDED);
    assert_int_equal(event.pad, 2);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static void buttons_are_named_by_make(void **state)
{
    (void)state;
    static const struct {
        Uint16 vendor, product;
        const char *bottom, *shoulder;
    } makes[] = {
        {0x045e, 0x028e, "A", "LB"},     /* Xbox 360 */
        {0x054c, 0x09cc, "Cross", "L1"}, /* DualShock 4 */
        {0x057e, 0x2009, "B", "L"},      /* Switch Pro */
    };
    for (size_t i = 0; i < SDL_arraysize(makes); i++) {
        SDL_JoystickAttachVirtualEx(
            &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .vendor_id = makes[i].vendor,
                                       .product_id = makes[i].product});
        if (SDL_GameControllerTypeForIndex(SDL_NumJoysticks() - 1) == SDL_CONTROLLER_TYPE_VIRTUAL) {
            skip(); /* sdl2-compat does not let a virtual controller pose as a make */
        }
        DeviceEvent event = {0};
        assert_int_equal(read_events(&event), 1);
        assert_string_equal(pads_button_name(NULL, event.pad, PAD_A), makes[i].bottom);
        assert_string_equal(pads_button_name(NULL, event.pad, PAD_LEFT_SHOULDER),
                            makes[i].shoulder);
    }
}
#endif

#define PAD_TEST(name) cmocka_unit_test_setup_teardown(name, open_pads, close_pads)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAD_TEST(the_stick_speaks_only_when_it_changes_outside_the_dead_zone),
        PAD_TEST(a_trigger_held_half_way_does_not_chatter),
        PAD_TEST(one_controller_too_many_takes_the_first_slot_to_come_free),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        PAD_TEST(buttons_are_named_by_make),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
