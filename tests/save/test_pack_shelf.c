/* The shelf finds packs a little at a time, and takes in a stranger's without harm to the rest. */
#include <string.h>

#include "app/catalog.h"
#include "save/on_a_bench.h"

#define WITH_ID BUBBLES_HEAD "id = 00000000000000AB\n"

static PackShelf *const shelf = &bench.shelf;
static Problem problem;

static void expect_adding(const char *text, AddResult result, const char *words)
{
    const Addition addition = pack_shelf_add(shelf, text_of(text), "gift.ini", NULL);
    expect_part(addition.message.cause, words);
    assert_int_equal(addition.result, result);
}

static void a_scan_reads_one_file_a_step_and_only_what_has_changed(void **state)
{
    (void)state;
    const int bare_steps = workbench_scan(&bench);
    pretend_put(&disk, "packs/z.ini", text_of("[pack]\ngame = Bubbles\ntitle = apple\n" ONE TWO));
    pretend_put(&disk, "packs/a.txt", text_of(BUBBLES_HEAD ONE));
    pretend_put(&disk, "packs/a.txt.later.tmp", text_of(BUBBLES_HEAD ONE));
    pretend_put(&disk, "packs/.hidden", text_of(BUBBLES_HEAD ONE));
    assert_int_equal(workbench_scan(&bench), bare_steps + 2);
    assert_int_equal(shelf->count, 2);
    assert_string_equal(shelf->packs[0].head.title, "apple");
    assert_int_equal(shelf->packs[0].level_count, 2);
    assert_string_equal(shelf->packs[0].first_level.bytes, ONE);
    assert_int_equal(workbench_scan(&bench), bare_steps);

    pretend_put(&disk, "packs/a.txt", text_of(BUBBLES_HEAD ONE ONE ONE));
    disk.files[0].name[0] = 'x';
    assert_int_equal(workbench_scan(&bench), bare_steps + 1);
    assert_int_equal(shelf->count, 1);
    assert_int_equal(shelf->packs[0].level_count, 3);
}

static void a_damaged_pack_is_listed_with_its_file_line_and_cause(void **state)
{
    (void)state;
    pretend_put(&disk, "packs/torn.ini", text_of(BUBBLES_HEAD "tilte = x\n" ONE));
    workbench_scan(&bench);
    assert_ptr_equal(shelf->packs[0].game, catalog_find("bubbles"));
    expect_part(shelf->packs[0].damage.bytes, "torn.ini:4: ");
    expect_part(shelf->packs[0].damage.bytes, "tilte");
    assert_false(open_pack_from_shelf(&bench.open, shelf, 0, &problem));
}

static void an_added_pack_never_replaces_another(void **state)
{
    (void)state;
    expect_adding(WITH_ID ONE, PACK_ADDED, "Added \"Fizz\"");
    expect_adding(WITH_ID TWO, PACK_ADDED, "Added \"Fizz\"");
    assert_string_equal(pretend_text(&disk, "packs/bubbles-00000000000000ab.ini"), WITH_ID ONE);
    assert_string_not_equal(shelf->packs[0].head.id, shelf->packs[1].head.id);

    workbench_stop(&bench);
    workbench_start(&bench, &disk);
    expect_adding(WITH_ID TWO, PACK_ALREADY_THERE, "already on your shelf");
    expect_adding("\xEF\xBB\xBF" WITH_ID "\r\n\t[level]\r\nname = One\r\n[board]\r\nrow = rrrrgggg",
                  PACK_ALREADY_THERE, "already on your shelf");
    assert_int_equal(disk.count, 2);
}

static void a_damaged_file_with_the_wanted_name_is_left_alone(void **state)
{
    (void)state;
    pretend_put(&disk, "packs/bubbles-00000000000000ab.ini", text_of("[pack"));
    expect_adding(WITH_ID ONE, PACK_ADDED, "Fizz");
    assert_string_equal(disk.files[0].text.bytes, "[pack");
}

static void a_title_never_becomes_a_path(void **state)
{
    (void)state;
    expect_adding("[pack]\ngame = bubbles\ntitle = ../%s%n\nauthor = /etc\n" ONE, PACK_ADDED,
                  "../%s%n");
    const char *const id = disk.files[0].name + strlen("packs/bubbles-");
    assert_string_equal(id + strspn(id, "0123456789abcdef"), ".ini");
}

static void a_lone_level_becomes_a_pack_of_its_own_game(void **state)
{
    (void)state;
    const Addition addition = pack_shelf_add(shelf, text_of(ONE), "the clipboard", GAMES[0]);
    assert_ptr_equal(shelf->packs[addition.index].game, catalog_find("bubbles"));
    assert_string_equal(shelf->packs[addition.index].head.title, "One");
    expect_adding(ONE, PACK_ALREADY_THERE, "One");
}

static void what_cannot_be_read_is_refused_with_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *text, *words;
    } cases[] = {
        {"", "gift.ini: there is no pack or level here"},
        {"Dear Ted, here it is", "gift.ini: there is no pack or level here"},
        {BUBBLES_HEAD "id = ../progress\n" ONE, "gift.ini:4: id must be 16"},
        {"[pack]\ngame = ../x\n" ONE, "there is no game called '../x'"},
        {BUBBLES_HEAD ONE "[level]\nnmae = x\n", "gift.ini:9: "},
        {ONE "rwo = r\n", "gift.ini:5: "},
        {"[pack]\nformat = 2\n", "gift.ini:2: "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_adding(cases[i].text, PACK_REFUSED, cases[i].words);
    }
    disk.refuses = "";
    expect_adding(ONE, PACK_REFUSED, "the disk is full");
    assert_int_equal(disk.count + shelf->count, 0);
}

static void a_pack_past_the_limits_is_refused(void **state)
{
    (void)state;
    TextBuffer text = {0};
    text_append(&text, text_of(BUBBLES_HEAD));
    for (int i = 0; i <= MAX_PACK_LEVELS; i++) {
        text_append(&text, text_of("[level]\n"));
    }
    expect_adding(text.bytes, PACK_REFUSED, "at most 1000 levels");
    text_printf(&text, "%*s", MAX_PACK_FILE_SIZE, "");
    expect_adding(text.bytes, PACK_REFUSED, "limit of 4096 KiB");
    text_free(&text);
}

static void a_removed_pack_is_kept_and_can_be_put_back(void **state)
{
    (void)state;
    pretend_put(&disk, "packs/mine.ini", text_of(BUBBLES_HEAD ONE));
    workbench_scan(&bench);
    disk.refuses = "";
    assert_false(pack_shelf_remove(shelf, 0, &problem));
    disk.refuses = NULL;
    assert_true(pack_shelf_remove(shelf, 0, &problem));
    assert_int_equal(shelf->count, 0);
    assert_int_equal(disk.count, 1);
    expect_part(disk.files[0].name, "removed/");
    assert_string_equal(disk.files[0].text.bytes, BUBBLES_HEAD ONE);
    assert_int_equal(pack_shelf_restore(shelf).result, PACK_ADDED);
    assert_string_equal(pretend_text(&disk, "packs/mine.ini"), BUBBLES_HEAD ONE);
    assert_int_equal(pack_shelf_restore(shelf).result, PACK_REFUSED);
}

static void another_games_set_is_shown_and_an_edit_goes_to_a_copy(void **state)
{
    (void)state;
    static const char path[] = "~/.frozen-bubble/levels/Frost";
    TextBuffer set = {0};
    for (int level = 0; level < 2; level++) {
        text_append(&set, text_of("1 1 1 1 2 2 2 2\n"));
        for (int row = 1; row < 10; row++) {
            text_printf(&set, "%s - - - - - - -\n", row % 2 == 0 ? "-" : "");
        }
        text_append(&set, text_of("\n"));
    }
    pretend_put(&disk, path, text_in(&set));
    pretend_put(&disk, "~/.frozen-bubble/levels/notes", text_of("Buy milk"));
    workbench_open(&bench, path);
    assert_int_equal(shelf->count, 1);
    assert_int_equal(shelf->packs[0].level_count, 2);
    assert_int_equal(open_pack_count(&bench.open), 2);
    assert_int_equal(pack_shelf_add(shelf, text_in(&set), "Frost", NULL).result,
                     PACK_ALREADY_THERE);
    assert_false(pack_shelf_remove(shelf, 0, &problem));
    assert_true(open_pack_set_level(&bench.open, 0, text_of(ONE), &problem));
    workbench_expect_notice(&bench, "\"Frost (copy)\"");
    assert_string_equal(pretend_text(&disk, path), set.bytes);
    assert_true(!shelf->packs[0].is_installed && shelf->packs[1].is_installed);
    text_free(&set);
}

static void an_add_reads_whole_only_the_packs_that_it_could_clash_with(void **state)
{
    (void)state;
    pretend_put(&disk, "packs/twin.ini", text_of(BUBBLES_HEAD ONE));
    pretend_put(&disk, "packs/other.ini", text_of("[pack]\ngame = bubbles\ntitle = Other\n" ONE));
    pretend_put(&disk, "packs/same-id.ini",
                text_of("[pack]\ngame = bubbles\ntitle = Pop\nid = 00000000000000ab\n" ONE));
    expect_adding(WITH_ID TWO, PACK_ADDED, "Added");
    assert_int_equal(pack_shelf_find(shelf, "packs/other.ini"), -1);
    assert_null(pretend_text(&disk, "packs/bubbles-00000000000000ab.ini"));
    expect_adding(WITH_ID ONE, PACK_ALREADY_THERE, "already");
    workbench_scan(&bench);
    assert_int_equal(shelf->count, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_scan_reads_one_file_a_step_and_only_what_has_changed),
        CASE(a_damaged_pack_is_listed_with_its_file_line_and_cause),
        CASE(an_added_pack_never_replaces_another),
        CASE(a_damaged_file_with_the_wanted_name_is_left_alone),
        CASE(an_add_reads_whole_only_the_packs_that_it_could_clash_with),
        CASE(a_title_never_becomes_a_path),
        CASE(a_lone_level_becomes_a_pack_of_its_own_game),
        CASE(what_cannot_be_read_is_refused_with_its_line),
        CASE(a_pack_past_the_limits_is_refused),
        CASE(a_removed_pack_is_kept_and_can_be_put_back),
        CASE(another_games_set_is_shown_and_an_edit_goes_to_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
