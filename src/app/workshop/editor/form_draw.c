#include "app/workshop/editor/form.h"

#include <stdio.h>

#include "app/screens/page.h"
#include "app/workshop/icons.h"
#include "app/workshop/preview.h"
#include "draw/panel.h"

static const Box FIRST_ROW = {126, 176, 584, 45};
static const int ROW_PITCH = 49;
static const int VALUE_WIDTH = 260;
static const int ARROW_WIDTH = 48;
static const Box PREVIEW = {778, 176, 376, 200};
static const Box HELP = {778, 388, 376, 176};
static const Box FLAW = {302, 578, 500, 56};
static const Vec2 PAGE_NUMBER = {1154.0f, 90.0f};

const Sheet *form_sheet(const App *app)
{
    const FormState *const form = app_state(app);
    return &form->sheets.items[min_int(app_front(app)->page, form->sheets.count - 1)];
}

Box form_row_box(int row)
{
    return (Box){FIRST_ROW.x, FIRST_ROW.y + row * ROW_PITCH, FIRST_ROW.w, FIRST_ROW.h};
}

Box form_arrow_box(int row, int direction)
{
    const Box box = form_row_box(row);
    return (Box){box_right(box) - (direction < 0 ? VALUE_WIDTH : ARROW_WIDTH), box.y, ARROW_WIDTH,
                 box.h};
}

Box form_reset_box(int row)
{
    const Box box = form_row_box(row);
    return (Box){box_right(box) + 7, box.y, box.h, box.h};
}

static void draw_icon(DrawList *list, WorkshopIcon icon, Vec2 center, float size)
{
    page_draw_fitted(list, &WORKSHOP_ICONS, (int)icon, center, size);
}

static void draw_arrows(int row, Color color, DrawList *list)
{
    for (int way = -1; way <= 1; way += 2) {
        const Vec2 middle = box_center(form_arrow_box(row, way));
        const Vec2 tip = {middle.x + 4.0f * (float)way, middle.y - 2.0f};
        menu_draw_arrow(tip, way, color, list);
    }
}

/* As much of the start of a text as fits. */
static Words shortened(const DrawList *list, TextStyle style, Words whole, int width)
{
    Words start = whole;
    Words shown = whole;
    for (size_t size = sizeof start.text - sizeof "…";
         size > 1 && draw_measure_text(list, style, shown.text).x > width; size = size * 9 / 10) {
        text_copy(start.text, size, whole.text);
        shown = (Words){""};
        snprintf(shown.text, sizeof shown.text, "%.*s…", (int)size, start.text);
    }
    return shown;
}

/* A hint reads as it will in play, with a key's name for {action}. */
static Words value_shown(Knob knob, const void *level, const Look *look)
{
    const Words typed = knob_value(knob, level);
    Words shown = typed;
    if (knob.field->kind == FIELD_TEXT && (int)knob.field->high == HINT_SIZE) {
        look_fill_prompts(shown.text, sizeof shown.text, look, typed.text);
    }
    return shown;
}

static void draw_row(const App *app, const Look *look, int row, DrawList *list)
{
    const FormState *const form = app_state(app);
    const Sheet *const sheet = form_sheet(app);
    const Knob knob = sheet->rows[row];
    const void *const level = app->desk.draft.level;
    const Box box = form_row_box(row);
    const float y = box_center(box).y - 2.0f;
    const bool is_focused = app->menu.focus == row;
    TextStyle style = {.size = 22.0f, .color = is_focused ? COLOR_INK : COLOR_CREAM};

    panel_button(list, box, "", is_focused);
    if (knob.field == sheet->flawed) {
        draw_box_outline(list, box_grown(box, 2), 22.0f, 4.0f, COLOR_BERRY);
        draw_icon(list, ICON_WARNING, (Vec2){(float)box.x - 2.0f, y}, 34.0f);
    }
    const Words name = knob_name(knob);
    const Words value = value_shown(knob, level, look);
    draw_text(list, (Vec2){(float)box.x + 22.0f, y}, style, name.text);
    if (knob_is_text(knob)) {
        const int room = box.w - 110 - draw_measure_text(list, style, name.text).x;
        style.align = ALIGN_RIGHT;
        draw_text(list, (Vec2){(float)(box_right(box) - ARROW_WIDTH), y}, style,
                  shortened(list, style, value, room).text);
        draw_icon(list, ICON_EDIT, (Vec2){box_center(form_arrow_box(row, 1)).x, y}, 30.0f);
    } else {
        style.align = ALIGN_CENTER;
        style.width = (float)(VALUE_WIDTH - 2 * ARROW_WIDTH);
        draw_text(list, (Vec2){(float)box_right(box) - (float)VALUE_WIDTH / 2.0f, y}, style,
                  value.text);
        draw_arrows(row, style.color, list);
    }
    if (!knob_is_same(knob, level, form->usual)) {
        const Box reset = form_reset_box(row);
        panel_button(list, reset, "",
                     app->devices.in_use == USING_MOUSE &&
                         box_contains(reset, app->devices.pointer));
        draw_icon(list, ICON_UNDO, (Vec2){box_center(reset).x, y}, 28.0f);
    }
}

static void draw_preview(const App *app, DrawList *list)
{
    const Draft *const draft = &app->desk.draft;
    const Kit *const kit = draft->game->kit;
    const Box area = preview_area(draft->game, draft->level);
    const Box inner = box_grown(PREVIEW, -8);
    const View card = list->view;
    const Vec2 center = view_to_canvas(card, box_center(inner));
    panel_pill(list, PREVIEW);
    list->view = preview_fit(area, box_around(center, inner.w, inner.h));
    const float scale = list->view.scale;
    list->view.clip = box_around(center, round_to_int((float)area.w * scale),
                                 round_to_int((float)area.h * scale));
    kit->draw(draft->level, NO_LAYER, list);
    const int thing = app_subject(app)->number;
    if (thing != WHOLE_LEVEL && thing < kit->things->count(draft->level)) {
        const Box box = box_grown(kit->things->get(draft->level, thing).box, 12);
        draw_box_outline(list, box, 12.0f, 2.5f / scale, COLOR_HONEY);
    }
    list->view = card;
}

static void draw_way_back(const App *app, Knob knob, float y, DrawList *list)
{
    const FormState *const form = app_state(app);
    const bool is_usual = knob_is_same(knob, app->desk.draft.level, form->usual);
    const bool has_default = form_sheet(app)->has_defaults;
    const Words usual = knob_value(knob, form->usual);
    const TextStyle style = {.size = 18.0f, .color = COLOR_MIST, .width = 220.0f};
    if (!knob_is_text(knob) && (has_default || !is_usual)) {
        draw_textf(list, (Vec2){(float)HELP.x + 18.0f, y}, style, "%s %s",
                   has_default ? "Default:" : "It was", usual.text);
    }
    if (!is_usual && (app->devices.in_use == USING_KEYS || app->devices.in_use == USING_PAD)) {
        const Prompter prompter = app_prompter(app);
        const Box keycap = {box_right(HELP) - 118, (int)y - 13, 104, 26};
        draw_icon(list, ICON_UNDO, (Vec2){(float)keycap.x - 18.0f, y}, 24.0f);
        panel_keycap(list, keycap,
                     app->devices.in_use == USING_PAD
                         ? prompt_for_pad(prompter, PAD_X).text
                         : prompt_for_key(prompter, KEY_BACKSPACE).text);
    }
}

static void draw_help(const App *app, DrawList *list)
{
    const Sheet *const sheet = form_sheet(app);
    const float x = (float)HELP.x + 18.0f;
    TextStyle style = {
        .size = 20.0f, .color = COLOR_CREAM, .width = (float)HELP.w - 36.0f, .wraps = true};
    panel_pill(list, HELP);
    if (app->menu.focus >= sheet->row_count) {
        style.color = COLOR_MIST;
        draw_text(list, (Vec2){x, box_center(HELP).y}, style,
                  sheet->row_count > 0
                      ? "Go to a row to see what it does. Choose a number to type it."
                      : "This one has nothing more to set.");
        return;
    }
    const Knob knob = sheet->rows[app->menu.focus];
    draw_text(list, (Vec2){x, (float)HELP.y + 56.0f}, style,
              knob.field->help != NULL ? knob.field->help : "");
    style = (TextStyle){.size = 18.0f, .color = COLOR_MIST};
    draw_text(list, (Vec2){x, (float)box_bottom(HELP) - 50.0f}, style, knob_range(knob).text);
    draw_way_back(app, knob, (float)box_bottom(HELP) - 24.0f, list);
}

static void draw_flaw(const Draft *draft, DrawList *list)
{
    if (draft->is_playable) {
        return;
    }
    const float y = box_center(FLAW).y;
    const TextStyle style = {
        .size = 17.0f, .color = COLOR_ROSE, .width = (float)FLAW.w - 48.0f, .wraps = true};
    draw_icon(list, ICON_WARNING, (Vec2){(float)FLAW.x + 20.0f, y}, 36.0f);
    draw_text(list, (Vec2){(float)FLAW.x + 48.0f, y}, style,
              words_capitalised(draft->flaw.problem.cause).text);
}

/* The tabs are the items, after the rows, that the screen draws. */
static void draw_tabs(const App *app, DrawList *list)
{
    const FormState *const form = app_state(app);
    for (int i = form_sheet(app)->row_count; i < app->menu.count; i++) {
        const MenuItem *const item = &app->menu.items[i];
        if (!item->drawn_by_screen) {
            continue;
        }
        const Sheet *const first = &form->sheets.items[item->value];
        const Box box = item->box;
        panel_button(list, box, item->label, i == app->menu.focus);
        if (first->tab == form_sheet(app)->tab) {
            draw_box_outline(list, box, 20.0f, 3.0f, COLOR_HONEY);
        }
        if (first->flawed != NULL) {
            draw_icon(list, ICON_WARNING, (Vec2){(float)box_right(box) - 8.0f, (float)box.y},
                      28.0f);
        }
    }
}

/* Each tab counts its own pages. */
static void draw_page_number(const Sheets *sheets, const Sheet *sheet, DrawList *list)
{
    const int first = sheets_first_of(sheets, sheet->tab);
    const int next = sheets_first_of(sheets, sheet->tab + 1);
    const int count = (next >= 0 ? next : sheets->count) - first;
    page_draw_number(list, PAGE_NUMBER, ALIGN_RIGHT, (int)(sheet - sheets->items) - first, count);
}

void form_draw(const App *app, const Look *look, DrawList *list)
{
    const FormState *const form = app_state(app);
    const Sheet *const sheet = form_sheet(app);
    const bool is_level = app_subject(app)->number == WHOLE_LEVEL;
    page_draw(app, look, PAGE, is_level ? "Level settings" : words_capitalised(sheet->title).text,
              list);
    draw_page_number(&form->sheets, sheet, list);
    draw_tabs(app, list);
    for (int row = 0; row < sheet->row_count; row++) {
        draw_row(app, look, row, list);
    }
    draw_preview(app, list);
    draw_help(app, list);
    draw_flaw(&app->desk.draft, list);
    menu_draw(&app->menu, list);
}
