#include <stdio.h>
#include <string.h>

#include "fixture.h"
#include "support/level_checks.h"

static void check_refused(const char *text, int line, const char *cause)
{
    check_level_refused(&BEARS_LEVEL_FORMAT, (Mistake){text, line, cause});
}

static void each_mistake_gives_its_line_and_cause(void **state)
{
    (void)state;
    static const Mistake cases[] = {
        {"", 0, "needs some bears"},
        {"[bears]\nkind = cub", 0, "needs some bears"},
        {"pots = 3", 1, "needs a [section]"},
        {"[level]\npots", 2, "key = value"},
        {"[level]\nformat = 3", 2, "newer version"},
        {"[level]\npots = 10", 2, "from 1 to 9"},
        {"[level]\nbear size = 15", 2, "from 16 to 96"},
        {"[level]\nhoney = 1201", 2, "from 20 to 1200"},
        {"[level]\nlure = 59", 2, "from 60 to 1400"},
        {"[level]\nroom = cellar", 2, "one of nursery"},
        {"[level]\npost = 3", 2, "'post' in [level] is not known"},
        {"[level]\nstars = 1 2", 2, "3 whole numbers"},
        {"[level]\nstars = 3 2 1\n[bears]\ncount = 5", 2, "rising"},
        {"[level]\nstars = 1 2 6\n[bears]\ncount = 5\n[bears]\nkind = cub", 2, "at most 5"},
        {"[bears]\nkind = polar", 2, "not 'polar'"},
        {"[bears]\ncount = 0", 2, "from 1 to 200000"},
        {"[bears]\nspeed = 11", 2, "from 0 to 10"},
        {"[bears]\nspeed = 3 2", 2, "slowest and the fastest"},
        {"[bears]\nspeed = 1,5", 2, "write 1.5"},
        {"[bears]\nheading = nan", 2, "from -360 to 360"},
        {"[bears]\nat = 10 300", 2, "leaves the room"},
        {"[bears]\nring = 100 300 90", 2, "leaves the room"},
        {"[bears]\nat = 99 300\nring = 600 400 50", 3, "already placed"},
        {"[furniture]\nblock = 100 100 11 50", 2, "at least 12"},
        {"[furniture]\nbumper = 200 200 11", 2, "at least 12"},
        {"[furniture]\nfort = 1200 100 57 50", 2, "leaves the room"},
        {"[furniture]\nbelt = 100 100 50 50 0", 2, "then heading and speed"},
        {"[furniture]\nfan = 100.5 100 50 50 0 1", 2, "whole pixels"},
        {"[furniture]\nbelt = 100 100 50 50 0 6.1", 2, "at most 6"},
        {"[furniture]\nfan = 100 100 50 50 361 1", 2, "heading must be"},
        {"[furniture]\ndoor = 100 100 50 50 60 0 0", 2, "shut ticks must be from 1"},
        {"[furniture]\ndoor = 100 100 50 50 60 60", 2, "seven whole numbers"},
        {"[furniture]\nslider = 100 100 50 50 61 0 10", 2, "give it more `ticks`"},
        {"[furniture]\nslider = 100 100 50 50 0 0 0", 2, "ticks must be from 1"},
        {"[furniture]\nslider = 100 100 50 50 -77 0 60", 2, "leaves the room"},
        {"[bears]\ncount = 1\n[furniture]\nslider = 24 96 12 600 1220 0 600", 0, "nowhere for"},
        {"[level]\nhand = h x", 2, "p pepper"},
        {"[level]\npots = 4\nhand = h p", 3, "has 2 pots, but `pots` says 4"},
        {"[furniture]\nsofa = 100 100 50 50", 2, "not known"},
        {"[level]\npots = 1\nPOTS = 2", 3, "already given, 1 line above"},
        {"[level]\npots = 1\n[bears]\ncount = 1\n[level]\npots = 2", 6, "4 lines above"},
        {"[bears]\nkind = big\ncount = 2\nkind = shy", 4, "already given, 2 lines above"},
        {"[bears]\ncount = 2\n[baers]\ncount = 2", 3, "[baers] is not known"},
        {"[bears]\ncount = 2\n[baers]", 3, "[baers] is not known"},
        {"[bears]\r\n; count = 9\r\n\r\n[bears]\r\ncount = 2", 1, "empty"},
        {"[bears]\r\ncount = 2\r\n [Bears] ; more\r\n", 3, "empty"},
        {"[bears] count = 9\nkind = big", 1, "a line to itself"},
        {"[level]\nfloor = 24 96 299 600", 2, "at least 300"},
        {"[level]\nfloor = 24 96 1233 600", 2, "`camera` must be yes"},
        {"[bears]\nat = 900 300\n[level]\nfloor = 24 96 600 600", 2, "x 24 to 624"},
        {"[bears]\narea = 0 0 0 0", 2, "at least 12"},
        {"[level]\npanel = clock\n[bears]\ncount = 1", 2, "needs a `time limit`"},
        {"[level]\narrival speed = 3 2", 2, "slowest"},
        {"[level]\narrival gap = 0 1", 2, "from 1 to 600"},
        {"[bears]\ncount = 1\n[guest]\nkind = big", 3, "needs `arrivals`"},
        {"[level]\narrivals = 5\n[guest]\nchance = 60\n[guest]\nchance = 41", 6, "more than 100"},
        {"[level]\narrivals = 5\nrefill = 9\nearly finish = no\n[bears]\ncount = 1", 4, "run out"},
        {"[bears]\nat = 99 300\nevenly = yes", 3, "in an area"},
        {"[bears]\nevenly = yes\ncount = 400", 3, "side by side"},
        {"[bears]\nevenly = yes\ncount = 200\n[bears]\nevenly = yes\ncount = 200", 3,
         "side by side"},
        {"[level]\ncamera = yes\nfloor = 0 0 5000 5000\n[furniture]\nblock = 0 0 1233 12", 5,
         "at most 1232"},
        {"[bears]\ncount = 2000\n[bears]\nkind = big", 4, "at most 2000 bears"},
        {"[bears]\ncount = 667\nkind = nesting", 3, "at most 2000 bears"},
        {"[bears]\ncount = 1\n[furniture]\nblock = 24 96 1189 600", 0, "nowhere for a bear 44"},
        {"[bears]\nkind = big\n[furniture]\nfort = 24 96 1232 550", 0, "nowhere for a bear 70"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_refused(cases[i].text, cases[i].line, cases[i].cause);
    }
}

static void one_more_than_each_limit_is_refused(void **state)
{
    (void)state;
    static const struct {
        const char *repeated;
        int most, line;
        const char *cause;
    } limits[] = {
        {"[bears]\ncount = 1\n", 199, 402, "at most 200 [bears]"},
        {"block = 99 99 12 12\n", 100, 104, "at most 100 pieces"},
        {"fort = 24 96 616 600\n", 2, 6, "the forts add up"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        TextBuffer text = {0};
        text_printf(&text, "[bears]\ncount = 1\n[furniture]\n");
        for (int copy = 0; copy < limits[i].most; copy++) {
            text_printf(&text, "%s", limits[i].repeated);
        }
        Playthrough run = open_level(text.bytes, 1);
        playthrough_close(&run);
        text_printf(&text, "%s", limits[i].repeated);
        check_refused(text.bytes, limits[i].line, limits[i].cause);
        text_free(&text);
    }
}

static void the_largest_level_plays_in_under_a_megabyte_of_state(void **state)
{
    (void)state;
    TextBuffer text = {0};
    text_printf(&text, "[bears]\nkind = rocket\ncount = 2000\nat = 1200 400\n[furniture]\n");
    for (int fort = 0; fort < 100; fort++) {
        text_printf(&text, "fort = %d 96 12 600\n", 24 + 10 * fort);
    }
    Playthrough run = open_level(text.bytes, 1);
    assert_true(run.stage.state_size < 1024 * 1024);
    run_ticks(&run, 30, click_at(1200, 400), NULL);
    assert_true(((const Bears *)run.state)->caught > 1000);
    playthrough_close(&run);
    text_free(&text);
}

static void a_bear_finds_the_only_clear_spot(void **state)
{
    (void)state;
    Playthrough run = open_level("[bears]\nat = 99 200\n[furniture]\nblock = 24 96 1188 600\n"
                                 "fort = 1212 96 44 556",
                                 1);
    const Bears *const game = run.state;
    check_vec2_near("bear", game->bears[0].sprite.body.center, (Vec2){1234, 674}, 0);
    playthrough_close(&run);
}

static void the_stored_level_opens_whole(void **state)
{
    (void)state;
    char text[2048] = {0};
    FILE *const file = fopen("tests/data/stored/bears-level-format-1.ini", "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    Playthrough run = open_level(text, 1);
    const BearsLevel *const level = level_of(&run);
    assert_string_equal(level->head.name, "Tea; cake");
    assert_string_equal(DECORS[level->decor].id, "attic");
    assert_string_equal(level->head.hint, "Hold {action} to lure them.");
    assert_string_equal(level->hint_while_holding, "Now let go.");
    assert_string_equal(level->hint_after, "Once more.");
    const int numbers[] = {level->introduces,  (int)level->head.seed, level->pots,
                           level->honey_ticks, level->lure_range,     level->bear_size,
                           level->group_count, level->furniture_count};
    assert_memory_equal(numbers, ((int[]){BEAR_KNIGHT, 77, 4, 90, 250, 40, 4, 3}), sizeof numbers);
    assert_memory_equal(level->catches_for_star, ((int[]){10, 15, 20}), 3 * sizeof(int));
    assert_memory_equal(&level->groups[0].area, (&(Box){100, 150, 300, 200}), sizeof(Box));
    assert_memory_equal(level->groups[0].speeds, ((float[]){1.5f, 2.5f}), 2 * sizeof(float));
    const Furniture furniture[] = {{FURNITURE_BLOCK, .box = {450, 300, 40, 200}},
                                   {FURNITURE_BUMPER, .box = {604, 364, 72, 72}},
                                   {FURNITURE_FORT, .box = {1100, 200, 60, 240}}};
    assert_memory_equal(level->furniture, furniture, sizeof furniture);

    const Bears *const game = run.state;
    assert_int_equal(game->bear_count, 20);
    assert_int_equal(game->bears[13].kind, BEAR_KNIGHT);
    check_vec2_near("on the line", game->bears[13].sprite.body.center, (Vec2){600, 150}, 0);
    check_vec2_near("heading", game->bears[13].facing, (Vec2){0, 1}, 0.001f);
    assert_int_equal(game->bears[16].kind, BEAR_NESTING);
    check_vec2_near("on the ring", game->bears[16].sprite.body.center, (Vec2){1000, 450}, 0);
    check_near("speed", game->bears[16].pace, 2, 0);
    assert_int_equal(game->bears[19].kind, BEAR_CUB);
    check_vec2_near("at", game->bears[19].sprite.body.center, (Vec2){200, 600}, 0);
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gives_its_line_and_cause),
        cmocka_unit_test(one_more_than_each_limit_is_refused),
        cmocka_unit_test(the_largest_level_plays_in_under_a_megabyte_of_state),
        cmocka_unit_test(a_bear_finds_the_only_clear_spot),
        cmocka_unit_test(the_stored_level_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
