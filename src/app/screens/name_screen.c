/* A name for the score table, typed or picked letter by letter. The score is already saved
 * under the last name used, and each letter is saved as it comes, so leaving at any moment loses
 * nothing. */
#include "app/screens/card.h"
#include "app/screens/typed_line.h"
#include "draw/panel.h"

static const Box CARD = {250, 130, 780, 540};
static const Box NAME_BOX = {420, 262, 440, 62};
static const Point FIRST_LETTER = {292, 384};
static const Box RUB_OUT_BUTTON = {291, 578, 225, 54};
static const Box SPACE_BUTTON = {528, 578, 225, 54};
static const Box DONE_BUTTON = {765, 578, 225, 54};
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";

static void open_name(App *app)
{
    TypedLine *const line = app_state(app);
    *line = (TypedLine){.capacity = NAME_SIZE, .most_letters = NAME_LETTERS};
}

static const char *typed_name(const App *app)
{
    const TypedLine *const line = app_state(app);
    return line->text;
}

/* An empty name stands for the one that the score was first saved under. */
static void save_name(App *app)
{
    const char *const name = typed_name(app)[0] != '\0' ? typed_name(app) : app->play.record.name;
    text_copy(app->store.settings.name, NAME_SIZE, name);
    store_rename(&app->store, app->play.record.replay, name);
    store_save_settings(&app->store);
}

static void pick_letter(App *app, int letter)
{
    if (typed_line_add(app, app_state(app), (const char[]){(char)letter, '\0'})) {
        save_name(app);
    }
}

static void rub_out(App *app, int unused)
{
    (void)unused;
    if (typed_line_rub_out(app_state(app))) {
        save_name(app);
    }
}

static void finish(App *app, int unused)
{
    (void)unused;
    app->play.is_named = true;
    app_show(app, SCREEN_RESULTS);
}

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, DONE_BUTTON, "Done", finish, 0);
    menu_add(menu, RUB_OUT_BUTTON, "Rub out", rub_out, 0);
    menu_add(menu, SPACE_BUTTON, "Space", pick_letter, ' ');
    typed_line_add_buttons(menu, FIRST_LETTER, LETTERS, pick_letter);
}

static bool handle(App *app, DeviceEvent event)
{
    if (typed_line_handle(app, app_state(app), event)) {
        save_name(app);
    }
    return typed_line_takes_key(event);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const bool is_empty = typed_name(app)[0] == '\0';
    const bool lost = playthrough_status(&app->play.run).outcome == OUTCOME_LOST;
    card_draw(app, look, CARD, lost ? MOOD_SAD : MOOD_CHEERING,
              lost ? "Game over, but a high score!" : "A high score!", list);
    panel_pill(list, NAME_BOX);
    TextStyle style = {.size = 34.0f,
                       .color = is_empty ? COLOR_LAVENDER : COLOR_CREAM,
                       .align = ALIGN_CENTER,
                       .width = (float)NAME_BOX.w - 30.0f};
    draw_textf(list, box_center(NAME_BOX), style, "%s%s",
               is_empty ? app->store.settings.name : typed_name(app), is_empty ? "" : "_");
    style = (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
    draw_textf(list, (Vec2){box_center(CARD).x, (float)box_bottom(NAME_BOX) + 28.0f}, style,
               "%d points%s. Type or pick your name.", app->play.record.score,
               app->play.assisted ? " before practice" : "");
    menu_draw(&app->menu, list);
}

const Screen NAME_SCREEN = {.name = "name",
                            .is_over_game = true,
                            .wants_text = true,
                            .state_size = sizeof(TypedLine),
                            .open = open_name,
                            .list_items = list_items,
                            .handle = handle,
                            .back = finish,
                            .draw = draw};
