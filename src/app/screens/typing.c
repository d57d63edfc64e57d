#include "app/screens/typing.h"

#include <assert.h>
#include <string.h>

#include "app/screens/page.h"
#include "app/screens/typed_line.h"
#include "core/array.h"
#include "draw/panel.h"

static const char SMALL[] = "abcdefghijklmnopqrstuvwxyz1234567890.,-!?':;&(){}*+#";
static const char CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890.,-!?\":/@()<>*=%";
static const char DIGITS[] = "1234567890.-";

static const Box TEXT_CARD = {250, 26, 780, 636};
static const Box NUMBER_CARD = {250, 116, 780, 456};
static const size_t LONGEST_LARGE_TEXT = 40;

enum {
    MARGIN = 42,
    HELP_DOWN = 104,
    TEXT_DOWN = 132,
    TEXT_HEIGHT = 96,
    LETTERS_DOWN = 246,
    TOOLS_RISE = 150,
    FOOT_RISE = 80,
    BUTTON_HEIGHT = 52,
};

typedef struct {
    Question question;
    char title[TITLE_SIZE], help[TYPED_LINE_SIZE];
    TypedLine line;
    bool is_shifted; /* for one letter */
} Typing;

void typing_ask(App *app, Question question)
{
    assert(question.capacity <= TYPED_LINE_SIZE && "raise TYPED_LINE_SIZE");
    app_open_plain(app, SCREEN_TYPING);
    Typing *const typing = app_state(app);
    typing->question = question;
    text_copy(typing->title, sizeof typing->title, question.title);
    text_copy(typing->help, sizeof typing->help, question.help != NULL ? question.help : "");
    TypedLine *const line = &typing->line;
    text_copy(line->text, question.capacity, question.text);
    line->capacity = question.capacity;
    line->caret = strlen(line->text);
    line->is_selected = question.is_selected && line->caret > 0;
    typing->is_shifted = line->is_selected || line->caret == 0;
    app_refresh_menu(app);
}

static void finish(App *app, int unused)
{
    const Typing typing = *(const Typing *)app_state(app); /* going back frees it */
    const Text trimmed = text_trim(text_of(typing.line.text));
    char text[TYPED_LINE_SIZE];
    text_copy(text, trimmed.size + 1, trimmed.bytes);
    app_go_back(app, unused);
    typing.question.answer(app, typing.question.value, text);
}

static void pick_letter(App *app, int letter)
{
    Typing *const typing = app_state(app);
    typed_line_add(app, &typing->line, (const char[]){(char)letter, '\0'});
    typing->is_shifted = false;
}

static void shift(App *app, int unused)
{
    (void)unused;
    Typing *const typing = app_state(app);
    typing->is_shifted = !typing->is_shifted;
}

static void rub_out(App *app, int is_all)
{
    Typing *const typing = app_state(app);
    if (is_all) {
        typing->line.caret = strlen(typing->line.text);
        typing->line.is_selected = true;
    }
    typed_line_rub_out(&typing->line);
}

static void move_caret(App *app, int direction)
{
    Typing *const typing = app_state(app);
    typed_line_move_caret(&typing->line, direction);
}

/* On the text itself, left and right move the caret, and choosing it finishes. */
static void adjust_text(App *app, int unused, int direction)
{
    if (direction == 0) {
        finish(app, unused);
    } else {
        move_caret(app, direction);
    }
}

static const struct {
    const char *label;
    Choice choose;
    int value;
    int x, rise, width; /* from the margin, and from the bottom of the card */
    bool is_for_words;
} BUTTONS[] = {
    {"Shift", shift, 0, 0, TOOLS_RISE, 102, true},
    {"Space", pick_letter, ' ', 108, TOOLS_RISE, 210, true},
    {"‹", move_caret, -1, 324, TOOLS_RISE, 48, false},
    {"›", move_caret, 1, 378, TOOLS_RISE, 48, false},
    {"Rub out", rub_out, false, 432, TOOLS_RISE, 156, false},
    {"Clear", rub_out, true, 594, TOOLS_RISE, 102, false},
    {"Cancel", app_go_back, 0, 0, FOOT_RISE, 210, false},
    {"Done", finish, 0, 486, FOOT_RISE, 210, false},
};

static Box card_of(const Typing *typing)
{
    return typing->question.is_number ? NUMBER_CARD : TEXT_CARD;
}

static Box text_box(Box card)
{
    return (Box){card.x + MARGIN, card.y + TEXT_DOWN, card.w - 2 * MARGIN, TEXT_HEIGHT};
}

static void list_items(const App *app, Menu *menu)
{
    const Typing *const typing = app_state(app);
    const bool is_number = typing->question.is_number;
    const Box card = card_of(typing);
    const int x = card.x + MARGIN;
    MenuItem *const text = menu_add(menu, text_box(card), "Text", NULL, 0);
    text->adjust = adjust_text;
    text->drawn_by_screen = true;
    const char *const letters = typing->is_shifted ? CAPITALS : SMALL;
    typed_line_add_buttons(menu, (Point){x, card.y + LETTERS_DOWN}, is_number ? DIGITS : letters,
                           pick_letter);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Box box = {x + BUTTONS[i].x, box_bottom(card) - BUTTONS[i].rise, BUTTONS[i].width,
                         BUTTON_HEIGHT};
        if (!is_number || !BUTTONS[i].is_for_words) {
            menu_add(menu, box, BUTTONS[i].label, BUTTONS[i].choose, BUTTONS[i].value);
        }
    }
}

static bool handle(App *app, DeviceEvent event)
{
    Typing *const typing = app_state(app);
    if (event.kind == DEVICE_MOUSE_BUTTON && event.code == MOUSE_LEFT &&
        box_contains(text_box(card_of(typing)), event.position)) {
        /* the click that opened this screen may end here */
        typing->line.is_selected = typing->line.is_selected && !event.down;
        return true;
    }
    if (event.kind == DEVICE_KEY && event.down &&
        (event.code == KEY_HOME || event.code == KEY_END)) {
        typing->line.caret = event.code == KEY_HOME ? 0 : strlen(typing->line.text);
        typing->line.is_selected = false;
        return true;
    }
    const bool is_pad_press = event.kind == DEVICE_PAD_BUTTON && event.down;
    if (is_pad_press && event.code == PAD_START) {
        finish(app, 0);
        return true;
    }
    if (is_pad_press && event.code == PAD_X) {
        rub_out(app, false);
    }
    if (typed_line_handle(app, &typing->line, event)) {
        typing->is_shifted = false;
    }
    return typed_line_takes_key(event);
}

static void draw_line_of_text(const TypedLine *line, Box box, bool is_focused, DrawList *list)
{
    const bool is_long = strlen(line->text) > LONGEST_LARGE_TEXT;
    const TextStyle style = {.size = is_long ? 20.0f : 32.0f,
                             .color = line->is_selected ? COLOR_INK : COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)box.w - 36.0f,
                             .wraps = is_long};
    panel_pill(list, box);
    if (is_focused) {
        draw_box_outline(list, box, 18.0f, 3.0f, COLOR_HONEY);
    }
    if (line->is_selected) {
        const Point size = draw_measure_text(list, style, line->text);
        draw_box(list, box_around(box_center(box), size.x + 16, size.y + 4), 8.0f, COLOR_SKY);
    }
    draw_textf(list, box_center(box), style, "%.*s%s%s", (int)line->caret, line->text,
               line->is_selected ? "" : "|", line->text + line->caret);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Typing *const typing = app_state(app);
    const Box card = card_of(typing);
    page_draw(app, look, card, typing->title, list);
    page_draw_line(list, card, HELP_DOWN, 19.0f, COLOR_MIST, typing->help);
    draw_line_of_text(&typing->line, text_box(card), app->menu.focus == 0, list);
    menu_draw(&app->menu, list);
}

const Screen TYPING_SCREEN = {.name = "typing",
                              .wants_text = true,
                              .state_size = sizeof(Typing),
                              .list_items = list_items,
                              .handle = handle,
                              .back = app_go_back,
                              .draw = draw};
