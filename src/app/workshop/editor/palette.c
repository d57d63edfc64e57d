#include "app/workshop/editor/palette.h"

#include <string.h>

#include "app/screens/page.h"
#include "draw/panel.h"

static const Box PALETTE = {10, 84, 244, 628};

enum {
    INSET = 8,
    TAB_COLUMNS = 2,
    TAB_WIDTH = 112,
    TAB_HEIGHT = 38,
    BRUSH_COLUMNS = 4,
    BRUSH_SIZE = 54,
    GAP = 4,
    FIRST_BRUSH_Y = 184,
    NAME_Y = 566,
    HELP_Y = 644,
};

static const float PICTURE_SIZE = 44.0f;

static const Kit *kit_of(const App *app)
{
    return app->desk.draft.game->kit;
}

static bool share_tab(const Kit *kit, int a, int b)
{
    return strcmp(kit->brush(a).tab, kit->brush(b).tab) == 0;
}

static bool is_first_of_tab(const Kit *kit, int brush)
{
    int first = 0;
    while (!share_tab(kit, first, brush)) {
        first++;
    }
    return first == brush;
}

static void take_brush(App *app, int brush)
{
    Tools *const tools = &editor_of(app)->tools;
    gesture_cancel(tools, &app->desk.draft);
    tools->brush = brush;
    tools->tool = TOOL_PAINT;
}

void palette_step(App *app, int step)
{
    const int count = kit_of(app)->brush_count();
    take_brush(app, (editor_of(app)->tools.brush + step + count) % count);
}

static Box tab_box(int index)
{
    return (Box){PALETTE.x + INSET + index % TAB_COLUMNS * (TAB_WIDTH + GAP),
                 PALETTE.y + INSET + index / TAB_COLUMNS * (TAB_HEIGHT + GAP), TAB_WIDTH,
                 TAB_HEIGHT};
}

static Box brush_box(int index)
{
    return (Box){PALETTE.x + INSET + index % BRUSH_COLUMNS * (BRUSH_SIZE + GAP),
                 FIRST_BRUSH_Y + index / BRUSH_COLUMNS * (BRUSH_SIZE + GAP), BRUSH_SIZE,
                 BRUSH_SIZE};
}

void palette_list_items(const App *app, Menu *menu)
{
    const Kit *const kit = kit_of(app);
    for (int brush = 0, tabs = 0; brush < kit->brush_count(); brush++) {
        if (is_first_of_tab(kit, brush)) {
            menu_add(menu, tab_box(tabs++), kit->brush(brush).tab, take_brush, brush)
                ->drawn_by_screen = true;
        }
    }
    for (int brush = 0, shown = 0; brush < kit->brush_count(); brush++) {
        if (share_tab(kit, brush, editor_of(app)->tools.brush)) {
            menu_add(menu, brush_box(shown++), kit->brush(brush).name, take_brush, brush)
                ->drawn_by_screen = true;
        }
    }
}

int palette_first_item(const Menu *menu)
{
    return menu_item_at(menu, point_nearest(box_center(brush_box(0))));
}

static void draw_tab(const MenuItem *item, bool is_open, DrawList *list)
{
    const TextStyle style = {.size = 19.0f,
                             .color = is_open ? COLOR_INK : COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = TAB_WIDTH - 2 * INSET};
    draw_box(list, item->box, 12.0f, is_open ? COLOR_MIST : COLOR_DUSK);
    draw_text(list, box_center(item->box), style, item->label);
}

static void draw_brush(Brush brush, Box box, bool is_held, DrawList *list)
{
    draw_box(list, box, 12.0f, is_held ? COLOR_HONEY : COLOR_DUSK);
    draw_box(list, box_grown(box, -4), 9.0f, is_held ? COLOR_LAVENDER : COLOR_DUSK);
    page_draw_fitted(list, brush.picture, brush.frame, box_center(box), PICTURE_SIZE);
}

static void draw_description(Brush brush, DrawList *list)
{
    const float x = box_center(PALETTE).x;
    TextStyle style = {.size = 24.0f,
                       .color = COLOR_HONEY,
                       .align = ALIGN_CENTER,
                       .width = (float)(PALETTE.w - 3 * INSET)};
    draw_text(list, (Vec2){x, NAME_Y}, style, brush.name);
    style.size = 18.0f;
    style.color = COLOR_CREAM;
    style.wraps = true;
    const float height = (float)draw_measure_text(list, style, brush.help).y;
    draw_text(list, (Vec2){x, min_float(NAME_Y + 22.0f + height / 2.0f, HELP_Y)}, style,
              brush.help);
}

void palette_draw(const App *app, DrawList *list)
{
    const Kit *const kit = kit_of(app);
    const Tools *const tools = &editor_of(app)->tools;
    int described = tools->brush;
    panel_pill(list, PALETTE);
    for (int i = 0; i < app->menu.count; i++) {
        const MenuItem *const item = &app->menu.items[i];
        if (!box_overlaps(item->box, PALETTE)) {
            continue;
        }
        const bool is_tab = item->box.y < FIRST_BRUSH_Y;
        if (i == app->menu.focus) {
            draw_box(list, box_grown(item->box, 3), 15.0f, COLOR_CREAM);
            described = is_tab ? described : item->value;
        }
        if (is_tab) {
            draw_tab(item, share_tab(kit, item->value, tools->brush), list);
        } else {
            draw_brush(kit->brush(item->value), item->box,
                       item->value == tools->brush && tools->tool == TOOL_PAINT, list);
        }
    }
    draw_description(kit->brush(described), list);
}
