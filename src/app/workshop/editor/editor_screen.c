/* The editor: a toolbar, a palette, and the level on an easel, for whichever game has a Kit. */
#include <stdio.h>

#include "app/screens/page.h"
#include "app/workshop/editor/easel.h"
#include "app/workshop/editor/easel_draw.h"
#include "app/workshop/editor/knob.h"
#include "app/workshop/editor/palette.h"
#include "app/workshop/editor/toolbar.h"
#include "app/workshop/icons.h"

static const Box TROUBLE_CARD = {240, 180, 800, 340};
static const float STATUS_Y = 673.0f;
static const float ADVICE_Y = 702.0f;

static bool is_open(const App *app)
{
    return app->desk.pack != NULL;
}

static void open_editor(App *app)
{
    Editor *const editor = editor_of(app);
    editor->desk = &app->desk;
    editor->tools.snaps = true;
    if (desk_open(&app->desk, &app->pack, app_subject(app)->number, &editor->problem)) {
        easel_begin(editor);
    } else {
        problem_in_file(&editor->problem, app->pack.path.bytes);
    }
}

static void close_editor(void *state)
{
    const Editor *const editor = state;
    desk_close(editor->desk);
}

/* A dropped replay may have cut a stroke short, and a form may have left fewer things. */
static void enter(App *app)
{
    if (!is_open(app)) {
        return;
    }
    Editor *const editor = editor_of(app);
    Draft *const draft = &app->desk.draft;
    editor->is_pressing = false;
    gesture_release(&editor->tools, draft);
    if (editor->tools.selection.kind == SELECTED_THING &&
        editor->tools.selection.thing >= kit_thing_count(draft->game->kit, draft->level)) {
        gesture_cancel(&editor->tools, draft);
    }
}

static void list_items(const App *app, Menu *menu)
{
    if (!is_open(app)) {
        page_add_back(menu, TROUBLE_CARD);
        return;
    }
    easel_list_item(menu);
    toolbar_list_items(app, menu);
    palette_list_items(app, menu);
}

static int brush_step_of(DeviceEvent event)
{
    if (event.kind == DEVICE_MOUSE_WHEEL) {
        return -event.code;
    }
    return is_press_of(event, KEY_E, PAD_RIGHT_SHOULDER) -
           is_press_of(event, KEY_Q, PAD_LEFT_SHOULDER);
}

static void swap_level_and_buttons(App *app)
{
    Editor *const editor = editor_of(app);
    if (app->menu.focus == EASEL_ITEM) {
        app->menu.focus = editor->last_button != EASEL_ITEM
                              ? min_int(editor->last_button, app->menu.count - 1)
                              : palette_first_item(&app->menu);
    } else {
        editor->last_button = app->menu.focus;
        app->menu.focus = EASEL_ITEM;
    }
}

static bool handle(App *app, DeviceEvent event)
{
    if (!is_open(app)) {
        return false;
    }
    if (easel_handle(app, event)) {
        return true;
    }
    if (editor_of(app)->is_pressing) {
        return false;
    }
    if (brush_step_of(event) != 0) {
        palette_step(app, brush_step_of(event));
    } else if (is_press_of(event, KEY_TAB, PAD_Y)) {
        swap_level_and_buttons(app);
    } else {
        return toolbar_handle(app, event);
    }
    app_sound(app, "ui_move");
    return true;
}

static FingerUse finger_use(const App *app, NearMiss *miss)
{
    return is_open(app) && box_contains(EASEL, miss->finger) ? FINGER_DRAGS : FINGER_TAPS;
}

/* The first press only lets go of whatever is in hand. */
static void go_back(App *app, int unused)
{
    Editor *const editor = editor_of(app);
    if (editor->is_pressing || editor->tools.selection.kind != SELECTED_NOTHING) {
        editor->is_pressing = false;
        gesture_cancel(&editor->tools, &app->desk.draft);
    } else {
        app_go_back(app, unused);
    }
}

static void draw_status(const Draft *draft, DrawList *list)
{
    const LevelHead *const head = draft->level;
    const Vec2 icon = {(float)EASEL.x + 14.0f, STATUS_Y};
    const TextStyle style = {.size = 21.0f,
                             .color = draft->is_playable ? COLOR_MINT : COLOR_ROSE,
                             .width = (float)EASEL.w - 36.0f};
    char text[PROBLEM_SIZE];
    if (draft->is_playable) {
        snprintf(text, sizeof text, "%s is ready to play", head->name);
    } else {
        text_copy(text, sizeof text, words_capitalised(draft->flaw.problem.cause).text);
    }
    page_draw_fitted(list, &WORKSHOP_ICONS, draft->is_playable ? ICON_TICK : ICON_WARNING, icon,
                     28.0f);
    draw_text(list, (Vec2){icon.x + 22.0f, STATUS_Y}, style, text);
}

static void explain_controls(const App *app, char *text, size_t capacity)
{
    static const char *const VERBS[TOOL_COUNT] = {"paint", "select and drag", "erase"};
    const Tools *const tools = &editor_of(app)->tools;
    const char *const verb =
        tools->gesture == GESTURE_COPYING ? "put the copy down" : VERBS[tools->tool];
    const Prompter prompter = app_prompter(app);
    if (app->devices.in_use == USING_MOUSE) {
        snprintf(text, capacity, "Click: %s     Right click: erase     Wheel: next picture", verb);
    } else if (app->devices.in_use == USING_FINGERS) {
        snprintf(text, capacity, "Tap or drag: %s", verb);
    } else if (app->devices.in_use == USING_KEYS) {
        snprintf(text, capacity,
                 "Arrows: move     Space: %s     Backspace: erase     %s and %s: next picture     "
                 "Tab: buttons or level",
                 verb, prompt_for_key(prompter, KEY_Q).text, prompt_for_key(prompter, KEY_E).text);
    } else {
        snprintf(text, capacity,
                 "%s: %s     %s: erase     %s and %s: next picture     %s: buttons or level     "
                 "%s: play",
                 prompt_for_pad(prompter, PAD_A).text, verb, prompt_for_pad(prompter, PAD_X).text,
                 prompt_for_pad(prompter, PAD_LEFT_SHOULDER).text,
                 prompt_for_pad(prompter, PAD_RIGHT_SHOULDER).text,
                 prompt_for_pad(prompter, PAD_Y).text, prompt_for_pad(prompter, PAD_START).text);
    }
}

static void draw_advice(const App *app, DrawList *list)
{
    const TextStyle style = {.size = 18.0f, .color = COLOR_MIST, .width = (float)EASEL.w};
    char text[PROBLEM_SIZE];
    if (!toolbar_explain(app, text, sizeof text)) {
        explain_controls(app, text, sizeof text);
    }
    draw_text(list, (Vec2){(float)EASEL.x, ADVICE_Y}, style, text);
}

static void draw_trouble(const App *app, const Look *look, DrawList *list)
{
    const TextStyle style = {.size = 22.0f,
                             .color = COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)TROUBLE_CARD.w - 80.0f,
                             .wraps = true};
    page_draw(app, look, TROUBLE_CARD, "This level cannot be read", list);
    draw_text(list, box_center(TROUBLE_CARD), style, editor_of(app)->problem.cause);
    menu_draw(&app->menu, list);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    if (!is_open(app)) {
        draw_trouble(app, look, list);
        return;
    }
    draw_box(list, view_whole_canvas().clip, 0.0f, COLOR_NIGHT);
    easel_draw(app, look, list);
    toolbar_draw(app, list);
    palette_draw(app, list);
    draw_status(&app->desk.draft, list);
    draw_advice(app, list);
}

const Screen EDITOR_SCREEN = {.name = "editor",
                              .hides_backdrop = true,
                              .state_size = sizeof(Editor),
                              .open = open_editor,
                              .close = close_editor,
                              .enter = enter,
                              .list_items = list_items,
                              .handle = handle,
                              .finger_use = finger_use,
                              .back = go_back,
                              .draw = draw};
