/* Changing the keys: the table of them, and the card that waits for a new one. */
#include "app/screens/page.h"

static const Box CARD = {230, 36, 820, 626};
static const Box PRESS_CARD = {340, 220, 600, 260};
static const Box CANCEL_BUTTON = {550, 394, 180, 50};
static const Box FIRST_KEY = {490, 176, 254, 50};
static const Point KEY_PITCH = {270, 60};
static const float NOTE_DOWN = 516.0f;
static const char *const BINDING_NAMES[BIND_COUNT] = {"Up",    "Down",   "Left",
                                                      "Right", "Action", "Second action"};

static Box key_box(int set, int binding)
{
    return (Box){FIRST_KEY.x + KEY_PITCH.x * set, FIRST_KEY.y + KEY_PITCH.y * binding, FIRST_KEY.w,
                 FIRST_KEY.h};
}

static void ask_for_key(App *app, int which)
{
    app_open(app, SCREEN_KEY_PRESS, (Subject){.number = which});
}

static void reset_keys(App *app, int unused)
{
    (void)unused;
    app->store.settings.bindings = bindings_default();
    store_save_settings(&app->store);
}

static void list_items(const App *app, Menu *menu)
{
    for (int set = 0; set < MAX_PLAYERS; set++) {
        for (int binding = 0; binding < BIND_COUNT; binding++) {
            const Key key = app->store.settings.bindings.keys[set][binding];
            menu_add(menu, key_box(set, binding), prompt_for_key(app_prompter(app), key).text,
                     ask_for_key, set * BIND_COUNT + binding);
        }
    }
    page_add_back(menu, CARD);
    menu_add(menu, page_right_button(CARD, 0, FIRST_KEY.w), "Reset keys", reset_keys, 0);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    TextStyle style = {.size = 24.0f, .color = COLOR_CREAM};
    page_draw(app, look, CARD, "Keys", list);
    for (int binding = 0; binding < BIND_COUNT; binding++) {
        draw_text(list, (Vec2){(float)CARD.x + 48.0f, box_center(key_box(0, binding)).y - 2.0f},
                  style, BINDING_NAMES[binding]);
    }
    style = (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
    for (int set = 0; set < MAX_PLAYERS; set++) {
        draw_textf(list, (Vec2){box_center(key_box(set, 0)).x, (float)CARD.y + 116.0f}, style,
                   "Player %d", set + 1);
    }
    page_draw_line(list, CARD, NOTE_DOWN, 20.0f, COLOR_MIST, "Playing alone, both sets work.");
    menu_draw(&app->menu, list);
}

const Screen KEYS_SCREEN = {
    .name = "keys", .list_items = list_items, .back = app_go_back, .draw = draw};

/* A key that is bound by default can always be bound again, whatever the layout makes of it. */
static bool can_be_bound(DeviceEvent press)
{
    const Bindings defaults = bindings_default();
    return bindings_use(&defaults, press.key_pressed) ||
           (!key_is_reserved((Key)press.code) && !key_is_reserved(press.key_pressed));
}

static bool take_key(App *app, DeviceEvent event)
{
    if (event.kind != DEVICE_KEY || event.code == KEY_ESCAPE) {
        return false;
    }
    if (!event.down || event.repeat) {
        return true;
    }
    if (!can_be_bound(event)) {
        app_sound(app, "ui_deny");
        banner_show(&app->banner, "The game keeps that key for itself. Try another.", false);
    } else {
        const int which = app_subject(app)->number;
        bindings_assign(&app->store.settings.bindings, which / BIND_COUNT,
                        (Binding)(which % BIND_COUNT), event.key_pressed);
        store_save_settings(&app->store);
        app_sound(app, "ui_select");
        app_go_back(app, 0);
    }
    return true;
}

static void list_cancel(const App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, CANCEL_BUTTON, "Cancel", app_go_back, 0);
}

static void draw_request(const App *app, const Look *look, DrawList *list)
{
    const int which = app_subject(app)->number;
    page_draw(app, look, PRESS_CARD, "Press a key", list);
    draw_textf(list, (Vec2){box_center(PRESS_CARD).x, (float)PRESS_CARD.y + 120.0f},
               (TextStyle){.size = 26.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER},
               "Player %d: %s", which / BIND_COUNT + 1, BINDING_NAMES[which % BIND_COUNT]);
    menu_draw(&app->menu, list);
}

const Screen KEY_PRESS_SCREEN = {.name = "key press",
                                 .list_items = list_cancel,
                                 .handle = take_key,
                                 .back = app_go_back,
                                 .draw = draw_request};
