#include "app/catalog.h"
#include "app/screens/card.h"
#include "app/screens/screens.h"

static const Box CARD = {440, 150, 400, 490};

static void resume(App *app, int unused)
{
    (void)unused;
    play_set_flow(&app->play, FLOW_RUNNING);
    app_show(app, &PLAY_SCREEN);
}

static Box next_row(const Menu *menu)
{
    return (Box){CARD.x + 60, CARD.y + 136 + 64 * menu->count, CARD.w - 120, 54};
}

static void list_items(const App *app, Menu *menu)
{
    const int lecture = catalog_lecture_of(app->play.run.game);
    menu_add(menu, next_row(menu), "Resume", resume, 0);
    menu_add(menu, next_row(menu), "Start again", app_retry, 0);
    if (lecture > 0) {
        menu_add(menu, next_row(menu), "Next lecture", app_open_lesson, lecture % LESSON_COUNT + 1);
    } else if (app->play.run.recording.setup.mode->dial != NULL) {
        menu_add(menu, next_row(menu), "Size of the crowd", crowd_open, 0);
    } else if (app->play.run.game->tip_count > 0) {
        menu_add(menu, next_row(menu), "How to play", help_open, 0);
    }
    menu_add(menu, next_row(menu), "Options", options_open, 0);
    menu_add(menu, next_row(menu), "Leave", app_leave_game, 0);
}

static bool handle(App *app, DeviceEvent event)
{
    const Command command = command_of(event);
    if (command == COMMAND_PAUSE) {
        resume(app, 0);
    } else if (command == COMMAND_RETRY) {
        app_retry(app, 0);
    }
    return command == COMMAND_PAUSE || command == COMMAND_RETRY;
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    card_draw(app, look, CARD, MOOD_ASLEEP, "Paused", list);
    menu_draw(&app->menu, list);
}

const Screen PAUSE_SCREEN = {.name = "pause",
                             .is_over_game = true,
                             .list_items = list_items,
                             .handle = handle,
                             .back = resume,
                             .draw = draw};
