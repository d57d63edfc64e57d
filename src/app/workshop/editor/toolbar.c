#include "app/workshop/editor/toolbar.h"

#include <stdio.h>

#include "app/workshop/editor/sheets.h"
#include "app/workshop/icons.h"
#include "core/array.h"

enum {
    LEFT = 10,
    TOP = 8,
    WIDTH = 70,
    HEIGHT = 68,
    GAP = 4,
    GROUP_GAP = 16,
    FIRST_ITEM = EASEL_ITEM + 1,
};

static const float ICON_SIZE = 38.0f;
static const float DISABLED_OPACITY = 0.4f;

/* When a button is lit, or can be used. */
typedef enum {
    NEVER,
    ALWAYS,
    IF_ITS_TOOL,
    IF_MIRRORING,
    IF_SNAPPING,
    IF_UNDOABLE,
    IF_REDOABLE,
    IF_SELECTED,
    IF_DETAILED,
    IF_PLAYABLE,
} When;

typedef struct {
    const char *label, *help;
    Choice act;
    WorkshopIcon icon;
    Key key;
    PadButton pad_button;
    When usable, lit;
    int value;
    bool starts_group;
} ToolbarButton;

static void take_tool(App *app, int tool)
{
    gesture_cancel(&editor_of(app)->tools, &app->desk.draft);
    editor_of(app)->tools.tool = (Tool)tool;
}

static void toggle_mirror(App *app, int unused)
{
    (void)unused;
    editor_of(app)->tools.mirrors = !editor_of(app)->tools.mirrors;
}

static void toggle_snap(App *app, int unused)
{
    (void)unused;
    editor_of(app)->tools.snaps = !editor_of(app)->tools.snaps;
}

static void go_through_history(App *app, int direction)
{
    gesture_cancel(&editor_of(app)->tools, &app->desk.draft);
    if (direction < 0) {
        draft_undo(&app->desk.draft);
    } else {
        draft_redo(&app->desk.draft);
    }
}

static void copy(App *app, int unused)
{
    (void)unused;
    Editor *const editor = editor_of(app);
    editor->place = gesture_copy(&editor->tools, &app->desk.draft);
    app->menu.focus = EASEL_ITEM;
}

static void flip(App *app, int unused)
{
    (void)unused;
    gesture_flip(&editor_of(app)->tools, &app->desk.draft);
}

static void delete_selection(App *app, int unused)
{
    (void)unused;
    gesture_delete(&editor_of(app)->tools, &app->desk.draft);
}

static void open_details(App *app, int unused)
{
    (void)unused;
    Tools *const tools = &editor_of(app)->tools;
    gesture_release(tools, &app->desk.draft);
    app_open(app, SCREEN_FORM,
             (Subject){.game = app->desk.draft.game, .number = tools->selection.thing});
}

/* That screen may change which things there are, so none stays selected. */
static void open_about_level(App *app, int screen)
{
    gesture_cancel(&editor_of(app)->tools, &app->desk.draft);
    app_open(app, (ScreenId)screen, (Subject){.game = app->desk.draft.game, .number = WHOLE_LEVEL});
}

static void play(App *app, int unused)
{
    (void)unused;
    const Game *const game = app->desk.draft.game;
    gesture_release(&editor_of(app)->tools, &app->desk.draft);
    TextBuffer file = {0};
    level_write(game->level_format, app->desk.draft.level, &file);
    const PlayOrder order = {
        .game = game,
        .setup = {.mode = game_mapped_mode(game), .level_file = text_in(&file)},
        .is_rehearsal = true,
    };
    Problem problem;
    banner_report(&app->banner, app_play(app, order, &problem), &problem);
    text_free(&file);
}

/* clang-format off */
static const ToolbarButton BUTTONS[] = {
    {"Back", "Leave the editor. Your work is saved as you go",
     app_go_back, ICON_BACK, KEY_NONE, PAD_NO_BUTTON, .usable = ALWAYS},
    {"Paint", "Put down whatever is chosen on the palette",
     take_tool, ICON_PAINT, KEY_1, PAD_NO_BUTTON, ALWAYS, IF_ITS_TOOL, TOOL_PAINT, .starts_group = true},
    {"Move", "Drag something, or drag a box round several things to select them",
     take_tool, ICON_MOVE, KEY_2, PAD_NO_BUTTON, ALWAYS, IF_ITS_TOOL, .value = TOOL_MOVE},
    {"Erase", "Rub things out",
     take_tool, ICON_ERASE, KEY_3, PAD_NO_BUTTON, ALWAYS, IF_ITS_TOOL, .value = TOOL_ERASE},
    {"Mirror", "Paint and erase on both sides at once",
     toggle_mirror, ICON_MIRROR, KEY_M, PAD_LEFT_STICK, ALWAYS, IF_MIRRORING, .starts_group = true},
    {"Snap", "Line things up as they are placed, resized and aimed",
     toggle_snap, ICON_SNAP, KEY_N, PAD_RIGHT_STICK, ALWAYS, .lit = IF_SNAPPING},
    {"Undo", "Take back the last change",
     go_through_history, ICON_UNDO, KEY_Z, PAD_LEFT_TRIGGER, IF_UNDOABLE, .value = -1,
     .starts_group = true},
    {"Redo", "Bring back what was undone",
     go_through_history, ICON_REDO, KEY_Y, PAD_RIGHT_TRIGGER, IF_REDOABLE, .value = 1},
    {"Copy", "Select something with Move, copy it, and then press where the copy goes",
     copy, ICON_COPY, KEY_C, PAD_NO_BUTTON, IF_SELECTED, .starts_group = true},
    {"Flip", "Swap left and right, in what is selected or else in the whole level",
     flip, ICON_FLIP, KEY_F, PAD_NO_BUTTON, .usable = ALWAYS},
    {"Delete", "Remove what is selected",
     delete_selection, ICON_DELETE, KEY_DELETE, PAD_NO_BUTTON, .usable = IF_SELECTED},
    {"Details", "Change the settings of the one thing that is selected, if it has any",
     open_details, ICON_EDIT, KEY_I, PAD_NO_BUTTON, .usable = IF_DETAILED},
    {"Settings", "Name the level, and set its rules",
     open_about_level, ICON_SETTINGS, KEY_L, PAD_BACK, ALWAYS, .value = SCREEN_FORM,
     .starts_group = true},
    {"Check", "Have bots play it, say how hard it is, and propose the stars",
     open_about_level, ICON_CHECK, KEY_K, PAD_NO_BUTTON, IF_PLAYABLE, .value = SCREEN_CHECK},
    {"Play", "Try it. The same press brings you back",
     play, ICON_PLAY, KEY_P, PAD_START, .usable = IF_PLAYABLE},
};
/* clang-format on */

static bool has_details(const Tools *tools, const Draft *draft)
{
    return tools->selection.kind == SELECTED_THING &&
           draft->game->kit->things->get(draft->level, tools->selection.thing).form.fields.count >
               0;
}

static bool holds(const App *app, const ToolbarButton *button, When when)
{
    const Tools *const tools = &editor_of(app)->tools;
    const Draft *const draft = &app->desk.draft;
    const bool answers[] = {
        [NEVER] = false,
        [ALWAYS] = true,
        [IF_ITS_TOOL] = (int)tools->tool == button->value,
        [IF_MIRRORING] = tools->mirrors,
        [IF_SNAPPING] = tools->snaps,
        [IF_UNDOABLE] = draft_can_undo(draft),
        [IF_REDOABLE] = draft_can_redo(draft),
        [IF_SELECTED] = tools->selection.kind != SELECTED_NOTHING,
        [IF_DETAILED] = has_details(tools, draft),
        [IF_PLAYABLE] = draft->is_playable,
    };
    return answers[when];
}

static void act(App *app, int index)
{
    const ToolbarButton *const button = &BUTTONS[index];
    if (holds(app, button, button->usable)) {
        button->act(app, button->value);
        return;
    }
    app_sound(app, "ui_deny");
    if (button->usable == IF_PLAYABLE) {
        Problem notice;
        problem_set(&notice, 0, "Not yet: %s", app->desk.draft.flaw.problem.cause);
        banner_note(&app->banner, notice.cause, true);
    }
}

void toolbar_list_items(const App *app, Menu *menu)
{
    (void)app;
    int x = LEFT;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        x += BUTTONS[i].starts_group ? GROUP_GAP : 0;
        const int width = i + 1 < COUNT_OF(BUTTONS) ? WIDTH : CANVAS_WIDTH - LEFT - x;
        menu_add(menu, (Box){x, TOP, width, HEIGHT}, BUTTONS[i].label, act, i)->drawn_by_screen =
            true;
        x += WIDTH + GAP;
    }
}

/* Ctrl+Z and its like work as they do everywhere else, but so does the letter alone. */
static Key key_of(const App *app, DeviceEvent event)
{
    const Key shortcut = host_shortcut(&app->host, event);
    const Key key = shortcut != KEY_NONE ? shortcut : (Key)event.code;
    return key == KEY_Z && event.with_shift ? KEY_Y : key;
}

static bool stands_for(const App *app, DeviceEvent event, const ToolbarButton *button)
{
    if (event.kind == DEVICE_PAD_BUTTON) {
        return event.code == (int)button->pad_button;
    }
    return event.kind == DEVICE_KEY && button->key != KEY_NONE &&
           key_of(app, event) == button->key &&
           (!event.repeat || button->act == go_through_history);
}

bool toolbar_handle(App *app, DeviceEvent event)
{
    for (int i = 0; event.down && i < COUNT_OF(BUTTONS); i++) {
        if (stands_for(app, event, &BUTTONS[i])) {
            app_sound(app, "ui_select");
            act(app, i);
            return true;
        }
    }
    return false;
}

bool toolbar_explain(const App *app, char *text, size_t capacity)
{
    const int index = app->menu.focus - FIRST_ITEM;
    if (index < 0 || index >= COUNT_OF(BUTTONS)) {
        return false;
    }
    const ToolbarButton *const button = &BUTTONS[index];
    Prompt key = {0};
    if (app->devices.in_use == USING_PAD) {
        key = prompt_for_pad(app_prompter(app), button->pad_button);
    } else if (button->key != KEY_NONE && app->devices.in_use != USING_FINGERS) {
        key = prompt_for_key(app_prompter(app), button->key);
    }
    if (key.text[0] == '\0') {
        snprintf(text, capacity, "%s.", button->help);
    } else {
        snprintf(text, capacity, "%s (%s).", button->help, key.text);
    }
    return true;
}

static void draw_button(const App *app, const ToolbarButton *button, Box box, DrawList *list)
{
    const bool is_usable = holds(app, button, button->usable);
    const bool is_lit = holds(app, button, button->lit);
    const bool is_ready = button->act == play && is_usable;
    const Color plain = is_ready ? COLOR_MINT : COLOR_DUSK;
    const TextStyle style = {.size = 16.0f,
                             .color = is_lit || is_ready ? COLOR_INK : COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)(box.w - GAP)};
    const float x = box_center(box).x;
    draw_box(list, box, 14.0f, is_usable ? (is_lit ? COLOR_HONEY : plain) : COLOR_MIDNIGHT);
    list->opacity = is_usable ? 1.0f : DISABLED_OPACITY;
    draw_image(list, (Image){&WORKSHOP_ICONS,
                             (int)button->icon,
                             {x, (float)box.y + 25.0f},
                             .size = {ICON_SIZE, ICON_SIZE}});
    draw_text(list, (Vec2){x, (float)box_bottom(box) - 14.0f}, style, button->label);
    list->opacity = 1.0f;
}

void toolbar_draw(const App *app, DrawList *list)
{
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Box box = app->menu.items[FIRST_ITEM + i].box;
        if (app->menu.focus == FIRST_ITEM + i) {
            draw_box(list, box_grown(box, 3), 17.0f, COLOR_CREAM);
        }
        draw_button(app, &BUTTONS[i], box, list);
    }
}
