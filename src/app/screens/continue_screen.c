/* Asks, before a new game of a mode that has one suspended, which the player wants. */
#include "app/screens/continue_button.h"
#include "app/screens/page.h"
#include "draw/panel.h"

static const Box CARD = {360, 150, 560, 410};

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
    continue_button_add(app, menu, (Box){CARD.x + 36, CARD.y + 110, CARD.w - 72, 60},
                        app_subject(app)->setup.mode);
    menu_add(menu, (Box){CARD.x + 36, CARD.y + 186, CARD.w - 72, 60}, "New game", start_afresh, 0);
    page_add_back(menu, CARD);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const TextStyle style = {
        .size = 20.0f, .color = COLOR_MIST, .align = ALIGN_CENTER, .width = (float)CARD.w - 72.0f};
    page_draw(app, look, CARD, "A game is waiting", list);
    if (game_in_the_way(app) != NULL) {
        draw_text(list, (Vec2){box_center(CARD).x, (float)CARD.y + 284.0f}, style,
                  "A new game ends it. What it has earned is kept.");
    }
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen CONTINUE_SCREEN = {
    .name = "continue", .list_items = list_items, .back = app_go_back, .draw = draw};
