/* A name for the score table, typed or picked letter by letter. The score is already saved
 * under the last name used, and each letter is saved as it comes, so leaving at any moment loses
 * nothing. */
#include <string.h>

#include "app/screens/card.h"
#include "draw/panel.h"
#include "formats/printable.h"

static const Box CARD = {250, 130, 780, 540};
static const Box NAME_BOX = {420, 262, 440, 62};
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";

enum {
    LETTERS_PER_ROW = 13
};

typedef struct {
    char name[NAME_SIZE];
} Typing;

static char *typed_name(const App *app)
{
    Typing *const typing = app_state(app);
    return typing->name;
}

static int letters_in(const char *name)
{
    int count = 0;
    for (; *name != '\0'; name++) {
        count += !text_continues_a_character(*name);
    }
    return count;
}

/* An empty name stands for the one that the score was first saved under. */
static void save_name(App *app)
{
    const char *const name = typed_name(app)[0] != '\0' ? typed_name(app) : app->play.record.name;
    text_copy(app->store.settings.name, NAME_SIZE, name);
    store_rename(&app->store, app->play.record.replay, name);
    store_save_settings(&app->store);
}

static void type(App *app, const char *text)
{
    const size_t size = strlen(typed_name(app));
    const bool leading_space = size == 0 && text[0] == ' ';
    if (leading_space || !text_is_printable(text) ||
        letters_in(typed_name(app)) + letters_in(text) > NAME_LETTERS) {
        return;
    }
    text_copy(typed_name(app) + size, NAME_SIZE - size, text);
    if (app->host.can_draw(app->host.context, typed_name(app))) {
        save_name(app);
    } else {
        typed_name(app)[size] = '\0';
        app_sound(app, "ui_deny");
        banner_show(&app->banner, "The game cannot draw that letter. Try another.", false);
    }
}

static void pick_letter(App *app, int letter)
{
    type(app, (const char[]){(char)letter, '\0'});
}

static void rub_out(App *app, int unused)
{
    (void)unused;
    const size_t size = strlen(typed_name(app));
    if (size > 0) {
        text_copy(typed_name(app), size, typed_name(app)); /* which drops a whole character */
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
    const int y = box_bottom(CARD) - 92;
    menu_add(menu, (Box){CARD.x + 515, y, 225, 54}, "Done", finish, 0);
    menu_add(menu, (Box){CARD.x + 41, y, 225, 54}, "Rub out", rub_out, 0);
    menu_add(menu, (Box){CARD.x + 278, y, 225, 54}, "Space", pick_letter, ' ');
    for (int i = 0; LETTERS[i] != '\0'; i++) {
        const Box box = {CARD.x + 42 + i % LETTERS_PER_ROW * 54,
                         CARD.y + 254 + i / LETTERS_PER_ROW * 60, 48, 52};
        menu_add(menu, box, (const char[]){LETTERS[i], '\0'}, pick_letter, LETTERS[i]);
    }
}

/* Keys that work other menus are letters here. */
static bool handle(App *app, DeviceEvent event)
{
    const bool key_down = event.kind == DEVICE_KEY && event.down;
    const bool is_letter = event.code < KEY_ENTER || event.code == KEY_SPACE;
    if (event.kind == DEVICE_TEXT) {
        type(app, event.text);
        app->menu.focus = 0;
    } else if (key_down && event.code == KEY_BACKSPACE) {
        rub_out(app, 0);
    }
    return key_down && is_letter;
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
                            .state_size = sizeof(Typing),
                            .list_items = list_items,
                            .handle = handle,
                            .back = finish,
                            .draw = draw};
