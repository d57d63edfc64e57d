#include <string.h>

#include "app/workshop/editor/form.h"
#include "workbench.h"

static const char CROWD[] = "[level]\n[bears]\ncount = 20\n";
static const size_t LONGEST_HELP = 90;

static App *open_form(const char *game_id, const char *file, int thing)
{
    App *const app = open_title();
    put_on_desk(app, game_id, file);
    app_open(app, SCREEN_FORM, (Subject){.game = app->desk.draft.game, .number = thing});
    return app;
}

static const BearsLevel *bears(const App *app)
{
    return app->desk.draft.level;
}

static int row_called(const App *app, const char *label)
{
    for (int row = 0; row < form_sheet(app)->row_count; row++) {
        if (strcmp(app->menu.items[row].label, label) == 0) {
            return row;
        }
    }
    return NO_ROW;
}

/* By the keyboard. Returns the row. */
static int go_to(App *app, const char *label)
{
    for (int turns = 0; row_called(app, label) == NO_ROW; turns++) {
        assert_true(turns < MAX_SHEETS);
        driver_tap(app, KEY_PAGE_DOWN);
    }
    const int row = row_called(app, label);
    for (int taps = 0; app->menu.focus != row; taps++) {
        assert_true(taps < ROWS_PER_SHEET);
        driver_tap(app, app->menu.focus < row ? KEY_DOWN : KEY_UP);
    }
    return row;
}

static void type_into(App *app, const char *label, const char *text)
{
    go_to(app, label);
    driver_tap(app, KEY_ENTER);
    type_text(app, text);
    driver_tap(app, KEY_ENTER);
}

static void check_reads_back(const Draft *draft)
{
    const LevelFormat *const format = draft->game->level_format;
    void *const level = memory_new(1, format->size);
    TextBuffer first = {0};
    TextBuffer second = {0};
    Problem problem;
    level_write(format, draft->level, &first);
    if (!level_read_unfinished(format, text_in(&first), level, &problem)) {
        fail_msg("line %d: %s\n%s", problem.line, problem.cause, first.bytes);
    }
    level_write(format, level, &second);
    assert_string_equal(first.bytes, second.bytes);
    text_free(&first);
    text_free(&second);
    free(level);
}

static void check_row(App *app, int row)
{
    const Field *const field = form_sheet(app)->rows[row].field;
    if (field->help == NULL || strlen(field->help) > LONGEST_HELP ||
        (field->count > 1 && field->parts == NULL)) {
        fail_msg("'%s' needs one line of help, and names for any parts", field->key);
    }
    assert_int_equal(app->menu.focus, row);
    assert_true(driver_sees(app, field->help));
    static const Key presses[] = {KEY_LEFT, KEY_RIGHT, KEY_RIGHT, KEY_BACKSPACE};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_tap(app, presses[i]);
        check_reads_back(&app->desk.draft);
    }
    driver_tap(app, KEY_DOWN);
}

static int check_form(App *app, int thing)
{
    app_open(app, SCREEN_FORM, (Subject){.game = app->desk.draft.game, .number = thing});
    const FormState *const form = app_state(app);
    int rows = 0;
    for (int page = 0; page < form->sheets.count; page++) {
        driver_tap(app, KEY_PAGE_DOWN);
        for (int row = 0; row < form_sheet(app)->row_count; row++, rows++) {
            check_row(app, row);
        }
    }
    driver_choose(app, "Back");
    return rows;
}

static void every_key_has_help_and_steps_to_what_a_file_can_say(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        const Kit *const kit = GAMES[i]->kit;
        App *const app = open_title();
        Draft *const draft = &app->desk.draft;
        draft_open(draft, GAMES[i], NULL);
        assert_true(check_form(app, WHOLE_LEVEL) >=
                    LEVEL_HEAD_FIELDS.count + GAMES[i]->level_format->fields.count);
        for (int brush = 0; brush < kit->brush_count(); brush++) {
            if (kit->brush(brush).layer == NO_LAYER) {
                const int thing =
                    kit->things->add(draft->level, kit->brush(brush).value, (Point){640, 400});
                draft_settle(draft);
                check_form(app, thing);
            }
        }
        clear_away(app);
    }
}

static void numbers_step_by_their_size_and_stop_at_their_limits(void **state)
{
    (void)state;
    static const struct {
        FieldKind kind;
        float low, high;
        const char *from;
        int direction, repeats;
        const char *to;
    } cases[] = {
        {FIELD_INT, 0, 999, "99", 1, 0, "100"},
        {FIELD_INT, 0, 999, "100", 1, 0, "110"},
        {FIELD_INT, 0, 999, "100", -1, 0, "99"},
        {FIELD_INT, 0, 999, "123", -1, 0, "120"},
        {FIELD_INT, 0, 999, "995", 1, 0, "999"},
        {FIELD_INT, -999, 999, "-123", 1, 0, "-120"},
        {FIELD_INT, 0, 999, "20", 1, 25, "25"},
        {FIELD_INT, 1, 9, "3", 1, 99, "4"},
        {FIELD_INT, 0, 1000000, "50000", 1, 0, "51000"},
        {FIELD_FLOAT, 3, 14, "6.5", 1, 0, "6.6"},
        {FIELD_FLOAT, 0.25f, 4, "0.3", -1, 0, "0.25"},
        {FIELD_FLOAT, 0.25f, 4, "0.25", -1, 0, "0.25"},
        {FIELD_SEED, 0, 0, "0", -1, 0, "4294967295"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Field field = {"key", cases[i].kind, .low = cases[i].low, .high = cases[i].high};
        const Knob knob = {.field = &field};
        void *const value = memory_new(1, sizeof(int32_t));
        Problem problem;
        assert_true(knob_read(knob, value, cases[i].from, &problem));
        knob_step(knob, value, value, cases[i].direction, cases[i].repeats);
        assert_string_equal(knob_value(knob, value).text, cases[i].to);
        free(value);
    }
}

static void a_held_arrow_speeds_up_and_is_one_step_to_undo(void **state)
{
    (void)state;
    App *const app = open_form("bears", CROWD, WHOLE_LEVEL);
    const Box arrow = form_arrow_box(go_to(app, "Time limit"), 1);
    DeviceEvent click = {.kind = DEVICE_MOUSE_BUTTON,
                         .code = MOUSE_LEFT,
                         .down = true,
                         .position = point_nearest(box_center(arrow))};
    app_handle(app, click);
    driver_wait(app, TICKS_PER_SECOND);
    const int after_a_second = bears(app)->time_limit_seconds;
    driver_wait(app, TICKS_PER_SECOND);
    click.down = false;
    app_handle(app, click);
    const int reached = bears(app)->time_limit_seconds;
    assert_true(after_a_second > 1 && reached > 4 * after_a_second);
    driver_wait(app, TICKS_PER_SECOND);
    assert_int_equal(bears(app)->time_limit_seconds, reached);
    draft_undo(&app->desk.draft);
    assert_int_equal(bears(app)->time_limit_seconds, 0);
    clear_away(app);
}

static void a_number_out_of_range_is_asked_for_again(void **state)
{
    (void)state;
    App *const app = open_form("bears", CROWD, WHOLE_LEVEL);
    type_into(app, "Honey's reach", "5");
    assert_ptr_equal(app_screen(app), &TYPING_SCREEN);
    assert_true(driver_sees(app, "from 60 to 1400, not '5'"));
    assert_int_equal(bears(app)->lure_range, 330);
    type_text(app, "333");
    driver_tap(app, KEY_ENTER);
    assert_int_equal(bears(app)->lure_range, 333);
    clear_away(app);
}

static void typed_text_and_letters_are_saved_as_they_were_typed(void **state)
{
    (void)state;
    App *const app = open_form("bears", CROWD, WHOLE_LEVEL);
    type_into(app, "Name", "“Zoë” ; \"%n\" # [level]");
    type_into(app, "Kinds of pot", "H p j");
    assert_string_equal(bears(app)->head.name, "“Zoë” ; \"%n\" # [level]");
    assert_string_equal(bears(app)->hand, "hpj");
    check_reads_back(&app->desk.draft);
    type_into(app, "Kinds of pot", "h ;é");
    assert_ptr_equal(app_screen(app), &TYPING_SCREEN);
    assert_string_equal(bears(app)->hand, "hpj");
    clear_away(app);
}

static void typing_replaces_the_old_name(void **state)
{
    (void)state;
    App *const app = open_form("bears", "[level]\nname = Level 1\n", WHOLE_LEVEL);
    type_into(app, "Name", "Honey Trap");
    assert_string_equal(bears(app)->head.name, "Honey Trap");
    clear_away(app);
}

static void a_hint_reads_as_it_will_in_play(void **state)
{
    (void)state;
    App *const app = open_form("bears", "[level]\nhint = Hold {action}\n", WHOLE_LEVEL);
    driver_click(app, (Point){0}); /* so that the mouse is in use */
    assert_true(driver_sees(app, "Hold left click"));
    clear_away(app);
}

static void the_rules_open_on_stars_and_pots(void **state)
{
    (void)state;
    App *const app = open_form("bears", CROWD, WHOLE_LEVEL);
    assert_false(driver_sees(app, "Page "));
    driver_choose(app, "Rules");
    assert_true(driver_sees(app, "Page 1 of"));
    assert_int_equal(row_called(app, "Stars: one"), 0);
    assert_int_equal(row_called(app, "Pots"), MAX_STARS);
    clear_away(app);
}

static void the_first_line_of_the_clipboard_can_be_pasted(void **state)
{
    (void)state;
    App *const app = open_form("bears", CROWD, WHOLE_LEVEL);
    app->host.set_clipboard(app->host.context, "Picnic\r\n[level]\n");
    go_to(app, "Name");
    driver_tap(app, KEY_ENTER);
    app_handle(app, (DeviceEvent){DEVICE_KEY, KEY_V, .down = true, .with_ctrl = true});
    driver_tap(app, KEY_ENTER);
    assert_string_equal(bears(app)->head.name, "Picnic");
    clear_away(app);
}

static void each_device_has_a_way_back_to_the_default(void **state)
{
    (void)state;
    App *const app = open_form("bears", "[level]\nstars = 2 3 4\n[bears]\ncount = 20", WHOLE_LEVEL);
    go_to(app, "Stars: three");
    driver_tap(app, KEY_BACKSPACE);
    pad_tap(app, PAD_UP);
    pad_tap(app, PAD_X);
    driver_click(app, point_nearest(box_center(form_reset_box(row_called(app, "Stars: one")))));
    assert_memory_equal(bears(app)->catches_for_star, ((int[]){10, 14, 18}), sizeof(int[3]));
    clear_away(app);
}

static void a_choice_comes_round_to_none_again(void **state)
{
    (void)state;
    App *const app = open_form("bears", CROWD, WHOLE_LEVEL);
    go_to(app, "Opening card");
    pad_tap(app, PAD_A);
    assert_true(driver_sees(app, "Plain"));
    pad_tap(app, PAD_LEFT);
    assert_int_equal(bears(app)->introduces, NO_INTRODUCTION);
    clear_away(app);
}

static void it_opens_at_the_flaw_which_goes_once_mended(void **state)
{
    (void)state;
    App *const app = open_form("bears", "[level]\npanel = clock\n[bears]\ncount = 20", WHOLE_LEVEL);
    assert_string_equal(app->menu.items[app->menu.focus].label, "Top panel");
    assert_int_equal(sheet_flawed_row(form_sheet(app)), app->menu.focus);
    const Problem flaw = app->desk.draft.flaw.problem;
    driver_tap(app, KEY_UP);                       /* as the row's own help says much the same */
    assert_true(driver_sees(app, flaw.cause + 1)); /* past its capital */
    driver_tap(app, KEY_DOWN);
    driver_tap(app, KEY_LEFT);
    driver_tap(app, KEY_UP);
    assert_int_equal(sheet_flawed_row(form_sheet(app)), NO_ROW);
    assert_false(driver_sees(app, flaw.cause + 1));
    clear_away(app);
}

static void a_things_form_changes_only_that_thing(void **state)
{
    (void)state;
    App *const app = open_form("bears", "[level]\n[bears]\ncount = 20\n[bears]\ncount = 5", 1);
    type_into(app, "Count", "8");
    assert_int_equal(bears(app)->groups[0].count, 20);
    assert_int_equal(bears(app)->groups[1].count, 8);
    driver_tap(app, KEY_BACKSPACE);
    assert_int_equal(bears(app)->groups[1].count, 5);
    clear_away(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_help_and_steps_to_what_a_file_can_say),
        cmocka_unit_test(numbers_step_by_their_size_and_stop_at_their_limits),
        cmocka_unit_test(a_held_arrow_speeds_up_and_is_one_step_to_undo),
        cmocka_unit_test(a_number_out_of_range_is_asked_for_again),
        cmocka_unit_test(typed_text_and_letters_are_saved_as_they_were_typed),
        cmocka_unit_test(typing_replaces_the_old_name),
        cmocka_unit_test(a_hint_reads_as_it_will_in_play),
        cmocka_unit_test(the_rules_open_on_stars_and_pots),
        cmocka_unit_test(the_first_line_of_the_clipboard_can_be_pasted),
        cmocka_unit_test(each_device_has_a_way_back_to_the_default),
        cmocka_unit_test(a_choice_comes_round_to_none_again),
        cmocka_unit_test(it_opens_at_the_flaw_which_goes_once_mended),
        cmocka_unit_test(a_things_form_changes_only_that_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
