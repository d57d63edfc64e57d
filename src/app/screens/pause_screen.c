#include "app/screens/card.h"
#include "app/screens/screens.h"

static const Box CARD = {440, 200, 400, 380};

static void resume(App *app)
{
    app_show(app, &PLAY_SCREEN);
}

static void choose_resume(App *app, int unused)
{
    (void)unused;
    resume(app);
}

static Box row(int index)
{
    return (Box){CARD.x + 60, CARD.y + 140 + 70 * index, CARD.w - 120, 56};
}

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, row(0), "Resume", choose_resume);
    menu_add(menu, row(1), "Start again", card_retry);
    menu_add(menu, row(2), "Quit", card_quit);
}

static bool handle(App *app, DeviceEvent event)
{
    if (command_of(event) == COMMAND_PAUSE) {
        resume(app);
        return true;
    }
    return card_handle_retry(app, event);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    card_draw(app, look, CARD, MOOD_ASLEEP, "Paused", list);
    menu_draw(&app->menu, list);
}

const Screen PAUSE_SCREEN = {
    .name = "pause", .list_items = list_items, .handle = handle, .back = resume, .draw = draw};
