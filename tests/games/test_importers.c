/* Other games' sets. The ones in tests/data/sets were made for these tests. */
#include <string.h>

#include "app/catalog.h"
#include "formats/import.h"
#include "games/bread/level.h"
#include "games/bubbles/level.h"
#include "support/check.h"

#define PANTRY "tests/data/sets/Pantry"
#define BATH_TIME "tests/data/sets/bath-time"

/* A set, and the levels that come back from its pack. */
typedef struct {
    ImportedSet set;
    Levels levels;
} Opened;

static Opened open_set(Text file, const char *path)
{
    const Game *const game = import_find_game(file, GAMES, GAME_COUNT);
    assert_non_null(game);
    Opened opened = {0};
    Pack pack;
    Problem problem;
    assert_true(import_set(game, file, path, &opened.set, &problem));
    assert_true(pack_read(text_in(&opened.set.pack), &pack, &problem));
    assert_int_equal(pack.count, opened.set.playable_count);
    assert_true(
        pack_read_levels(&pack, game->level_format, 1, pack.count, &opened.levels, &problem));
    pack_free(&pack);
    return opened;
}

/* With `from` changed to `to`, the first `times` times that it comes. */
static Opened open_changed(const char *path, const char *from, const char *to, int times)
{
    TextBuffer file = check_read_file(path);
    TextBuffer changed = {0};
    const char *rest = file.bytes;
    for (const char *at; times-- > 0 && (at = strstr(rest, from)) != NULL;
         rest = at + strlen(from)) {
        text_printf(&changed, "%.*s%s", (int)(at - rest), rest, to);
    }
    assert_true(from[0] == '\0' || rest != file.bytes);
    text_append(&changed, text_of(rest));
    const Opened opened = open_set(text_in(&changed), path);
    text_free(&changed);
    text_free(&file);
    return opened;
}

static Opened open_file(const char *path)
{
    return open_changed(path, "", "", 0);
}

static void close_set(Opened *opened)
{
    levels_free(&opened->levels);
    import_free(&opened->set);
}

static void check_has(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

static void bricks_and_bonuses_become_their_nearest_pieces(void **state)
{
    (void)state;
    Opened pantry = open_file(PANTRY);
    check_has(pantry.set.pack.bytes, "[layout]\n"
                                     "row = . . . . . . . . . . . . . .\n"
                                     "row = . d e g h f i k o . . . . .\n"
                                     "row = . t 2 3 4 a b c * ! X % @ .\n\n"
                                     "[drops]\n"
                                     "row = . . . . . . . . . . . . . .\n"
                                     "row = . b k c . . . . . . . . . .\n"
                                     "row = . 3 . . . . . . . . . . . .\n");
    close_set(&pantry);
}

static void a_set_is_named_by_its_file_and_its_commonest_author(void **state)
{
    (void)state;
    Opened pantry = open_file(PANTRY);
    assert_string_equal(pantry.set.head.title, "Pantry");
    assert_string_equal(pantry.set.head.author, "Bo");
    assert_string_equal(((const LevelHead *)levels_at(&pantry.levels, 0))->hint, "By Ann");
    assert_string_equal(((const LevelHead *)levels_at(&pantry.levels, 1))->name, "Pantry 4");
    close_set(&pantry);
}

static void empty_and_sealed_levels_are_skipped_and_named(void **state)
{
    (void)state;
    Opened pantry = open_file(PANTRY);
    TextBuffer sentence = {0};
    import_describe_skipped(&pantry.set, &sentence);
    assert_string_equal(sentence.bytes, "Skipped as unplayable: level 2 (Bare), 3 (Tin).");
    assert_int_equal(pantry.set.playable_count, 3);
    assert_int_equal(pantry.set.skipped[0].problem.line, 43);
    assert_false(pantry.set.skipped[0].is_mistake || pantry.set.skipped[1].is_mistake);
    text_free(&sentence);
    close_set(&pantry);
}

static void walls_too_tight_for_the_cheese_become_crackers(void **state)
{
    (void)state;
    Opened pantry = open_file(PANTRY);
    const BreadLevel *const drawer = levels_at(&pantry.levels, 2);
    assert_int_equal(drawer->layout.rows, 18);
    assert_int_equal(drawer->layout.cells[0], CELL_CRACKER);
    close_set(&pantry);
}

static void a_small_level_is_not_ripe_from_the_start(void **state)
{
    (void)state;
    Opened pantry = open_file(PANTRY);
    const BreadLevel *const four_bricks = levels_at(&pantry.levels, 1);
    assert_int_equal(four_bricks->ripe, 1);
    close_set(&pantry);
}

static void a_set_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const struct {
        const char *path, *from, *to;
    } cases[] = {
        {PANTRY, "\n", "\r\n"},
        {PANTRY, "\n", "\r"},
        {PANTRY, "\n", " \n\t"},
        {PANTRY, "\n", "\n\n"},
        {PANTRY, "Version: 1.00\n", ""},
        {PANTRY, "Version", "\xEF\xBB\xBFVersion"},
        {PANTRY, "Bricks:", "BRICKS:"},
        {PANTRY, ".\n", ".d\n"},
        {BATH_TIME, "\n", "\r\n"},
        {BATH_TIME, "   ", "\t"},
        {BATH_TIME, "\n\n", "\n\n  \n\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Opened clean = open_file(cases[i].path);
        Opened saved = open_changed(cases[i].path, cases[i].from, cases[i].to, MAX_LINES);
        assert_string_equal(saved.set.pack.bytes, clean.set.pack.bytes);
        assert_int_equal(saved.set.skipped_count, clean.set.skipped_count);
        close_set(&saved);
        close_set(&clean);
    }
}

static void any_title_is_only_a_title(void **state)
{
    (void)state;
    static const struct {
        const char *typed, *shown;
    } cases[] = {
        {"No. #1 ; \"the\" best # ever", "No. #1 ; \"the\" best # ever"},
        {"Gr\xF6\xDF"
         "e",
         "Größe"},
        {"Größe", "Größe"},
        {"[level]", "[level]"},
        {"Bricks:", "Bricks:"},
        {"%s\x1B%n", "%s %n"},
        {"", "Pantry 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Opened pantry = open_changed(PANTRY, "Top Shelf", cases[i].typed, 1);
        const LevelHead *const first = levels_at(&pantry.levels, 0);
        assert_string_equal(first->name, cases[i].shown);
        close_set(&pantry);
    }
}

static void a_broken_level_has_its_line_and_spoils_no_other(void **state)
{
    (void)state;
    static const struct {
        const char *path, *from, *to;
        int line;
        const char *cause;
    } cases[] = {
        {PANTRY, ".defg", ".dQfg", 7, "unknown brick 'Q' at place 3"},
        {PANTRY, ".defg", ".dfg", 7, "has 13"},
        {PANTRY, ".defghijk.....\n", "", 23, "has 17"},
        {PANTRY, "Bonus:", "Bonsu:", 24, "`Bonus:` should come here"},
        {BATH_TIME, "6   7", "6   8", 1, "place 8"},
        {BATH_TIME, "5   6\n", "5\n", 2, "row 2 needs 7 cells, but has 6"},
        {BATH_TIME, "\n\n", "\n- - - - - - - -\n\n", 11, "at most 10 rows"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Opened clean = open_file(cases[i].path);
        Opened broken = open_changed(cases[i].path, cases[i].from, cases[i].to, 1);
        assert_int_equal(broken.set.playable_count, clean.set.playable_count - 1);
        assert_int_equal(broken.set.skipped_count, clean.set.skipped_count + 1);
        assert_true(broken.set.skipped[0].is_mistake);
        assert_int_equal(broken.set.skipped[0].problem.line, cases[i].line);
        check_has(broken.set.skipped[0].problem.cause, cases[i].cause);
        close_set(&broken);
        close_set(&clean);
    }
}

static void bubbles_keep_their_colours_and_get_a_par(void **state)
{
    (void)state;
    Opened bath = open_file(BATH_TIME);
    check_has(bath.set.pack.bytes, "row = k w b g y p r o\nrow =  k w b g y p r\n");
    const BubblesLevel *const eight_patches = levels_at(&bath.levels, 0);
    assert_int_equal(eight_patches->par[0], 10);
    assert_int_equal(eight_patches->par[1], 15);
    close_set(&bath);
}

static void floating_bubbles_are_left_out_and_the_player_is_told(void **state)
{
    (void)state;
    Opened bath = open_file(BATH_TIME);
    const BubblesLevel *const level = levels_at(&bath.levels, 1);
    const Board board = bubbles_level_board(level);
    assert_int_equal(board_bubbles(&board).count, 2);
    assert_string_equal(level->head.hint, "2 floating bubbles were left out.");
    close_set(&bath);
}

static void other_text_is_no_set(void **state)
{
    (void)state;
    static const char *const files[] = {"",
                                        "\n\n",
                                        "[level]\n",
                                        "# 1 2 3 4 5 6 7 8\n[level]\n",
                                        "; - - - - - - - -\n[level]\n",
                                        "--------\n",
                                        "Version: 1\n",
                                        "Level: 3\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_null(import_find_game(text_of(files[i]), GAMES, GAME_COUNT));
    }
}

static void a_set_has_at_most_a_pack_of_levels(void **state)
{
    (void)state;
    const Text level = text_of("0 0 - - - - - -\n\n");
    TextBuffer file = {0};
    for (int i = 0; i < MAX_PACK_LEVELS; i++) {
        text_append(&file, level);
    }
    Opened full = open_set(text_in(&file), "full");
    assert_int_equal(full.levels.count, MAX_PACK_LEVELS);
    close_set(&full);

    text_append(&file, level);
    ImportedSet set;
    Problem problem;
    assert_false(import_set(catalog_find("bubbles"), text_in(&file), "over", &set, &problem));
    assert_int_equal(problem.line, 2 * MAX_PACK_LEVELS + 1);
    import_free(&set);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bricks_and_bonuses_become_their_nearest_pieces),
        cmocka_unit_test(a_set_is_named_by_its_file_and_its_commonest_author),
        cmocka_unit_test(empty_and_sealed_levels_are_skipped_and_named),
        cmocka_unit_test(walls_too_tight_for_the_cheese_become_crackers),
        cmocka_unit_test(a_small_level_is_not_ripe_from_the_start),
        cmocka_unit_test(a_set_reads_the_same_however_it_was_saved),
        cmocka_unit_test(any_title_is_only_a_title),
        cmocka_unit_test(a_broken_level_has_its_line_and_spoils_no_other),
        cmocka_unit_test(bubbles_keep_their_colours_and_get_a_par),
        cmocka_unit_test(floating_bubbles_are_left_out_and_the_player_is_told),
        cmocka_unit_test(other_text_is_no_set),
        cmocka_unit_test(a_set_has_at_most_a_pack_of_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
