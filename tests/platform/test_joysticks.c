/* Setting up SDL's virtual joysticks, through the whole app. */
#include <string.h>

#include "app/screens/screens.h"
#include "platform/joysticks.h"
#include "platform/pads.h"
#include "save/mappings.h"
#include "support/driver.h"
#include "support/pretend_disk.h"

enum {
    PEDAL = 2, /* an axis that rests at one end */
    ACTION = 5,
    FULL = SDL_JOYSTICK_AXIS_MAX,
};

static PretendDisk disk;
static App *app;
static SDL_Joystick *stick;

static void run_frames(void)
{
    for (int frame = 0; frame < 2; frame++) {
        for (SDL_Event raw; SDL_PollEvent(&raw);) {
            DeviceEvent event;
            if (pads_translate(&raw, &event) || joysticks_translate(&raw, &event)) {
                app_handle(app, event);
            }
        }
        driver_wait(app, 1);
    }
}

static void start(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_open();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    Host host = pretend_host(&disk);
    host.joystick = joysticks_describe;
    host.map_joystick = joysticks_map;
    app = app_create(host);
    app_go_to_title(app);
    stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 3, 8, 1));
    SDL_JoystickSetVirtualAxis(stick, PEDAL, FULL);
    run_frames();
}

static void stop(void)
{
    app_free(app);
    SDL_JoystickClose(stick);
    joysticks_close();
    pads_close();
    SDL_Quit();
}

static int set_up(void **state)
{
    (void)state;
    disk = (PretendDisk){0};
    start();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    stop();
    pretend_free(&disk);
    return 0;
}

static void hold(int button, bool down)
{
    SDL_JoystickSetVirtualButton(stick, button, down);
    run_frames();
}

static void press(int button)
{
    hold(button, true);
    hold(button, false);
}

static void tilt(int axis, int value)
{
    SDL_JoystickSetVirtualAxis(stick, axis, (Sint16)value);
    run_frames();
}

static void point_hat(Uint8 way)
{
    SDL_JoystickSetVirtualHat(stick, 0, way);
    run_frames();
}

static void skip_the_rest(void)
{
    for (int step = 0; step < PART_COUNT && !driver_sees(app, "All set!"); step++) {
        press(ACTION);
    }
    assert_true(driver_sees(app, "All set!"));
}

/* Its up and down are wired backwards, and its pedal is the second action. */
static void set_up_with_axes(void)
{
    static const int pushes[][2] = {{1, FULL}, {1, -FULL}, {0, -FULL}, {0, FULL}};
    press(0);
    press(ACTION);
    for (int i = 0; i < COUNT_OF(pushes); i++) {
        tilt(pushes[i][0], pushes[i][1] * 3 / 4);
        tilt(pushes[i][0], pushes[i][1]);
        tilt(pushes[i][0], 0);
    }
    tilt(PEDAL, -FULL);
    tilt(PEDAL, FULL);
    skip_the_rest();
}

static void check_axes_work(void)
{
    const Pad *const pad = &app->devices.pads[0];
    tilt(1, FULL);
    assert_int_equal(pad->stick.y, -100);
    tilt(1, 0);
    tilt(0, FULL);
    assert_int_equal(pad->stick.x, 100);
    assert_int_equal(pad->stick.y, 0);
    tilt(0, 0);
    assert_false(pad->buttons[PAD_X].down);
    tilt(PEDAL, -FULL);
    assert_true(pad->buttons[PAD_X].down);
    tilt(PEDAL, FULL);
    assert_false(pad->buttons[PAD_X].down);
}

static void a_joystick_sets_itself_up_and_works_now_and_next_time(void **state)
{
    (void)state;
    assert_true(driver_sees(app, "New joystick!"));
    set_up_with_axes();
    press(ACTION);
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    check_axes_work();
    stop();
    start();
    assert_false(driver_sees(app, "New joystick!"));
    check_axes_work();
}

static void it_can_be_done_again_with_the_hat(void **state)
{
    (void)state;
    static const Uint8 ways[] = {SDL_HAT_UP,   SDL_HAT_UP,   SDL_HAT_RIGHTDOWN,
                                 SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    set_up_with_axes();
    press(ACTION);
    driver_choose(app, "Options");
    driver_choose(app, "Controllers");
    press(ACTION); /* chooses it from the list, and no more */
    assert_true(driver_sees(app, "Press the button for Action"));
    press(ACTION);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        point_hat(ways[i]);
        point_hat(SDL_HAT_CENTERED);
    }
    driver_choose(app, "Finish");
    point_hat(SDL_HAT_LEFT);
    assert_true(app->devices.pads[0].buttons[PAD_LEFT].down);
    const char *const file = pretend_text(&disk, "controllers.ini");
    assert_non_null(strstr(
        file, "a = b5\npad up = h0.1\npad down = h0.4\npad left = h0.8\npad right = h0.2\n"));
    assert_null(strstr(file, "stick up"));
}

static void unplugging_it_half_way_saves_nothing(void **state)
{
    (void)state;
    press(0);
    press(ACTION);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    run_frames();
    assert_true(driver_sees(app, "Plug in a controller"));
    assert_null(pretend_text(&disk, "controllers.ini"));
}

static void a_damaged_file_is_named_and_kept(void **state)
{
    (void)state;
    const char *const damaged =
        "[controller]\nguid = 0123456789abcdef0123456789abcdef\na = b1,b:b2\n";
    stop();
    pretend_put(&disk, "controllers.ini", text_of(damaged));
    start();
    assert_true(driver_sees(app, "controllers.ini"));
    set_up_with_axes();
    assert_string_equal(pretend_text(&disk, "controllers.ini"), damaged);
    stop();
    start();
    check_axes_work();
}

static void a_name_stays_text(void **state)
{
    (void)state;
    const Mapping saved = {{"0123456789abcdef0123456789abcdef", "\"Pro\", a:b9 #1; %s [x]"},
                           {[PAD_A] = "b1"}};
    Mapping found;
    Problem problem = {0};
    assert_int_equal(mappings_save(app->host.disk, &saved, &problem), LOCK_TAKEN);
    assert_true(mappings_find(app->host.disk, saved.model.guid, &found, &problem));
    assert_string_equal(problem.cause, "");
    assert_memory_equal(&found, &saved, sizeof saved);
}

static void the_sample_of_format_1_opens_whole(void **state)
{
    (void)state;
    char *const sample = SDL_LoadFile("tests/data/stored/controllers-format-1.ini", NULL);
    assert_non_null(sample);
    pretend_put(&disk, "controllers.ini", text_of(sample));
    Mapping found;
    Problem problem = {0};
    assert_true(
        mappings_find(app->host.disk, "ff0095a15669727475616c2041007603", &found, &problem));
    assert_string_equal(found.controls[PAD_X], "a2~");
    assert_int_equal(mappings_save(app->host.disk, &found, &problem), LOCK_TAKEN);
    assert_string_equal(pretend_text(&disk, "controllers.ini"), sample);
    SDL_free(sample);
}

#define STICK_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STICK_TEST(a_joystick_sets_itself_up_and_works_now_and_next_time),
        STICK_TEST(it_can_be_done_again_with_the_hat),
        STICK_TEST(unplugging_it_half_way_saves_nothing),
        STICK_TEST(a_damaged_file_is_named_and_kept),
        STICK_TEST(the_sample_of_format_1_opens_whole),
        STICK_TEST(a_name_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
