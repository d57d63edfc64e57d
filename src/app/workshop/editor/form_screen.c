/* The keys of the level on the desk, or of one thing in it, as rows to step through or type into.
 * The rows come from the tables that read and write the file, so a new key needs nothing here. */
#include <stdlib.h>

#include "app/screens/page.h"
#include "app/screens/typing.h"
#include "app/workshop/editor/form.h"

enum {
    MOST_TABS_SHOWN = 6,
    NUMBER_SIZE = 16,
    REPEAT_AFTER_TICKS = 22,
    REPEAT_EVERY_TICKS = 4,
    STICK_AT_REST = 50,
};

static const Box FIRST_TAB = {126, 120, 164, 44};
static const int TAB_PITCH = 173;

static void deal(App *app)
{
    FormState *const form = app_state(app);
    sheets_deal(&form->sheets, &app->desk.draft, app_subject(app)->number);
    sheets_find_defaults(&form->sheets, &app->desk.draft, form->usual);
}

/* It opens at the flaw, if that is one of its rows. */
static void open_form(App *app)
{
    FormState *const form = app_state(app);
    form->usual = draft_copy_level(&app->desk.draft);
    deal(app);
    for (int page = 0; page < form->sheets.count; page++) {
        const int row = sheet_flawed_row(&form->sheets.items[page]);
        if (row != NO_ROW) {
            app_turn_to_page(app, page);
            app->menu.focus = row;
            return;
        }
    }
}

static void close_form(void *state)
{
    const FormState *const form = state;
    free(form->usual);
}

static void settle(App *app)
{
    draft_settle(&app->desk.draft);
    deal(app);
}

/* However long a press is held, it is one step to undo. */
static void let_go(App *app)
{
    FormState *const form = app_state(app);
    form->repeats = 0;
    form->held_way = 0;
    draft_commit(&app->desk.draft);
}

static void leave(App *app, int unused)
{
    let_go(app);
    app_go_back(app, unused);
}

static void step(App *app, int row, int direction)
{
    FormState *const form = app_state(app);
    knob_step(form_sheet(app)->rows[row], app->desk.draft.level, form->usual, direction,
              form->repeats++);
    settle(app);
}

static void put_back(App *app, int row)
{
    const FormState *const form = app_state(app);
    const Knob knob = form_sheet(app)->rows[row];
    if (!knob_is_same(knob, app->desk.draft.level, form->usual)) {
        app_sound(app, "ui_back");
        knob_copy(knob, app->desk.draft.level, form->usual);
        settle(app);
        let_go(app);
    }
}

static void take_answer(App *app, int row, const char *text);

/* `refusal` says what was wrong with the last answer, or is NULL. */
static void ask(App *app, int row, const char *text, const char *refusal)
{
    const Knob knob = form_sheet(app)->rows[row];
    const Words name = knob_name(knob);
    const Words range = knob_range(knob);
    const char *const help = range.text[0] != '\0' ? range.text : knob.field->help;
    const bool is_number = knob_is_number(knob);
    /* Letters may be typed with spaces between them. */
    const size_t size = (size_t)knob.field->high * (knob.field->kind == FIELD_LETTERS ? 2 : 1);
    let_go(app);
    typing_ask(app, (Question){.title = name.text,
                               .help = refusal != NULL ? refusal : help,
                               .text = text,
                               .capacity = is_number ? NUMBER_SIZE : size,
                               .is_selected = is_number || refusal == NULL,
                               .is_number = is_number,
                               .answer = take_answer,
                               .value = row});
}

static void take_answer(App *app, int row, const char *text)
{
    Problem problem;
    if (knob_read(form_sheet(app)->rows[row], app->desk.draft.level, text, &problem)) {
        settle(app);
        let_go(app);
    } else {
        app_sound(app, "ui_deny");
        ask(app, row, text, problem.cause);
    }
}

static void adjust(App *app, int row, int direction)
{
    const Knob knob = form_sheet(app)->rows[row];
    if (direction != 0) {
        step(app, row, direction);
    } else if (knob_is_number(knob) || knob_is_text(knob)) {
        ask(app, row, knob_value(knob, app->desk.draft.level).text, NULL);
    } else {
        step(app, row, 1);
    }
}

static void turn_to(App *app, int page)
{
    app_turn_to_page(app, page);
    app->menu.focus = 0;
}

/* If there are too many, those round the open one. */
static void add_tabs(const App *app, Menu *menu)
{
    const FormState *const form = app_state(app);
    const int count = form->sheets.items[form->sheets.count - 1].tab + 1;
    const int shown = count > 1 ? min_int(count, MOST_TABS_SHOWN) : 0;
    const int first = clamp_int(form_sheet(app)->tab - shown / 2, 0, count - shown);
    for (int i = 0; i < shown; i++) {
        const int page = sheets_first_of(&form->sheets, first + i);
        const Box box = {FIRST_TAB.x + i * TAB_PITCH, FIRST_TAB.y, FIRST_TAB.w, FIRST_TAB.h};
        menu_add(menu, box, form->sheets.items[page].title, turn_to, page)->drawn_by_screen = true;
    }
}

static void list_items(const App *app, Menu *menu)
{
    const FormState *const form = app_state(app);
    const Sheet *const sheet = form_sheet(app);
    for (int row = 0; row < sheet->row_count; row++) {
        const Knob knob = sheet->rows[row];
        MenuItem *const item = menu_add(menu, form_row_box(row), knob_name(knob).text, NULL, row);
        item->adjust = adjust;
        item->drawn_by_screen = true;
    }
    add_tabs(app, menu);
    page_add_back(menu, PAGE);
    menu->items[menu->count - 1].choose = leave;
    page_add_turning(menu, PAGE, app, form->sheets.count);
}

/* A row has more places to click than the menu knows of. */
static bool click(App *app, Point position)
{
    FormState *const form = app_state(app);
    for (int row = 0; row < form_sheet(app)->row_count; row++) {
        if (box_contains(form_reset_box(row), position)) {
            app->menu.focus = row;
            put_back(app, row);
            return true;
        }
        if (box_contains(form_row_box(row), position)) {
            const int way = box_contains(form_arrow_box(row, 1), position) -
                            box_contains(form_arrow_box(row, -1), position);
            form->held_way = knob_is_text(form_sheet(app)->rows[row]) ? 0 : way;
            form->held_ticks = 0;
            app->menu.focus = row;
            app_sound(app, "ui_select");
            adjust(app, row, form->held_way);
            return true;
        }
    }
    return false;
}

/* An arrow repeats while it is held. */
static FingerUse finger_use(const App *app, NearMiss *miss)
{
    NearMiss arrow = near_miss_begin(miss->finger);
    for (int row = 0; row < form_sheet(app)->row_count; row++) {
        near_miss_offer(miss, form_reset_box(row));
        if (box_contains(form_row_box(row), miss->finger) &&
            !box_contains(form_reset_box(row), miss->finger)) {
            near_miss_offer(&arrow, form_arrow_box(row, -1));
            near_miss_offer(&arrow, form_arrow_box(row, 1));
        }
    }
    *miss = arrow.found ? arrow : *miss;
    return arrow.found ? FINGER_DRAGS : FINGER_TAPS;
}

static int pages_to_turn(DeviceEvent event)
{
    return is_press_of(event, KEY_PAGE_DOWN, PAD_RIGHT_SHOULDER) -
           is_press_of(event, KEY_PAGE_UP, PAD_LEFT_SHOULDER);
}

static bool ends_a_hold(const App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_PAD_STICK) {
        return abs(event.position.x) < STICK_AT_REST &&
               abs(app->menu.sticks[event.pad].x) >= STICK_AT_REST;
    }
    return (is_button_event(event) && !event.repeat) || event.kind == DEVICE_FOCUS_LOST;
}

static bool handle(App *app, DeviceEvent event)
{
    const FormState *const form = app_state(app);
    const int pages = form->sheets.count;
    if (ends_a_hold(app, event)) {
        let_go(app);
    }
    if (event.kind == DEVICE_MOUSE_BUTTON && event.down && event.code == MOUSE_LEFT) {
        return click(app, event.position);
    }
    if (pages_to_turn(event) != 0) {
        app_sound(app, "ui_move");
        turn_to(app, (app_front(app)->page + pages + pages_to_turn(event)) % pages);
    } else if (is_press_of(event, KEY_BACKSPACE, PAD_X) && !event.repeat &&
               app->menu.focus < form_sheet(app)->row_count) {
        put_back(app, app->menu.focus);
    }
    return event.kind == DEVICE_MOUSE_MOVE && form->held_way != 0;
}

static void tick(App *app)
{
    FormState *const form = app_state(app);
    const int row = app->menu.focus;
    if (form->held_way != 0 && row < form_sheet(app)->row_count &&
        ++form->held_ticks == REPEAT_AFTER_TICKS) {
        form->held_ticks -= REPEAT_EVERY_TICKS;
        if (knob_is_number(form_sheet(app)->rows[row])) {
            step(app, row, form->held_way);
        }
    }
}

const Screen FORM_SCREEN = {.name = "form",
                            .state_size = sizeof(FormState),
                            .open = open_form,
                            .close = close_form,
                            .list_items = list_items,
                            .handle = handle,
                            .finger_use = finger_use,
                            .back = leave,
                            .tick = tick,
                            .draw = form_draw};
