/* Keys under other layouts. A layout here is what it prints on the US keys A to Z. */
#include "save/keymap.h"

#include "core/array.h"
#include "core/rng.h"
#include "support/check.h"

static const char DVORAK[] = "axje.uidchtnmbrl'poygk,qf;";
static const char COLEMAK[] = "abcsftdhuneimky;qprglvwxjz";
static const char NOT_LATIN[] = "??????????????????????????";

enum {
    LETTER_COUNT = 26,
    CAPS_LOCK = 57,
};

static Key meanings[KEY_COUNT];

static Key meaning_of(void *context, Key position)
{
    (void)context;
    return meanings[position];
}

static const Host HOST = {.key_meaning = meaning_of};

static Key letter(char printed)
{
    return (Key)(KEY_A + printed - 'a');
}

static void use_layout(const char *letters)
{
    for (Key key = 0; key < KEY_COUNT; key++) {
        meanings[key] = key == KEY_COMMA || key == KEY_PERIOD ? KEY_NONE : key;
    }
    for (int i = 0; i < LETTER_COUNT; i++) {
        const Key sign = letters[i] == '.' ? KEY_PERIOD : letters[i] == ',' ? KEY_COMMA : KEY_NONE;
        meanings[KEY_A + i] = letters[i] >= 'a' ? letter(letters[i]) : sign;
    }
}

static void a_meaning_follows_the_layout_unless_play_has_that_key(void **state)
{
    (void)state;
    Bindings bindings = bindings_default();
    use_layout(DVORAK);
    assert_int_equal(keymap_job(&HOST, &bindings, letter('r')), KEY_P);
    assert_int_equal(keymap_job(&HOST, &bindings, letter('p')), KEY_NONE);
    assert_int_equal(keymap_job(&HOST, &bindings, KEY_E), KEY_E);
    assert_int_equal(keymap_position(&HOST, &bindings, KEY_PERIOD), KEY_PERIOD);
    bindings_assign(&bindings, 0, BIND_SECOND, letter('f'));
    assert_int_equal(keymap_position(&HOST, &bindings, KEY_PERIOD), KEY_E);
}

static void a_command_with_both_its_keys_taken_gets_a_spare(void **state)
{
    (void)state;
    const Bindings bindings = bindings_default();
    use_layout(COLEMAK); /* R is on S, and P is on R */
    assert_int_equal(keymap_position(&HOST, &bindings, KEY_R), letter('b'));
}

static void without_latin_letters_commands_keep_their_us_places(void **state)
{
    (void)state;
    const Bindings bindings = bindings_default();
    use_layout(NOT_LATIN);
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        assert_int_equal(keymap_job(&HOST, &bindings, key), key);
    }
}

static void caps_lock_may_be_a_second_escape_or_the_only_one(void **state)
{
    (void)state;
    const Bindings bindings = bindings_default();
    use_layout(DVORAK);
    meanings[CAPS_LOCK] = KEY_ESCAPE;
    assert_int_equal(keymap_job(&HOST, &bindings, (Key)CAPS_LOCK), KEY_ESCAPE);
    assert_int_equal(keymap_job(&HOST, &bindings, KEY_ESCAPE), KEY_ESCAPE);
    meanings[KEY_ESCAPE] = (Key)CAPS_LOCK;
    assert_int_equal(keymap_job(&HOST, &bindings, KEY_ESCAPE), KEY_NONE);
}

static void under_any_layout_the_key_that_a_prompt_names_works(void **state)
{
    (void)state;
    const Bindings bindings = bindings_default();
    Rng rng = rng_from_seed(14);
    for (int round = 0; round < 50; round++) {
        for (Key key = KEY_A; key <= KEY_UP; key++) {
            meanings[key] = (Key)rng_int(&rng, 0, KEY_UP);
        }
        for (Key job = KEY_A; job <= KEY_UP; job++) {
            if (key_is_reserved(job) || bindings_use(&bindings, job)) {
                const Key position = keymap_position(&HOST, &bindings, job);
                assert_int_not_equal(position, KEY_NONE);
                assert_int_equal(keymap_job(&HOST, &bindings, position), job);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_meaning_follows_the_layout_unless_play_has_that_key),
        cmocka_unit_test(a_command_with_both_its_keys_taken_gets_a_spare),
        cmocka_unit_test(without_latin_letters_commands_keep_their_us_places),
        cmocka_unit_test(caps_lock_may_be_a_second_escape_or_the_only_one),
        cmocka_unit_test(under_any_layout_the_key_that_a_prompt_names_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
