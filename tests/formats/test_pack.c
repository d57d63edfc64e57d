#include "formats/pack.h"

#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "support/check.h"

#define HEAD "[pack]\ngame = bread\ntitle = Snacks\n"
#define ROW "[layout]\nrow = t...............\n"
#define THREE HEAD "[level]\nname = A\n" ROW "[level]\nname = B\n" ROW "[level]\nname = C\n" ROW

static bool load(const char *mode, int level, const char *file, Setup *setup, Problem *problem)
{
    const Game *const game = catalog_find("bread");
    *setup =
        (Setup){.mode = game_find_mode(game, mode), .level = level, .level_file = text_of(file)};
    return setup_load_levels(setup, game, problem);
}

static void a_mode_takes_one_level_or_all_the_rest(void **state)
{
    (void)state;
    static const struct {
        const char *mode;
        int level;
        const char *names;
    } cases[] = {{"picnic", 1, "ABC"}, {"picnic", 2, "BC"}, {"layouts", 2, "B"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Setup setup;
        Problem problem;
        assert_true(load(cases[i].mode, cases[i].level, THREE, &setup, &problem));
        assert_int_equal(setup.levels.count, strlen(cases[i].names));
        for (int level = 0; level < setup.levels.count; level++) {
            const LevelHead *const head = levels_at(&setup.levels, level);
            assert_int_equal(head->name[0], cases[i].names[level]);
        }
        levels_free(&setup.levels);
    }
}

static void each_mistake_has_its_line_in_the_whole_file(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        int line;
        const char *cause;
    } cases[] = {
        {THREE "[level]\nspeed = 99\n", 17, "speed"},
        {THREE "[level]\nname = Empty\n", 16, "some tomatoes"},
        {THREE "[level]\n[layout]\nrow = XXXXXXXXXXXXXXXX\nrow = XtX.............\n"
               "row = XXX.............\n",
         19, "cannot reach"},
        {THREE "[pack]\ntitle = Again\n", 16, "only one [pack]"},
        {HEAD ROW, 4, "needs a [level] above it"},
        {HEAD "format = 2\n", 4, "newer version"},
        {HEAD, 0, "no [level]"},
        {"[pack]\ntitle = A\n[level]\n" ROW, 0, "which game"},
        {"[pack]\ngame = bears\n[level]\n" ROW, 0, "for 'bears'"},
        {"[level]\nname = A\nname = B\n" ROW, 3, "already given"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Setup setup;
        Problem problem;
        assert_false(load("picnic", 1, cases[i].file, &setup, &problem));
        if (problem.line != cases[i].line || strstr(problem.cause, cases[i].cause) == NULL) {
            fail_msg("case %d gave %d: %s", i, problem.line, problem.cause);
        }
    }
}

static void a_lone_level_may_have_its_sections_in_any_order(void **state)
{
    (void)state;
    Setup setup;
    Problem problem;
    assert_true(load("picnic", 1, ROW "[level]\nname = A\n[level]\nseed = 2", &setup, &problem));
    assert_int_equal(setup.levels.count, 1);
    assert_true(setup_is_own_level(&setup));
    levels_free(&setup.levels);
}

static void a_pack_is_known_by_an_id_that_is_not_its_title(void **state)
{
    (void)state;
    Setup first, other;
    Problem problem;
    assert_true(load("picnic", 1, THREE, &first, &problem));
    assert_true(
        load("picnic", 1, "[pack]\ngame = bread\ntitle = own\n[level]\n" ROW, &other, &problem));
    assert_int_equal(strspn(other.pack, "0123456789abcdef"), 16);
    assert_string_not_equal(first.pack, other.pack);
    levels_free(&first.levels);
    levels_free(&other.levels);
}

static void one_level_past_the_limit_is_refused(void **state)
{
    (void)state;
    TextBuffer file = {0};
    text_append(&file, text_of(HEAD));
    for (int count = 1; count <= MAX_PACK_LEVELS + 1; count++) {
        text_append(&file, text_of("[level]\n" ROW));
        if (count >= MAX_PACK_LEVELS) {
            Setup setup;
            Problem problem;
            assert_int_equal(load("picnic", 1, file.bytes, &setup, &problem),
                             count == MAX_PACK_LEVELS);
            levels_free(&setup.levels);
        }
    }
    text_free(&file);
}

static void check_written_and_read(const Game *game, const Levels *levels)
{
    PackHead head = {.title = "\"Tea\" ; [level]", .author = "Zoë # %s"};
    text_copy(head.game, sizeof head.game, game->id);
    TextBuffer file = {0};
    pack_write(&head, game->level_format, levels, &file);
    Pack pack;
    Levels read = {0};
    Problem problem;
    if (!pack_read(text_in(&file), &pack, &problem) ||
        !pack_read_levels(&pack, game->level_format, 1, MAX_PACK_LEVELS, &read, &problem)) {
        fail_msg("line %d: %s in\n%s", problem.line, problem.cause, file.bytes);
    }
    assert_string_equal(pack.head.title, head.title);
    assert_string_equal(pack.head.author, head.author);
    assert_int_equal(read.count, levels->count);
    assert_memory_equal(read.items, levels->items, (size_t)read.count * read.level_size);
    levels_free(&read);
    pack_free(&pack);
    text_free(&file);
}

static void every_built_in_level_comes_back_equal(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        const Game *const game = GAMES[i];
        for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
            for (int level = 1;
                 game->level_format != NULL && level <= max_int(mode->level_count, 1); level++) {
                Setup setup = {.mode = mode, .level = level, .date = {2027, 3, 9}};
                Problem problem;
                assert_true(setup_load_levels(&setup, game, &problem));
                check_written_and_read(game, &setup.levels);
                levels_free(&setup.levels);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_takes_one_level_or_all_the_rest),
        cmocka_unit_test(each_mistake_has_its_line_in_the_whole_file),
        cmocka_unit_test(a_lone_level_may_have_its_sections_in_any_order),
        cmocka_unit_test(a_pack_is_known_by_an_id_that_is_not_its_title),
        cmocka_unit_test(one_level_past_the_limit_is_refused),
        cmocka_unit_test(every_built_in_level_comes_back_equal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
