#include "app/workshop/shelf/shelf_page.h"

#include <string.h>

#include "draw/panel.h"

const Box SHELF_PAGE_CARD = {24, 14, 1232, 652};

static const Box FIRST_ROW = {54, 130, 220, 48};
static const Vec2 EMBLEM = {96.0f, 74.0f};
static const float EMBLEM_SIZE = 84.0f;
static const float HEADING_X = 150.0f;
static const float ICON_SIZE = 36.0f;
static const TextStyle NOTE_STYLE = {
    .size = 17.0f, .color = COLOR_MIST, .width = 212.0f, .wraps = true};

/* Type is a little wider at some sizes of window, and a line that is full wraps to a blank one. */
static const int PATH_WIDTH = 190;

enum {
    ROW_PITCH = 57,
    LABEL_INSET = 56,
};

Box shelf_page_row(int row)
{
    return (Box){FIRST_ROW.x, FIRST_ROW.y + row * ROW_PITCH, FIRST_ROW.w, FIRST_ROW.h};
}

void shelf_page_add(Menu *menu, Box box, const Action *action)
{
    menu_add(menu, box, action->label, action->choose, action->value)->drawn_by_screen = true;
}

static void draw_action(const Action *action, Box box, bool focused, DrawList *list)
{
    const float y = box_center(box).y - 2.0f;
    const TextStyle style = {.size = box.h > FIRST_ROW.h ? 26.0f : 22.0f,
                             .color = focused ? COLOR_INK : COLOR_CREAM,
                             .width = (float)(box.w - LABEL_INSET - 12)};
    panel_button(list, box, "", focused);
    page_draw_fitted(list, &WORKSHOP_ICONS, (int)action->icon, (Vec2){(float)box.x + 30.0f, y},
                     ICON_SIZE);
    draw_text(list, (Vec2){(float)(box.x + LABEL_INSET), y}, style, action->label);
}

void shelf_page_draw_actions(const Menu *menu, const Action *actions, int count, DrawList *list)
{
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *const item = &menu->items[i];
        for (const Action *action = actions; action < actions + count; action++) {
            if (item->choose == action->choose && item->value == action->value) {
                draw_action(action, item->box, i == menu->focus, list);
            }
        }
    }
}

void shelf_page_add_back(Menu *menu)
{
    menu_add(menu, shelf_page_row(SHELF_PAGE_ROWS - 1), "Back", app_go_back, 0);
}

/* The card hides nearly all of the canvas, so no game is drawn behind it. */
void shelf_page_draw(const App *app, const Look *look, const Picture *emblem, DrawList *list)
{
    draw_box(list, list->view.clip, 0.0f, COLOR_DUSK);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    panel_card(list, SHELF_PAGE_CARD);
    page_draw_fitted(list, emblem, 0, EMBLEM, EMBLEM_SIZE);
}

void shelf_page_draw_heading(DrawList *list, const char *title, const char *subtitle, float width)
{
    const bool has_subtitle = subtitle[0] != '\0';
    draw_text(
        list, (Vec2){HEADING_X, EMBLEM.y - (has_subtitle ? 14.0f : 0.0f)},
        (TextStyle){.size = 38.0f, .color = COLOR_HONEY, .outline = COLOR_INK, .width = width},
        title);
    draw_text(list, (Vec2){HEADING_X + 2.0f, EMBLEM.y + 24.0f},
              (TextStyle){.size = 20.0f, .color = COLOR_MIST, .width = width}, subtitle);
}

void shelf_page_draw_note(DrawList *list, int row, const char *text)
{
    const Box top = shelf_page_row(row);
    const Box room = {top.x, top.y, top.w, shelf_page_row(SHELF_PAGE_ROWS - 1).y - top.y - 8};
    const float height = (float)draw_measure_text(list, NOTE_STYLE, text).y;
    const Box whole = list->view.clip;
    list->view.clip = box_around(view_to_canvas(list->view, box_center(room)), room.w, room.h);
    draw_text(list, (Vec2){(float)room.x + 4.0f, (float)room.y + height / 2.0f}, NOTE_STYLE, text);
    list->view.clip = whole;
}

static bool fits_on_a_line(const DrawList *list, Text words)
{
    TextBuffer line = {0};
    text_append(&line, words);
    const int width = draw_measure_text(list, (TextStyle){.size = NOTE_STYLE.size}, line.bytes).x;
    text_free(&line);
    return width <= PATH_WIDTH;
}

/* Up to the last slash that fits, or else as many letters as fit. */
static size_t first_line_size(const DrawList *list, const char *path)
{
    size_t size = 0;
    while (path[size] != '\0') {
        size_t longer = size + strcspn(path + size, "/\\");
        longer += path[longer] != '\0';
        if (!fits_on_a_line(list, (Text){path, longer})) {
            break;
        }
        size = longer;
    }
    if (size > 0) {
        return size;
    }
    do {
        size++;
    } while (path[size] != '\0' && (text_continues_a_character(path[size]) ||
                                    fits_on_a_line(list, (Text){path, size + 1})));
    return size;
}

void shelf_page_append_path(const DrawList *list, const char *path, TextBuffer *note)
{
    while (*path != '\0') {
        const size_t size = first_line_size(list, path);
        text_append(note, text_of("\n"));
        text_append(note, (Text){path, size});
        path += size;
    }
}

void shelf_page_locate(const App *app, const char *name, TextBuffer *path)
{
    const Disk disk = app->host.disk;
    if (disk.locate == NULL || !disk.locate(disk.context, name, path)) {
        text_append(path, text_of(name));
    }
}
