/* The card over a paused game, which asks before it gives up a game with something at stake. */
#include "app/catalog.h"
#include "app/listing.h"
#include "app/results.h"
#include "app/screens/card.h"

static const Box CARD = {440, 150, 400, 490};
static const Box ASKING_CARD = {440, 150, 400, 362};
static const Box FIRST_ROW = {500, 286, 280, 54};
static const int ROW_GAP = 10;

typedef struct {
    bool is_asking; /* whether to give this game up, and start again */
} Pause;

static bool is_asking(const App *app)
{
    const Pause *const pause = app_state(app);
    return pause->is_asking;
}

static void ask(App *app, int asking)
{
    Pause *const pause = app_state(app);
    pause->is_asking = asking != 0;
    app->menu.focus = 0;
}

static void start_again(App *app, int unused)
{
    if (play_has_stakes(&app->play)) {
        ask(app, true);
    } else {
        app_retry(app, unused);
    }
}

static void begin(App *app)
{
    spill_guard_pause(&app->spill);
    if (results_count(&app->play) && play_count_pause(&app->play)) {
        banner_show(&app->banner, "So many pauses count as playing at half speed", false);
    }
}

static void resume(App *app, int unused)
{
    (void)unused;
    play_set_flow(&app->play, FLOW_RUNNING);
    app_show(app, SCREEN_PLAY);
    if (play_is_live(&app->play) && !play_is_lesson(&app->play) && !app->unattended) {
        app->countdown = countdown_begin(&app->play, &app->devices, &app->output);
    }
}

static void switch_xray(App *app, int unused)
{
    app->xray = !app->xray;
    if (!app->xray) {
        play_set_slow_motion(&app->play, false);
    }
    resume(app, unused);
}

/* Fingers have no key for X-ray, so it shares this row. */
static void list_options(const App *app, Menu *menu, Box box)
{
    const bool has_xray = app->devices.in_use == USING_FINGERS;
    const int half = (box.w - ROW_GAP) / 2;
    menu_add(menu, (Box){box.x, box.y, has_xray ? half : box.w, box.h}, "Options", app_open_plain,
             SCREEN_OPTIONS);
    if (has_xray) {
        menu_add(menu, (Box){box_right(box) - half, box.y, half, box.h}, "X-ray", switch_xray, 0);
    }
}

static void go_back(App *app, int unused)
{
    if (is_asking(app)) {
        ask(app, false);
    } else {
        resume(app, unused);
    }
}

static Subject game_in_play(const App *app)
{
    return (Subject){.game = app->play.run.game, .setup = play_choices(&app->play)};
}

static void open_about_game(App *app, int screen)
{
    app_open(app, (ScreenId)screen, game_in_play(app));
}

static Box row(int index)
{
    return (Box){FIRST_ROW.x, FIRST_ROW.y + (FIRST_ROW.h + ROW_GAP) * index, FIRST_ROW.w,
                 FIRST_ROW.h};
}

static Box next_row(const Menu *menu)
{
    return row(menu->count);
}

/* The safe answer has the focus, and lies where Start again was, so a double press is safe too. */
static void list_answers(Menu *menu)
{
    menu_add(menu, row(1), "Keep this game", ask, false);
    menu_add(menu, row(2), "Yes, start again", app_retry, 0);
}

static void list_items(const App *app, Menu *menu)
{
    if (is_asking(app)) {
        list_answers(menu);
        return;
    }
    const Subject subject = game_in_play(app);
    const Dial *const dial = subject.setup.mode->dial;
    const int lecture = catalog_lecture_of(subject.game);
    menu_add(menu, next_row(menu), "Resume", resume, 0);
    menu_add(menu, next_row(menu), "Start again", start_again, 0);
    if (lecture > 0) {
        menu_add(menu, next_row(menu), "Next lecture", app_open_lesson, lecture % LESSON_COUNT + 1);
    } else if (dial != NULL) {
        menu_add(menu, next_row(menu), dial->question, open_about_game, SCREEN_DIAL);
    } else if (listing_of(&subject).tip_count > 0) {
        menu_add(menu, next_row(menu), "How to play", open_about_game, SCREEN_HELP);
    }
    const int options_row = menu->count;
    list_options(app, menu, row(options_row));
    menu_add(menu, row(options_row + 1), "Leave", app_leave_game, 0);
}

static bool handle(App *app, DeviceEvent event)
{
    const Command command = command_of(event);
    if (command == COMMAND_PAUSE) {
        resume(app, 0);
    } else if (command == COMMAND_RETRY) {
        start_again(app, 0);
    }
    return command == COMMAND_PAUSE || command == COMMAND_RETRY;
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    if (is_asking(app)) {
        const TextStyle style = {.size = 22.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
        card_draw(app, look, ASKING_CARD, MOOD_SAD, "Start again?", list);
        draw_text(list, box_center(row(0)), style,
                  play_people(&app->play) > 1 ? "It ends for both players." : "This run will end.");
    } else {
        card_draw(app, look, CARD, MOOD_ASLEEP, "Paused", list);
    }
    menu_draw(&app->menu, list);
}

const Screen PAUSE_SCREEN = {.name = "pause",
                             .is_over_game = true,
                             .state_size = sizeof(Pause),
                             .open = begin,
                             .list_items = list_items,
                             .handle = handle,
                             .back = go_back,
                             .draw = draw};
