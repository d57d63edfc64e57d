#include "app/workshop/editor/easel.h"

#include "app/workshop/preview.h"

const Box EASEL = {262, 84, 1008, 567};

enum {
    RUN_GAP_TICKS = 9, /* steps nearer together than this come from a key that is being held */
    RUN_BEFORE_HURRY = 6,
};

static const float GRIP_ON_CANVAS = 18.0f;
static const float FINGERS_GRIP_ON_CANVAS = 30.0f;
static const float FINE_STEP = 2.0f;
static const float HURRY = 3.0f;

View easel_view(const Draft *draft)
{
    return preview_fit(draft->game->kit->area(draft->level), EASEL);
}

void easel_begin(Editor *editor)
{
    const Draft *const draft = &editor->desk->draft;
    const Layer *const layer = tools_layer(&editor->tools, draft);
    editor->place = box_center(draft->game->kit->area(draft->level));
    if (layer != NULL) {
        const GridCell top_middle = {0, layer->columns(draft->level, 0) / 2};
        editor->place = box_center(layer->box(draft->level, top_middle));
    }
}

static void move_pointer(App *app, Vec2 place)
{
    Editor *const editor = editor_of(app);
    Draft *const draft = &app->desk.draft;
    editor->place = box_nearest(view_visible(easel_view(draft)), place);
    gesture_drag(&editor->tools, draft, editor->place);
}

/* The layer whose cells a key steps through. NULL if it is things that are being worked on. */
static const Layer *layer_to_step_through(const Tools *tools, const Draft *draft)
{
    return tools->selection.kind == SELECTED_THING ? NULL : tools_layer(tools, draft);
}

/* Every other row of a honeycomb is set in by half a cell, so a step up or down zigzags. */
static bool step_to_cell(const Layer *layer, const void *level, Point direction, Vec2 *place)
{
    GridCell cell = {0};
    if (layer == NULL || !layer_cell_at(layer, level, *place, &cell)) {
        return false;
    }
    cell = (GridCell){cell.row + direction.y, cell.column + direction.x};
    if (cell.row < 0 || cell.row >= layer->rows(level)) {
        return false;
    }
    if (direction.y != 0) {
        cell.column = min_int(cell.column, layer->columns(level, cell.row) - 1);
    }
    if (cell.column < 0 || !layer_has(layer, level, cell)) {
        return false;
    }
    *place = box_center(layer->box(level, cell));
    return true;
}

static Vec2 free_step(const Editor *editor, Point direction)
{
    const float step = editor->tools.snaps ? (float)SNAP_PIXELS : FINE_STEP;
    const float length = editor->steered_run >= RUN_BEFORE_HURRY ? step * HURRY : step;
    return tools_snapped(&editor->tools,
                         vec2_add(editor->place, vec2_scale(point_to_vec2(direction), length)));
}

/* A fresh press at the edge leaves the easel for the buttons. A key that is held does not. */
static bool steer(App *app, Point direction)
{
    Editor *const editor = editor_of(app);
    const Draft *const draft = &app->desk.draft;
    const int now = app_front(app)->ticks;
    editor->steered_run =
        now - editor->steered_ticks <= RUN_GAP_TICKS ? editor->steered_run + 1 : 0;
    editor->steered_ticks = now;

    Vec2 place = editor->place;
    if (!step_to_cell(layer_to_step_through(&editor->tools, draft), draft->level, direction,
                      &place)) {
        place = free_step(editor, direction);
    }
    if (box_contains(draft->game->kit->area(draft->level), point_nearest(place))) {
        move_pointer(app, place);
        return true;
    }
    return editor->steered_run > 0 || editor->tools.gesture != GESTURE_NONE;
}

/* It is pressed through easel_handle, which also needs to see it let go. */
void easel_list_item(Menu *menu)
{
    MenuItem *const item = menu_add(menu, EASEL, "The level", NULL, 0);
    item->drawn_by_screen = true;
    item->steer = steer;
}

/* Whether it is a button that presses on the level, and with which tool. */
static bool is_pressing_button(DeviceEvent event, Tool in_hand, Tool *tool)
{
    const bool is_key = event.kind == DEVICE_KEY;
    const bool is_mouse = event.kind == DEVICE_MOUSE_BUTTON;
    const bool is_pad = event.kind == DEVICE_PAD_BUTTON;
    const int code = event.code;
    const bool erases = (is_key && code == KEY_BACKSPACE) || (is_mouse && code == MOUSE_RIGHT) ||
                        (is_pad && code == PAD_X);
    *tool = erases ? TOOL_ERASE : in_hand;
    return erases || is_mouse || (is_pad && code == PAD_A) || (is_key && key_chooses((Key)code));
}

static void press(App *app, Tool tool)
{
    Editor *const editor = editor_of(app);
    Draft *const draft = &app->desk.draft;
    const float grip =
        app->devices.in_use == USING_FINGERS ? FINGERS_GRIP_ON_CANVAS : GRIP_ON_CANVAS;
    editor->tools.grip = grip / easel_view(draft).scale;
    editor->is_pressing = true;
    gesture_press(&editor->tools, draft, tool, editor->place);
    app_sound(app, tool == TOOL_ERASE ? "pop" : "stick");
}

static bool has_missed_the_grid(const Tools *tools, const Draft *draft)
{
    GridCell unused;
    return tools->gesture == GESTURE_PAINTING &&
           !layer_cell_at(tools_layer(tools, draft), draft->level, tools->from, &unused) &&
           !layer_cell_at(tools_layer(tools, draft), draft->level, tools->to, &unused);
}

static bool is_on_empty_cell(const Layer *layer, const void *level, Vec2 place)
{
    GridCell cell;
    return layer_cell_at(layer, level, place, &cell) && layer->get(level, cell) == EMPTY_CELL;
}

/* A kit takes back a pickup that was painted on nothing. */
static bool has_left_no_paint(const Tools *tools, const Draft *draft)
{
    return tools->gesture == GESTURE_PAINTING &&
           is_on_empty_cell(tools_layer(tools, draft), draft->level, tools->from) &&
           is_on_empty_cell(tools_layer(tools, draft), draft->level, tools->to);
}

static void let_go(App *app)
{
    Editor *const editor = editor_of(app);
    editor->is_pressing = false;
    if (has_missed_the_grid(&editor->tools, &app->desk.draft)) {
        banner_note(&app->banner, "These go on the dots", true);
    } else if (has_left_no_paint(&editor->tools, &app->desk.draft)) {
        banner_note(&app->banner, "That needs something to carry it", true);
    }
    gesture_release(&editor->tools, &app->desk.draft);
    if (editor->tools.is_full) {
        editor->tools.is_full = false;
        banner_note(&app->banner, "This level can hold no more of those", true);
    }
}

static void follow_mouse(App *app, Point position)
{
    if (editor_of(app)->is_pressing || box_contains(EASEL, position)) {
        app->menu.focus = EASEL_ITEM;
        move_pointer(app, view_from_canvas(easel_view(&app->desk.draft), point_to_vec2(position)));
    }
}

bool easel_handle(App *app, DeviceEvent event)
{
    Editor *const editor = editor_of(app);
    const bool is_mouse = event.kind == DEVICE_MOUSE_MOVE || event.kind == DEVICE_MOUSE_BUTTON;
    if (is_mouse) {
        follow_mouse(app, event.position);
    }
    Tool tool = TOOL_PAINT;
    const bool is_button = is_pressing_button(event, editor->tools.tool, &tool);
    if (editor->is_pressing) {
        const bool is_cut_off = event.kind == DEVICE_FOCUS_LOST || event.kind == DEVICE_PAD_REMOVED;
        if ((is_button && !event.down) || is_cut_off) {
            let_go(app);
        }
        return is_mouse || is_button;
    }
    const bool is_here =
        is_mouse ? box_contains(EASEL, event.position) : app->menu.focus == EASEL_ITEM;
    if (is_here && is_button && event.down && !event.repeat) {
        press(app, tool);
    }
    /* An eraser that just misses the easel must not count as going back. */
    return is_button && (is_here || (is_mouse && event.code == MOUSE_RIGHT));
}
