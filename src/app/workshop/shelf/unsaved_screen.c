/* Stands in the way of closing a pack that cannot be saved, so that only the player can lose it.
 *
 * It lies over the shelf, or over whatever was open when they went to quit. */
#include "app/screens/card.h"
#include "app/screens/page.h"

static const Box CARD = {310, 70, 660, 580};
static const Box FIRST_BUTTON = {460, 420, 360, 54};
static const float PORTRAIT_Y = 228.0f;
static const float PORTRAIT_SIZE = 130.0f;
static const float CAUSE_Y = 324.0f;
static const float ADVICE_Y = 382.0f;

enum {
    BUTTON_PITCH = 66
};

static bool is_quitting(const App *app)
{
    return app_subject(app)->number != 0;
}

/* The card says it, so no banner need. */
static void take_over_notice(App *app)
{
    Problem unused;
    open_pack_take_notice(&app->pack, &unused);
}

static void keep(App *app, int unused)
{
    if (is_quitting(app)) {
        app_go_back(app, unused);
    } else {
        app_show(app, SCREEN_PACK);
    }
}

static void copy_text(App *app, int unused)
{
    (void)unused;
    app_copy_for_safety(app, app->pack.text.bytes);
}

static void go_on(App *app)
{
    if (is_quitting(app)) {
        app_quit(app, 0);
    } else {
        app_go_back(app, 0);
    }
}

static void lose(App *app, int unused)
{
    (void)unused;
    open_pack_give_up_saving(&app->pack);
    go_on(app);
}

/* The disk is tried again each second, and may come right. */
static void tick(App *app)
{
    if (!app->pack.is_unsaved) {
        go_on(app);
    }
}

/* The safe answer has the focus. */
static void list_items(const App *app, Menu *menu)
{
    Box box = FIRST_BUTTON;
    menu_add(menu, box, "Keep it open", keep, 0);
    box.y += BUTTON_PITCH;
    menu_add(menu, box, "Copy it as text", copy_text, 0);
    box.y += BUTTON_PITCH;
    menu_add(menu, box, is_quitting(app) ? "Quit and lose the changes" : "Lose the changes", lose,
             0);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const float x = box_center(CARD).x;
    TextStyle style = {.size = 22.0f,
                       .color = COLOR_CREAM,
                       .align = ALIGN_CENTER,
                       .width = (float)CARD.w - 80.0f,
                       .wraps = true};
    page_draw(app, look, CARD, "This pack is not saved", list);
    page_draw_fitted(list, &PORTRAIT, MOOD_SAD, (Vec2){x, PORTRAIT_Y}, PORTRAIT_SIZE);
    draw_text(list, (Vec2){x, CAUSE_Y}, style, app->pack.notice.cause);
    style.size = 20.0f;
    style.color = COLOR_MIST;
    draw_text(list, (Vec2){x, ADVICE_Y}, style,
              "Make room on the disk, or keep a copy of its text.");
    menu_draw(&app->menu, list);
}

const Screen UNSAVED_SCREEN = {.name = "unsaved",
                               .open = take_over_notice,
                               .list_items = list_items,
                               .back = keep,
                               .tick = tick,
                               .draw = draw};
