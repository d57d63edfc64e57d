/* An open pack saves each change, alters nothing else, and never writes over another's work. */
#include <string.h>

#include "app/catalog.h"
#include "save/on_a_bench.h"

#define NEW BUBBLES_LEVEL("New")

static const char PATH[] = "packs/mine.ini";
static const char PLAIN[] = BUBBLES_HEAD "\n" ONE "\n" TWO;
static const char EDITED[] = BUBBLES_HEAD "\n" NEW "\n" TWO;

static OpenPack *const pack = &bench.open;
static Problem problem;

static void open_text(const char *text)
{
    pretend_put(&disk, PATH, text_of(text));
    workbench_open(&bench, PATH);
}

static void set_first(OpenPack *open, const char *level)
{
    assert_true(open_pack_set_level(open, 0, text_of(level), &problem));
}

static const char *saved(const OpenPack *open)
{
    return pretend_text(&disk, open->path.bytes);
}

static void looking_at_a_pack_writes_nothing(void **state)
{
    (void)state;
    disk.refuses = "";
    open_text(PLAIN);
    set_first(pack, ONE);
    workbench_wait(&bench);
    open_pack_close(pack);
    workbench_expect_notice(&bench, NULL);
}

static void an_edit_changes_only_its_own_level(void **state)
{
    (void)state;
    static const struct {
        const char *before, *after;
    } cases[] = {
        {PLAIN, EDITED},
        {BUBBLES_HEAD "; first\n" ONE "# after\n\n\t; second\n  [LEVEL] ; odd\nName=Two",
         BUBBLES_HEAD "; first\n" NEW "# after\n\n\t; second\n  [LEVEL] ; odd\nName=Two"},
        {"\xEF\xBB\xBF[pack]\r\ngame=bubbles\r\n[level]\r\nname=One",
         "\xEF\xBB\xBF[pack]\r\ngame=bubbles\r\n"
         "[level]\r\nname = New\r\n[board]\r\nrow = rrrrgggg\r\n"},
        {"; by itself\n\n" ONE "; end", "; by itself\n\n" NEW "; end"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_text(cases[i].before);
        set_first(pack, NEW);
        assert_string_equal(saved(pack), cases[i].after);
        open_pack_close(pack);
    }
    assert_int_equal(disk.count, 1);
}

static void a_level_moves_with_its_comments(void **state)
{
    (void)state;
    open_text(BUBBLES_HEAD "\n; first\n" ONE "\n; second\n" TWO);
    assert_true(open_pack_move_level(pack, 0, 1, &problem));
    assert_string_equal(saved(pack), BUBBLES_HEAD "\n; second\n" TWO "\n; first\n" ONE);
}

static void a_removed_level_is_kept_and_can_be_put_back(void **state)
{
    (void)state;
    open_text(PLAIN);
    disk.refuses = "removed/";
    assert_false(open_pack_remove_level(pack, 0, &problem));
    assert_string_equal(saved(pack), PLAIN);
    disk.refuses = NULL;
    assert_true(open_pack_remove_level(pack, 0, &problem));
    assert_string_equal(saved(pack), BUBBLES_HEAD "\n" TWO);
    expect_part(disk.files[1].name, "removed/");
    expect_part(disk.files[1].text.bytes, ONE);
    assert_true(open_pack_restore_level(pack, &problem));
    assert_string_equal(saved(pack), PLAIN);
    assert_false(open_pack_restore_level(pack, &problem));
}

static void a_new_title_keeps_the_id_and_adds_no_line(void **state)
{
    (void)state;
    static const char *const titles[] = {"../../x", "a\"\n[level]\nid = 1", "%s%n ; #", "“Tea”"};
    open_text(PLAIN);
    char before[ID_SIZE];
    pack_id(&pack->pack, before);
    for (int i = 0; i < COUNT_OF(titles); i++) {
        assert_true(open_pack_retitle(pack, titles[i], titles[i], &problem));
        workbench_open(&bench, PATH);
        assert_string_equal(pack->pack.head.id, before);
        assert_int_equal(strlen(pack->pack.head.title), strlen(titles[i]));
        assert_string_equal(pack->pack.head.author, pack->pack.head.title);
        expect_part(saved(pack), "\"\n\n" ONE "\n" TWO);
    }
    assert_false(open_pack_retitle(pack, "\xFF", "", &problem));
    assert_int_equal(disk.count, 1);
}

static void a_new_pack_is_saved_with_its_first_change_however_unfinished(void **state)
{
    (void)state;
    open_pack_new(pack, &bench.shelf, catalog_find("bubbles"), "Mine", "Ted");
    workbench_wait(&bench);
    assert_int_equal(disk.count, 0);
    assert_true(open_pack_insert_level(pack, 0, text_of("[level]\n"), &problem));
    assert_int_equal(bench.shelf.count, 1);
    workbench_open(&bench, disk.files[0].name);
    assert_string_equal(pack->pack.head.author, "Ted");
    assert_true(open_pack_remove_level(pack, 0, &problem));
    workbench_open(&bench, disk.files[0].name);
    assert_int_equal(open_pack_count(pack), 0);
}

static void a_lone_level_becomes_a_pack_when_it_gets_another(void **state)
{
    (void)state;
    open_text("[board]\nrow = rrrrgggg\n[level]\nname = Late\n");
    assert_true(open_pack_insert_level(pack, 0, text_of(ONE), &problem));
    workbench_open(&bench, PATH);
    assert_string_equal(pack->pack.head.title, "Late");
    assert_int_equal(open_pack_count(pack), 2);
    expect_part(open_pack_level(pack, 1).bytes, "row");
}

static void a_change_from_outside_keeps_both_versions(void **state)
{
    (void)state;
    static const char theirs[] = BUBBLES_HEAD TWO;
    for (int moment = 0; moment < 3; moment++) {
        open_text(PLAIN);
        set_first(pack, moment == 0 ? ONE : NEW);
        pretend_put(&disk, PATH, text_of(theirs));
        if (moment == 0) {
            set_first(pack, NEW);
        } else if (moment == 1) {
            workbench_wait(&bench);
        } else {
            open_pack_close(pack);
        }
        workbench_expect_notice(&bench, "changed from outside");
        assert_string_equal(pretend_text(&disk, PATH), theirs);
        assert_int_equal(bench.shelf.count, moment + 2);
        expect_part(disk.files[moment + 1].text.bytes, "Fizz (copy)");
        expect_part(disk.files[moment + 1].text.bytes, NEW "\n" TWO);
        open_pack_close(pack);
    }
}

static void a_change_to_a_pack_that_is_only_looked_at_is_told_once(void **state)
{
    (void)state;
    open_text(PLAIN);
    pretend_put(&disk, PATH, text_of(EDITED));
    workbench_wait(&bench);
    workbench_expect_notice(&bench, "Open it again");
    workbench_wait(&bench);
    workbench_expect_notice(&bench, NULL);
    assert_int_equal(disk.count, 1);
}

static void two_copies_of_the_game_each_keep_their_edits(void **state)
{
    (void)state;
    Workbench other;
    workbench_start(&other, &disk);
    open_text(PLAIN);
    workbench_open(&other, PATH);
    set_first(pack, NEW);
    assert_false(pack_shelf_remove(&other.shelf, 0, &problem));
    set_first(&other.open, BUBBLES_LEVEL("Other"));
    workbench_expect_notice(&other, "Another copy");
    assert_string_equal(saved(pack), EDITED);
    expect_part(saved(&other.open), "Other");
    workbench_stop(&other);
}

static void a_failed_save_is_told_once_and_made_later(void **state)
{
    (void)state;
    open_text(PLAIN);
    disk.refuses = "";
    set_first(pack, NEW);
    workbench_wait(&bench);
    workbench_expect_notice(&bench, "the disk is full");
    workbench_wait(&bench);
    workbench_expect_notice(&bench, NULL);
    disk.refuses = NULL;
    workbench_wait(&bench);
    assert_string_equal(saved(pack), EDITED);
}

static void a_busy_disk_puts_the_save_off_but_not_past_closing(void **state)
{
    (void)state;
    open_text(PLAIN);
    disk.is_later_busy = true;
    set_first(pack, NEW);
    assert_string_equal(saved(pack), PLAIN);
    open_pack_close(pack);
    assert_string_equal(pretend_text(&disk, PATH), EDITED);
}

static void an_outside_file_is_edited_where_it_lies_if_it_can_be(void **state)
{
    (void)state;
    pretend_put(&disk, "/tea.ini", text_of(ONE));
    assert_false(open_pack_outside(pack, &bench.shelf, "/tea.ini", GAMES[0], &problem));
    expect_part(problem.cause, "/tea.ini:3: ");
    assert_true(open_pack_outside(pack, &bench.shelf, "/tea.ini", NULL, &problem));
    set_first(pack, TWO);
    assert_string_equal(pretend_text(&disk, "/tea.ini"), TWO);
    disk.refuses = "/";
    set_first(pack, NEW);
    workbench_expect_notice(&bench, "cannot be written");
    expect_part(pack->path.bytes, "packs/bubbles-");
    expect_part(saved(pack), NEW);
}

static void a_change_that_would_spoil_the_pack_is_refused(void **state)
{
    (void)state;
    TextBuffer full = {0};
    text_append(&full, text_of(BUBBLES_HEAD));
    for (int i = 0; i < MAX_PACK_LEVELS; i++) {
        text_append(&full, text_of("[level]\n"));
    }
    open_text(full.bytes);
    assert_false(open_pack_insert_level(pack, 0, text_of(ONE), &problem));
    expect_part(problem.cause, "at most 1000 levels");
    assert_false(open_pack_set_level(pack, 0, text_of("name = no heading\n"), &problem));
    assert_false(open_pack_set_level(pack, 0, text_of("[pack]\n"), &problem));
    assert_string_equal(saved(pack), full.bytes);
    text_free(&full);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(looking_at_a_pack_writes_nothing),
        CASE(an_edit_changes_only_its_own_level),
        CASE(a_level_moves_with_its_comments),
        CASE(a_removed_level_is_kept_and_can_be_put_back),
        CASE(a_new_title_keeps_the_id_and_adds_no_line),
        CASE(a_new_pack_is_saved_with_its_first_change_however_unfinished),
        CASE(a_lone_level_becomes_a_pack_when_it_gets_another),
        CASE(a_change_from_outside_keeps_both_versions),
        CASE(a_change_to_a_pack_that_is_only_looked_at_is_told_once),
        CASE(two_copies_of_the_game_each_keep_their_edits),
        CASE(a_failed_save_is_told_once_and_made_later),
        CASE(a_busy_disk_puts_the_save_off_but_not_past_closing),
        CASE(an_outside_file_is_edited_where_it_lies_if_it_can_be),
        CASE(a_change_that_would_spoil_the_pack_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
