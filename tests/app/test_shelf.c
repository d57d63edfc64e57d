/* The Workshop's shelf and packs, worked as a player would, on a pretend disk. */
#include <stdio.h>
#include <string.h>

#include "app/workshop/shelf/shelf_page.h"
#include "arcade.h"
#include "core/array.h"
#include "support/pretend_disk.h"
#include "support/pretend_ruler.h"

#define HEAD "[pack]\nformat = 1\ngame = bears\ntitle = Trio\nauthor = Ana\n"
#define FIRST "[level]\nname = First\nstars = 1 1 1\n[bears]\ncount = 1\n"
#define UNFINISHED "[level]\nname = Sketch\nstars = 9 9 9\n[bears]\ncount = 1\n"
#define LAST "[level]\nname = Last\nseed = 2\nstars = 1 1 1\n[bears]\ncount = 1\n"

static const char TRIO[] = HEAD FIRST UNFINISHED LAST;
static const char TRIO_FILE[] = "packs/trio.ini";

enum {
    SCAN_TICKS = 40,
    MANY_PACKS = 40,
};

static PretendDisk disk;

static App *start(void)
{
    App *const app = app_create(pretend_host(&disk));
    app_go_to_title(app);
    return app;
}

static App *open_shelf(void)
{
    App *const app = start();
    driver_choose(app, "Workshop");
    driver_wait(app, SCAN_TICKS);
    return app;
}

static App *paste(const char *message)
{
    App *const app = open_shelf();
    pretend_put(&disk, PRETEND_CLIPBOARD, text_of(message));
    driver_choose(app, "Paste a pack");
    return app;
}

static App *open_trio(void)
{
    pretend_put(&disk, TRIO_FILE, text_of(TRIO));
    App *const app = open_shelf();
    driver_choose(app, "Trio");
    return app;
}

static void finish(App *app)
{
    app_free(app);
    pretend_free(&disk);
}

static const char *focused(const App *app)
{
    return app->menu.items[app->menu.focus].label;
}

static bool soon_sees(App *app, const char *words)
{
    driver_wait(app, SCAN_TICKS);
    return driver_sees(app, words);
}

static void win_first_level(App *app)
{
    driver_choose(app, "Play");
    win_as_the_bot(app);
    driver_wait(app, app->spill.busy_ticks);
    driver_choose(app, "Leave");
}

static void drop(App *app, const char *path)
{
    app_handle(app, (DeviceEvent){.kind = DEVICE_DROP, .dropped_path = path});
}

static void type(App *app, const char *words)
{
    DeviceEvent event = {.kind = DEVICE_TEXT};
    text_copy(event.text, sizeof event.text, words);
    app_handle(app, event);
    driver_tap(app, KEY_ENTER);
}

/* Changes the level in the editor, and leaves. */
static void touch_level(App *app)
{
    ((LevelHead *)app->desk.draft.level)->seed++;
    app_go_back(app, 0);
}

static void one_press_makes_a_level_in_any_game(void **state)
{
    (void)state;
    App *const app = open_shelf();
    for (int i = 0; i < GAME_COUNT; i++) {
        driver_choose(app, GAMES[i]->title);
        assert_true(driver_sees(app, "Your levels will live here"));
        driver_choose(app, "Make a level");
        assert_ptr_equal(app_screen(app), &EDITOR_SCREEN);
        assert_ptr_equal(app->desk.draft.game, GAMES[i]);
        touch_level(app);
        assert_string_equal(focused(app), "1. Level 1");
        driver_choose(app, "Back");
        assert_string_equal(focused(app), "My levels");
    }
    finish(app);
}

static void next_level_passes_over_an_unfinished_one_and_leaving_returns(void **state)
{
    (void)state;
    App *const app = open_trio();
    assert_true(driver_sees(app, "Unfinished"));
    driver_choose(app, "Play");
    win_as_the_bot(app);
    driver_choose(app, "Next level");
    assert_int_equal(app->play.run.recording.setup.level, 3);
    win_as_the_bot(app);
    assert_false(driver_sees(app, "Next level"));
    driver_choose(app, "Leave");
    assert_string_equal(focused(app), "3. Last");
    assert_true(soon_sees(app, "6 of 9"));
    driver_choose(app, "Back");
    assert_true(soon_sees(app, "6/9"));
    finish(app);
}

static void records_follow_a_level_that_is_moved_or_renamed(void **state)
{
    (void)state;
    App *app = open_trio();
    win_first_level(app);
    driver_choose(app, "1. First");
    driver_choose(app, "Move later");
    driver_choose(app, "Move later");
    driver_choose(app, "Move earlier");
    driver_choose(app, "Back");
    assert_string_equal(focused(app), "2. First");
    driver_choose(app, "Title");
    app_handle(app, (DeviceEvent){.kind = DEVICE_TEXT, .text = "Triplets"});
    driver_tap(app, KEY_ENTER);
    Problem problem;
    const Text renamed =
        text_of("[level]\nname = New\nhint = Hi\nstars = 1 1 1\n[bears]\ncount = 1\n");
    assert_true(open_pack_set_level(&app->pack, 1, renamed, &problem));
    app_free(app);

    app = open_shelf();
    driver_choose(app, "Triplets");
    driver_choose(app, "2. New");
    assert_true(driver_sees(app, "Best 10"));
    driver_choose(app, "Watch the best");
    assert_true(app->play.is_replay);
    app_leave_game(app, 0);
    assert_string_equal(focused(app), "2. New");
    finish(app);
}

static void an_edited_level_starts_afresh_until_the_edit_is_taken_back(void **state)
{
    (void)state;
    App *const app = open_trio();
    win_first_level(app);
    Problem problem;
    const Text harder = text_of("[level]\nname = First\nstars = 2 2 2\n[bears]\ncount = 2\n");
    assert_true(open_pack_set_level(&app->pack, 0, harder, &problem));
    assert_true(soon_sees(app, "0 of 9"));
    assert_false(driver_sees(app, "Best"));
    assert_true(open_pack_set_level(&app->pack, 0, text_of(FIRST), &problem));
    assert_true(soon_sees(app, "3 of 9"));
    finish(app);
}

/* Wins the first level, and leaves its record as it was once kept: by number. */
static void store_a_numbered_record(bool has_replay)
{
    App *const app = open_trio();
    win_first_level(app);
    Record record = app->store.progress.records[0];
    app_free(app);
    record.level = 1;
    record.replay = has_replay ? record.replay : 0;
    TextBuffer file = {0};
    progress_write(&(Progress){&record, 1, 1}, &file);
    pretend_put(&disk, "progress.ini", text_in(&file));
    text_free(&file);
}

static void a_record_kept_by_number_finds_its_level_by_its_replay(void **state)
{
    (void)state;
    store_a_numbered_record(true);
    pretend_put(&disk, TRIO_FILE, text_of(HEAD LAST FIRST));
    App *const app = open_shelf();
    assert_true(driver_sees(app, "3/6"));
    driver_choose(app, "Trio");
    driver_choose(app, "1. Last");
    assert_true(driver_sees(app, "No score yet"));
    driver_choose(app, "Back");
    driver_choose(app, "2. First");
    driver_choose(app, "Watch the best");
    assert_true(app->play.is_replay);
    app_free(app);
    assert_non_null(strstr(pretend_text(&disk, "progress.ini"), "level = 1\n"));
    pretend_free(&disk);
}

static void a_record_kept_by_number_is_the_score_to_beat_from_a_file(void **state)
{
    (void)state;
    store_a_numbered_record(false);
    App *const app = start();
    app_start_game(app, GAMES[0], (Setup){.mode = GAMES[0]->modes, .level_file = text_of(TRIO)});
    assert_int_equal(app->play.score_to_beat, 10);
    finish(app);
}

static void deleting_asks_first_and_can_be_undone(void **state)
{
    (void)state;
    App *const app = open_trio();
    driver_choose(app, "3. Last");
    driver_choose(app, "Duplicate");
    assert_string_equal(focused(app), "4. Last");
    for (int confirms = 0; confirms <= 1; confirms++) {
        driver_choose(app, "1. First");
        driver_choose(app, "Delete");
        assert_string_equal(focused(app), "Keep it");
        driver_choose(app, confirms ? "Yes, delete it" : "Keep it");
        assert_int_equal(open_pack_count(&app->pack), 4 - confirms);
    }
    driver_choose(app, "Undo delete");
    assert_string_equal(focused(app), "1. First");
    driver_choose(app, "Delete pack");
    driver_choose(app, "Yes, delete it");
    assert_null(pretend_text(&disk, TRIO_FILE));
    assert_true(soon_sees(app, "Your levels will live here"));
    driver_choose(app, "Undo delete");
    assert_true(driver_sees(app, "4 levels"));
    finish(app);
}

static void only_reached_levels_and_those_in_packs_can_be_copied(void **state)
{
    (void)state;
    App *const app = open_trio();
    driver_choose(app, "Copy a level");
    assert_true(driver_sees(app, "Story: Level 1"));
    assert_false(driver_sees(app, "Story: Level 2"));
    driver_tap(app, KEY_ENTER);
    assert_true(app->desk.draft.is_playable);
    app_go_back(app, 0);
    driver_choose(app, "Copy a level");
    driver_choose(app, "From a pack");
    driver_choose(app, "Trio");
    driver_choose(app, "2. Sketch");
    app_go_back(app, 0);
    assert_string_equal(focused(app), "5. Sketch");
    finish(app);
}

static void a_pack_copied_as_text_is_pasted_in_another_home(void **state)
{
    (void)state;
    App *app = open_trio();
    driver_choose(app, "Share");
    assert_true(driver_sees(app, TRIO_FILE));
    driver_choose(app, "Copy as text");
    assert_string_equal(pretend_text(&disk, PRETEND_CLIPBOARD), TRIO);
    finish(app);

    app = open_shelf();
    driver_choose(app, "Paste a pack");
    assert_true(driver_sees(app, "nothing to paste"));
    pretend_put(&disk, PRETEND_CLIPBOARD, text_of(TRIO));
    app_handle(app,
               (DeviceEvent){.kind = DEVICE_KEY, .code = KEY_V, .down = true, .with_ctrl = true});
    assert_true(driver_sees(app, "3 levels by Ana"));
    finish(app);
}

static void a_dropped_pack_is_shown_and_the_game_can_be_continued(void **state)
{
    (void)state;
    pretend_put(&disk, "/trio.ini", text_of(TRIO));
    pretend_put(&disk, "/letter.txt", text_of("Dear Ana,"));
    App *const app = start();
    app_start_game(app, GAMES[1], (Setup){.mode = game_find_mode(GAMES[1], "endless")});
    driver_wait(app, 30);
    const Hash hash = playthrough_hash(&app->play.run);
    drop(app, "/letter.txt");
    assert_true(driver_sees(app, "letter.txt"));
    drop(app, "/gone.ini");
    assert_true(driver_sees(app, "gone.ini"));
    assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
    drop(app, "/trio.ini");
    assert_true(driver_sees(app, "3 levels by Ana"));
    driver_choose(app, "Back");
    driver_choose(app, "Back");
    driver_choose(app, "Continue");
    assert_int_equal(playthrough_hash(&app->play.run), hash);
    finish(app);
}

static void a_game_that_cannot_be_saved_is_not_left_for_a_drop(void **state)
{
    (void)state;
    App *const app = start();
    app_start_game(app, GAMES[1], (Setup){.mode = game_find_mode(GAMES[1], "endless")});
    driver_wait(app, 30);
    disk.refuses = "suspended";
    app_handle(app, (DeviceEvent){.kind = DEVICE_DROP, .dropped_text = TRIO});
    assert_true(app_is_in_game(app));
    assert_int_equal(app->play.run.tick, 30);
    assert_int_equal(app->shelf.count, 1);
    finish(app);
}

static void a_dropped_replay_plays(void **state)
{
    (void)state;
    App *const app = open_trio();
    win_first_level(app);
    TextBuffer replay = {0};
    playthrough_write_replay(&app->play.run, &replay);
    pretend_put(&disk, "/win.replay", text_in(&replay));
    text_free(&replay);
    drop(app, "/win.replay");
    assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
    assert_true(app->play.is_replay);
    finish(app);
}

static App *open_long_shelf(void)
{
    for (int i = 0; i < MANY_PACKS; i++) {
        char name[ID_SIZE];
        TextBuffer pack = {0};
        snprintf(name, sizeof name, "packs/%d.ini", i);
        text_printf(&pack, "[pack]\ngame = bears\ntitle = Pack %02d\n" FIRST, i);
        pretend_put(&disk, name, text_in(&pack));
        text_free(&pack);
    }
    App *const app = start();
    driver_wait(app, SCAN_TICKS);
    assert_int_equal(app->shelf.count, 0); /* the start reads none */
    driver_choose(app, "Workshop");
    driver_wait(app, SCAN_TICKS);
    assert_false(driver_sees(app, "Pack 06"));
    return app;
}

static void keys_and_a_controller_scroll_to_the_end_and_back(void **state)
{
    (void)state;
    App *const app = open_long_shelf();
    driver_tap(app, KEY_RIGHT);
    for (int row = 0; row < MANY_PACKS; row++) {
        driver_tap(app, KEY_DOWN);
    }
    assert_string_equal(focused(app), "Pack 39");
    for (int row = 0; row < MANY_PACKS / 3; row++) {
        pad_tap(app, PAD_UP);
    }
    assert_string_equal(focused(app), "Pack 00");
    pad_tap(app, PAD_RIGHT_TRIGGER);
    assert_string_equal(focused(app), "Pack 06");
    pad_tap(app, PAD_RIGHT_SHOULDER);
    assert_true(driver_sees(app, "Your levels will live here"));
    finish(app);
}

static void a_pointer_scrolls_by_buttons_by_the_wheel_and_by_the_bar(void **state)
{
    (void)state;
    const Point foot_of_bar = {1210, 570};
    App *const app = open_long_shelf();
    driver_choose(app, "Down");
    assert_true(soon_sees(app, "Pack 11"));
    assert_false(driver_sees(app, "Pack 05"));
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_WHEEL, .code = 1});
    assert_true(soon_sees(app, "Pack 05"));
    driver_click(app, foot_of_bar);
    driver_choose(app, "Pack 39");
    assert_ptr_equal(app_screen(app), &PACK_SCREEN);
    finish(app);
}

static void a_file_put_in_the_folder_turns_up_and_a_damaged_one_says_why(void **state)
{
    (void)state;
    App *const app = open_shelf();
    pretend_put(&disk, "packs/torn.ini", text_of("[pack]\nformat = 9\n"));
    driver_wait(app, 4 * TICKS_PER_SECOND);
    driver_choose(app, "torn.ini");
    assert_true(driver_sees(app, "torn.ini:2"));
    finish(app);
}

static void an_installed_set_is_read_only_and_names_what_was_skipped(void **state)
{
    (void)state;
    TextBuffer set = {0};
    for (int row = 0; row < 20; row++) {
        text_printf(&set, "%s%s%s\n", row == 10 ? "\n" : "", row % 2 == 0 ? "-   " : "  ",
                    row == 0 ? "1   1   -   -   -   -   -" : "-   -   -   -   -   -   -");
    }
    pretend_put(&disk, "~/.frozen-bubble/levels/mine", text_in(&set));
    text_free(&set);
    App *const app = open_shelf();
    driver_choose(app, "Bubbles");
    assert_true(driver_sees(app, "1 level from Frozen Bubble"));
    driver_choose(app, "mine");
    assert_true(app->pack.skipped.size > 0 && driver_sees(app, app->pack.skipped.bytes));
    assert_false(driver_sees(app, "Delete"));
    driver_tap(app, KEY_RIGHT);
    driver_tap(app, KEY_ENTER);
    driver_choose(app, "Edit a copy");
    app_go_back(app, 0);
    assert_true(driver_sees(app, "My levels"));
    finish(app);
}

static void levels_join_the_latest_own_pack_and_never_a_friends(void **state)
{
    (void)state;
    pretend_put(&disk, TRIO_FILE, text_of("[pack]\ngame = bears\ntitle = My levels\n" FIRST));
    for (int count = 1; count <= 2; count++) {
        App *const app = open_shelf();
        driver_choose(app, "Make a level");
        touch_level(app);
        assert_string_equal(app->pack.pack.head.title, "My levels 2");
        assert_int_equal(open_pack_count(&app->pack), count);
        app_free(app);
    }
    App *const app = open_shelf();
    assert_true(driver_sees(app, "Made by you"));
    driver_choose(app, "New pack");
    driver_choose(app, "New level");
    touch_level(app);
    driver_choose(app, "Back");
    driver_choose(app, "Make a level");
    assert_string_equal(app->pack.pack.head.title, "My levels 3");
    finish(app);
}

static void an_untouched_new_level_is_not_kept(void **state)
{
    (void)state;
    App *app = open_trio();
    driver_choose(app, "New level");
    app_go_back(app, 0);
    assert_true(driver_sees(app, "3 levels"));
    assert_string_equal(pretend_text(&disk, TRIO_FILE), TRIO);
    driver_choose(app, "Back");
    driver_choose(app, "Make a level");
    app_free(app);
    app = open_shelf();
    assert_int_equal(app->shelf.count, 1);
    finish(app);
}

static void a_level_is_renamed_from_its_menu(void **state)
{
    (void)state;
    App *const app = open_trio();
    driver_choose(app, "2. Sketch");
    driver_choose(app, "Move later");
    driver_choose(app, "Rename");
    type(app, "Doodle");
    driver_choose(app, "Back");
    assert_string_equal(focused(app), "3. Doodle");
    assert_true(driver_sees(app, "2. Last"));
    finish(app);
}

static void sharing_invites_names_and_tells_of_an_unfinished_level(void **state)
{
    (void)state;
    App *const app = open_shelf();
    driver_choose(app, "Make a level");
    touch_level(app);
    driver_choose(app, "Share");
    assert_true(driver_sees(app, "Level 1 is unfinished"));
    assert_true(driver_sees(app, "Give it a title and your name"));
    driver_choose(app, "Title");
    type(app, "Den");
    assert_true(driver_sees(app, "Put your name to it"));
    driver_choose(app, "Author");
    type(app, "Bo");
    assert_true(driver_sees(app, "Den, by Bo"));
    assert_false(driver_sees(app, "your name"));
    finish(app);
}

static void two_play_a_level_whose_mode_takes_two(void **state)
{
    (void)state;
    App *const app = open_shelf();
    int played = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        app_go_to_title(app);
        driver_choose(app, "Workshop");
        driver_choose(app, GAMES[i]->title);
        driver_choose(app, "Copy a level");
        driver_tap(app, KEY_ENTER);
        app_go_back(app, 0);
        driver_tap(app, KEY_ENTER);
        const bool takes_two = mode_most_players(game_mapped_mode(GAMES[i])) > 1;
        assert_int_equal(driver_sees(app, "Two players"), takes_two);
        if (takes_two) {
            driver_choose(app, "Two players");
            assert_int_equal(play_people(&app->play), 2);
            played++;
        }
    }
    assert_true(played > 0);
    finish(app);
}

static void a_pack_is_found_in_a_message(void **state)
{
    (void)state;
    static const char *const messages[] = {
        "Hi Bo!\nTry this:\n\n" HEAD FIRST "\nHave fun =)\nAna",
        "[10:32] Ana: try " HEAD FIRST "Bye",
        "Look\n```ini\n" HEAD FIRST "```\nmy best = 10\n",
        "```" HEAD "[level]\nname = First\nstars = 1 1 1\n[bears]\ncount = 1```",
        ("Ana wrote:\r\n> [PACK]\r\n> game = bears\r\n> title = Trio\r\n> author = Ana\r\n>\r\n> "
         "[level]\r\n"
         "> name = First\r\n> stars = 1 1 1\r\n> [bears]\r\n> count = 1\r\n> Love, Ana\r\n"),
    };
    for (int i = 0; i < COUNT_OF(messages); i++) {
        App *const app = paste(messages[i]);
        assert_true(driver_sees(app, "1 level by Ana"));
        assert_false(driver_sees(app, "Cannot be played"));
        finish(app);
    }
    App *const app = paste("Hi\n" HEAD FIRST "a slip\n" LAST);
    assert_true(driver_sees(app, "the clipboard:11"));
    finish(app);
}

static void no_last_line_is_dropped_without_a_word(void **state)
{
    (void)state;
    static const struct {
        const char *message, *words;
    } cases[] = {
        {HEAD FIRST "speed 3", "the clipboard:11: expected [section] or key = value"},
        {HEAD FIRST "speed 3\n\nLove, Ana", "the clipboard:11: expected"},
        {HEAD FIRST "[bear\n", "the clipboard:11: expected"},
        {HEAD FIRST "\ncount many\n", "the clipboard:12: expected"},
        {HEAD FIRST "sped: fast\nBye", "the clipboard:11: 'sped'"},
        {HEAD FIRST "Speed fast\n", "left out as a sign-off: \"Speed fast\""},
        {HEAD "[level]\nname =Pop", "1. Pop"},
        {HEAD "[level]\nname: Pop\n\nBye", "1. Pop"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        App *const app = paste(cases[i].message);
        if (!driver_sees(app, cases[i].words)) {
            fail_msg("no '%s', but '%s'", cases[i].words, app->banner.text);
        }
        finish(app);
    }
    App *const app = paste(HEAD FIRST "\nSee you at 5");
    assert_string_equal(app->banner.text, "Added \"Trio\" to Bumper Bears.");
    finish(app);
}

static App *edit_trio_on_a_full_disk(void)
{
    App *const app = open_trio();
    disk.refuses = "";
    assert_true(open_pack_retitle(&app->pack, "Quartet", "Ana", &(Problem){0}));
    return app;
}

static void a_pack_that_cannot_be_saved_is_closed_only_if_the_player_says(void **state)
{
    (void)state;
    App *const app = edit_trio_on_a_full_disk();
    driver_choose(app, "Back");
    assert_true(driver_sees(app, "the disk is full"));
    driver_tap(app, KEY_ESCAPE);
    assert_ptr_equal(app_screen(app), &PACK_SCREEN);
    app_handle(app, (DeviceEvent){.kind = DEVICE_DROP, .dropped_text = TRIO});
    assert_string_equal(app->pack.pack.head.title, "Quartet");
    app_go_to_title(app);
    driver_choose(app, "Workshop");
    driver_choose(app, "Copy it as text");
    assert_non_null(strstr(pretend_text(&disk, PRETEND_CLIPBOARD), "Quartet"));
    driver_choose(app, "Lose the changes");
    assert_true(soon_sees(app, "Trio"));
    disk.refuses = NULL;
    app_free(app);
    assert_string_equal(pretend_text(&disk, TRIO_FILE), TRIO);
    pretend_free(&disk);
}

static void quitting_waits_for_a_pack_until_the_disk_comes_right(void **state)
{
    (void)state;
    App *const app = edit_trio_on_a_full_disk();
    app_handle(app, (DeviceEvent){.kind = DEVICE_QUIT});
    driver_choose(app, "Keep it open");
    app_go_to_title(app);
    driver_choose(app, "Quit");
    driver_wait(app, SCAN_TICKS);
    assert_false(app->quit);
    disk.refuses = NULL;
    app_keep_saved(app, 2000000);
    driver_wait(app, 1);
    assert_true(app->quit);
    assert_non_null(strstr(pretend_text(&disk, TRIO_FILE), "Quartet"));
    finish(app);
}

static void a_path_is_broken_into_lines_that_leave_room_to_spare(void **state)
{
    (void)state;
    const DrawList list = {.ruler = PRETEND_RULER};
    TextBuffer note = {0};
    shelf_page_append_path(&list, "/home/WWWWWWWWWWWWWWW/.local/share/bumper-bears/packs/", &note);
    assert_string_equal(note.bytes,
                        "\n/home/\nWWWWWWWWWWW\nWWWW/.local/share/\nbumper-bears/packs/");
    text_free(&note);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_makes_a_level_in_any_game),
        cmocka_unit_test(next_level_passes_over_an_unfinished_one_and_leaving_returns),
        cmocka_unit_test(records_follow_a_level_that_is_moved_or_renamed),
        cmocka_unit_test(an_edited_level_starts_afresh_until_the_edit_is_taken_back),
        cmocka_unit_test(a_record_kept_by_number_finds_its_level_by_its_replay),
        cmocka_unit_test(a_record_kept_by_number_is_the_score_to_beat_from_a_file),
        cmocka_unit_test(deleting_asks_first_and_can_be_undone),
        cmocka_unit_test(only_reached_levels_and_those_in_packs_can_be_copied),
        cmocka_unit_test(a_pack_copied_as_text_is_pasted_in_another_home),
        cmocka_unit_test(a_dropped_pack_is_shown_and_the_game_can_be_continued),
        cmocka_unit_test(a_game_that_cannot_be_saved_is_not_left_for_a_drop),
        cmocka_unit_test(a_dropped_replay_plays),
        cmocka_unit_test(no_last_line_is_dropped_without_a_word),
        cmocka_unit_test(a_pack_that_cannot_be_saved_is_closed_only_if_the_player_says),
        cmocka_unit_test(quitting_waits_for_a_pack_until_the_disk_comes_right),
        cmocka_unit_test(a_path_is_broken_into_lines_that_leave_room_to_spare),
        cmocka_unit_test(keys_and_a_controller_scroll_to_the_end_and_back),
        cmocka_unit_test(a_pointer_scrolls_by_buttons_by_the_wheel_and_by_the_bar),
        cmocka_unit_test(a_file_put_in_the_folder_turns_up_and_a_damaged_one_says_why),
        cmocka_unit_test(an_installed_set_is_read_only_and_names_what_was_skipped),
        cmocka_unit_test(levels_join_the_latest_own_pack_and_never_a_friends),
        cmocka_unit_test(an_untouched_new_level_is_not_kept),
        cmocka_unit_test(a_level_is_renamed_from_its_menu),
        cmocka_unit_test(sharing_invites_names_and_tells_of_an_unfinished_level),
        cmocka_unit_test(two_play_a_level_whose_mode_takes_two),
        cmocka_unit_test(a_pack_is_found_in_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
