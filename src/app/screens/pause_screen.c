#include "app/catalog.h"
#include "app/listing.h"
#include "app/screens/card.h"

static const Box CARD = {440, 150, 400, 490};

static void resume(App *app, int unused)
{
    (void)unused;
    play_set_flow(&app->play, FLOW_RUNNING);
    app_show(app, SCREEN_PLAY);
}

static Subject game_in_play(const App *app)
{
    return (Subject){.game = app->play.run.game, .setup = play_choices(&app->play)};
}

static void open_about_game(App *app, int screen)
{
    app_open(app, (ScreenId)screen, game_in_play(app));
}

static Box next_row(const Menu *menu)
{
    return (Box){CARD.x + 60, CARD.y + 136 + 64 * menu->count, CARD.w - 120, 54};
}

static void list_items(const App *app, Menu *menu)
{
    const Subject subject = game_in_play(app);
    const Dial *const dial = subject.setup.mode->dial;
    const int lecture = catalog_lecture_of(subject.game);
    menu_add(menu, next_row(menu), "Resume", resume, 0);
    menu_add(menu, next_row(menu), "Start again", app_retry, 0);
    if (lecture > 0) {
        menu_add(menu, next_row(menu), "Next lecture", app_open_lesson, lecture % LESSON_COUNT + 1);
    } else if (dial != NULL) {
        menu_add(menu, next_row(menu), dial->question, open_about_game, SCREEN_DIAL);
    } else if (listing_of(&subject).tip_count > 0) {
        menu_add(menu, next_row(menu), "How to play", open_about_game, SCREEN_HELP);
    }
    menu_add(menu, next_row(menu), "Options", app_open_plain, SCREEN_OPTIONS);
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
