#include "sim/replay.h"

#include <string.h>

#include "app/catalog.h"
#include "app/play.h"
#include "games/bears/fixture.h"

#define HEADER "[replay]\nformat = 1\ngame = bears\nmode = story\nseed = 1\nticks = 9\n"
#define BARE_HEADER "[replay]\n\n\n\n\n\n"

static const char LEVEL[] = "[level]\r\nname = \"%s ; é\"\nstars = 1 2 3\n[bears]\ncount = 9";

/* The text of 200 ticks of the random bot. */
static TextBuffer record(Hash *last_hash)
{
    Playthrough run = open_level(LEVEL, 5);
    Bot bot = bot_make(BOT_RANDOM, 5);
    while (run.tick < 200) {
        playthrough_step(&run, playthrough_bot_input(&run, &bot));
    }
    TextBuffer file = {0};
    playthrough_write_replay(&run, &file);
    *last_hash = playthrough_hash(&run);
    playthrough_close(&run);
    return file;
}

static void watch(Play *play, PlayOrder order)
{
    Problem problem;
    assert_true(play_open(play, order, &problem));
    while (!play_is_over(play)) {
        play_tick(play, (Input){0}, &(Sounds){0});
    }
}

static void a_replay_carries_its_level_and_ends_on_the_same_hash(void **state)
{
    (void)state;
    Hash hash = 0;
    TextBuffer file = record(&hash);
    PlayOrder order;
    Problem problem;
    assert_true(play_order_from_replay(text_in(&file), &order, &problem));
    assert_string_equal(order.setup.level_file.bytes, LEVEL);
    Play play = {0};
    watch(&play, order);
    assert_int_equal(playthrough_hash(&play.run), hash);
    assert_true(play_check_replay(&play, &problem));
    play_close(&play);
    text_free(&file);
}

static void the_first_checkpoint_that_differs_is_reported(void **state)
{
    (void)state;
    Hash hash = 0;
    TextBuffer file = record(&hash);
    PlayOrder order;
    Problem problem;
    assert_true(play_order_from_replay(text_in(&file), &order, &problem));
    order.replay.checkpoints[1].hash++;
    order.replay.checkpoints[2].hash++;
    Play play = {0};
    watch(&play, order);
    assert_false(play_check_replay(&play, &problem));
    assert_non_null(strstr(problem.cause, "tick 120"));
    play_close(&play);
    text_free(&file);
}

static void a_file_cut_anywhere_is_refused(void **state)
{
    (void)state;
    Hash hash = 0;
    TextBuffer file = record(&hash);
    for (size_t size = 0; size < file.size - 1; size++) {
        Replay replay;
        Problem problem;
        assert_false(replay_read((Text){file.bytes, size}, catalog_find, &replay, &problem));
    }
    text_free(&file);
}

static void each_kind_of_bad_line_has_its_cause(void **state)
{
    (void)state;
    static const struct {
        const char *file, *cause;
    } cases[] = {
        {BARE_HEADER "\nformat = 99", "newer version"},
        {BARE_HEADER "\ngame = chess", "no game"},
        {BARE_HEADER "game = bears\nmode = chess", "no mode"},
        {BARE_HEADER "\nseed = -1", "whole number"},
        {HEADER "\ncolour = red", "not known"},
        {HEADER "[inputs]\n10 = 0 0 0 0 0 0 0", "expected a tick"},
        {HEADER "[inputs]\n1 = 0 0 0", "an input is"},
        {HEADER "[inputs]\n1 = 0 0 0 101 0 0 0", "an input is"},
        {HEADER "[inputs]\n1 = 0 0 0 0 0 -1 0", "an input is"},
        {HEADER "[hashes]\n9 = 12", "hexadecimal"},
        {HEADER "[level file]\ntext = %4", "hexadecimal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Replay replay;
        Problem problem;
        assert_false(replay_read(text_of(cases[i].file), catalog_find, &replay, &problem));
        assert_int_equal(problem.line, 8);
        assert_non_null(strstr(problem.cause, cases[i].cause));
    }
}

static void a_setup_that_its_mode_cannot_use_is_refused(void **state)
{
    (void)state;
    static const struct {
        const char *lines, *cause;
    } cases[] = {
        {"mode = rush\n[level file]\ntext = a", "Rush has no levels"},
        {"mode = daily", "needs a date"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TextBuffer file = {0};
        text_printf(&file, "[replay]\nformat = 1\nseed = 1\ngame = bears\n%s", cases[i].lines);
        Replay replay;
        Problem problem;
        assert_false(replay_read(text_in(&file), catalog_find, &replay, &problem));
        assert_non_null(strstr(problem.cause, cases[i].cause));
        text_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_carries_its_level_and_ends_on_the_same_hash),
        cmocka_unit_test(the_first_checkpoint_that_differs_is_reported),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(each_kind_of_bad_line_has_its_cause),
        cmocka_unit_test(a_setup_that_its_mode_cannot_use_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
