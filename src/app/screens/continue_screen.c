/* Asks, before a new game of a mode that has one suspended, which the player wants. */
#include "app/screens/continue_button.h"
#include "app/screens/page.h"

static const Box CARD = {360, 150, 560, 410};
static const Box CONTINUE_BUTTON = {396, 260, 488, 60};
static const Box NEW_GAME_BUTTON = {396, 336, 488, 60};
static const float WARNING_DOWN = 284.0f;

/* A game from a player's own file is not in the way of one on the mode's levels. */
static Slot *game_in_the_way(const App *app)
{
    Slot *const slot = slots_latest(&app->suspension.shelf, app_subject(app)->setup.mode);
    return slot != NULL && slot->head.pack[0] == '\0' ? slot : NULL;
}

static void start_afresh(App *app, int unused)
{
    const Subject chosen = *app_subject(app);
    if (game_in_the_way(app) != NULL) {
        suspension_give_up(&app->suspension, game_in_the_way(app));
    }
    app_go_back(app, unused);
    app_start_chosen(app, chosen);
}

static void list_items(const App *app, Menu *menu)
{
    continue_button_add(app, menu, CONTINUE_BUTTON, app_subject(app)->setup.mode);
    menu_add(menu, NEW_GAME_BUTTON, "New game", start_afresh, 0);
    page_add_back(menu, CARD);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "A game is waiting", list);
    if (game_in_the_way(app) != NULL) {
        page_draw_line(list, CARD, WARNING_DOWN, 20.0f, COLOR_MIST,
                       "A new game ends it. What it has earned is kept.");
    }
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen CONTINUE_SCREEN = {
    .name = "continue", .list_items = list_items, .back = app_go_back, .draw = draw};
