/* The names of keys in settings.ini, with SDL's real names behind them. */
#include <stdio.h>
#include <string.h>

#include "platform/host.h"
#include "save/key_names.h"
#include "save/settings.h"
#include "support/check.h"

/* What format 1 called positions 4 to 101, and 224 to 231. The rest went by number. */
static const char FORMAT_1_NAMES[] =
    "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0,Enter,Escape,"
    "Backspace,Tab,Space,Minus,Equals,Left bracket,Right bracket,Backslash,Hash,Semicolon,"
    "Apostrophe,Grave,Comma,Full stop,Slash,Caps lock,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,"
    "Print screen,Scroll lock,Pause,Insert,Home,Page up,Delete,End,Page down,Right,Left,Down,"
    "Up,Num lock,Keypad divide,Keypad times,Keypad minus,Keypad plus,Keypad enter,Keypad 1,"
    "Keypad 2,Keypad 3,Keypad 4,Keypad 5,Keypad 6,Keypad 7,Keypad 8,Keypad 9,Keypad 0,"
    "Keypad point,Angle brackets,Menu,Left ctrl,Left shift,Left alt,Left logo,Right ctrl,"
    "Right shift,Right alt,Right logo,";

static void every_name_of_format_1_keeps_its_position(void **state)
{
    (void)state;
    const char *next = FORMAT_1_NAMES;
    for (int position = 1; position < KEY_COUNT; position++) {
        char name[KEY_NAME_SIZE];
        snprintf(name, sizeof name, "key %d", position);
        if ((position >= 4 && position <= 101) || (position >= 224 && position <= 231)) {
            const size_t size = strcspn(next, ",");
            snprintf(name, sizeof name, "%.*s", (int)size, next);
            next += size + 1;
        }
        assert_int_equal(key_from_name(host_make().position_name, name), position);
    }
    assert_string_equal(next, "");
}

static void every_position_comes_back_from_a_saved_file(void **state)
{
    (void)state;
    const PositionNamer namer = host_make().position_name;
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        char name[KEY_NAME_SIZE];
        key_to_name(namer, key, name);
        assert_int_equal(key_from_name(namer, name), key);
        if (key_is_reserved(key)) {
            continue;
        }
        Settings written = settings_default();
        bindings_assign(&written.bindings, 0, BIND_ACTION, key);
        TextBuffer file = {0};
        const Settings defaults = settings_default();
        settings_write(&written, &defaults, namer, &file);
        Settings read = defaults;
        Problem problem;
        assert_true(settings_read(text_in(&file), namer, &read, &problem));
        assert_int_equal(read.bindings.keys[0][BIND_ACTION], key);
        text_free(&file);
    }
}

static void the_names_that_sdl_gives_can_be_typed(void **state)
{
    (void)state;
    const PositionNamer namer = host_make().position_name;
    assert_int_equal(key_from_name(namer, "RETURN"), KEY_ENTER);
    assert_int_equal(key_from_name(namer, "F13"), 104);
    assert_int_equal(key_from_name(namer, ""), KEY_NONE);
    assert_int_equal(key_from_name(namer, "key 512"), KEY_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_of_format_1_keeps_its_position),
        cmocka_unit_test(every_position_comes_back_from_a_saved_file),
        cmocka_unit_test(the_names_that_sdl_gives_can_be_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
