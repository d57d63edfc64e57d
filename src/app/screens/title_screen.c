/* The front door: cards for each game, the Workshop, the Lab and the trophies, with a bot
 * playing behind them. */
#include "app/backdrop.h"
#include "app/catalog.h"
#include "app/listing.h"
#include "app/results.h"
#include "app/screens/continue_button.h"
#include "app/screens/page.h"
#include "app/workshop/icons.h"
#include "core/angle.h"
#include "core/array.h"
#include "draw/panel.h"

static const Picture LOGO = {"ui/logo", 1, 1, 720, 250};
static const Picture TROPHIES_CARD = {"cards/trophies", 1, 1, 180, 180};
static const Box CONTINUE_BUTTON = {106, 608, 480, 58};
static const Color DIM = 0x8c86b4ffU;

enum {
    CARD_WIDTH = 188,
    NAME_HEIGHT = 48,
    CARD_PITCH = 206,
    CARDS_BOTTOM = 530,
};

/* The cards that come after the games. */
static const struct {
    const char *title, *blurb;
    const Picture *card;
    ScreenId screen;
} ROOMS[] = {
    {"Workshop", "Make your own levels, share them, and play your friends'.", &WORKSHOP_CARD,
     SCREEN_SHELF},
    {"The Lab", "Five lectures on collision, to see, step through and change.", &LAB_CARD,
     SCREEN_LAB},
    {"Trophies", "Tricks to learn in every game, and new paws to earn with them.", &TROPHIES_CARD,
     SCREEN_TROPHIES},
};

static void enter(App *app)
{
    backdrop_show_bot(&app->backdrop, GAMES[0], GAMES[0]->modes);
}

static int card_count(void)
{
    return GAME_COUNT + COUNT_OF(ROOMS);
}

static Listing listing_at(int index)
{
    if (index >= GAME_COUNT) {
        const int room = index - GAME_COUNT;
        return (Listing){
            .title = ROOMS[room].title, .blurb = ROOMS[room].blurb, .card = ROOMS[room].card};
    }
    const Subject subject = {.game = GAMES[index]};
    return listing_of(&subject);
}

static void open_card(App *app, int index)
{
    if (index >= GAME_COUNT) {
        app_open_plain(app, (int)ROOMS[index - GAME_COUNT].screen);
    } else {
        app_open(app, SCREEN_GAME, (Subject){.game = GAMES[index]});
    }
}

static void quit(App *app, int unused)
{
    (void)unused;
    app->quit = true;
}

static bool can_continue(const App *app)
{
    return slots_latest(&app->suspension.shelf, NULL) != NULL;
}

static void list_items(const App *app, Menu *menu)
{
    const int cards = card_count();
    const int pitch = min_int(CARD_PITCH, (CANVAS_WIDTH - 40) / cards);
    const int width = pitch - (CARD_PITCH - CARD_WIDTH);
    const int left = (CANVAS_WIDTH - pitch * cards + CARD_PITCH - CARD_WIDTH) / 2;
    for (int i = 0; i < cards; i++) {
        const Box box = {left + pitch * i, CARDS_BOTTOM - width - NAME_HEIGHT, width,
                         width + NAME_HEIGHT};
        menu_add(menu, box, listing_at(i).title, open_card, i)->drawn_by_screen = true;
    }
    const int shift = app->host.never_quits ? 98 : 0; /* keeps the row centred with no Quit */
    const int x = (can_continue(app) ? 602 : 354) + shift;
    menu_add(menu, (Box){x, 612, 180, 50}, "Options", app_open_plain, SCREEN_OPTIONS);
    menu_add(menu, (Box){x + 196, 612, 180, 50}, "Credits", app_open_plain, SCREEN_CREDITS);
    if (!app->host.never_quits) {
        menu_add(menu, (Box){x + 392, 612, 180, 50}, "Quit", quit, 0);
    }
    Box beside = CONTINUE_BUTTON;
    beside.x += shift;
    continue_button_add(app, menu, beside, NULL);
}

static void focus_on_continue(App *app)
{
    app_refresh_menu(app);
    app->menu.focus = can_continue(app) ? app->menu.count - 1 : 0;
}

static void draw_card(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Listing listing = listing_at(item->value);
    const Box box = {item->box.x, item->box.y - (focused ? 12 : 0), item->box.w, item->box.h};
    const float middle = box_center(box).x;
    draw_box(list, (Box){box.x - 3, box.y - 3, box.w + 6, box.h + 12}, 25.0f, COLOR_MIDNIGHT);
    if (focused) {
        draw_box(list, box_grown(box, 4), 26.0f, COLOR_CREAM);
    }
    draw_box(list, box, 22.0f, focused ? COLOR_HONEY : COLOR_DUSK);
    page_draw_fitted(list, listing.card, 0, (Vec2){middle, (float)box.y + (float)box.w / 2.0f},
                     (float)box.w - 12.0f);
    TextStyle style = {.size = 23.0f,
                       .color = focused ? COLOR_INK : COLOR_CREAM,
                       .align = ALIGN_CENTER,
                       .width = (float)box.w - 16.0f};
    draw_text(list, (Vec2){middle, (float)box_bottom(box) - 26.0f}, style, item->label);

    int stars = 0;
    for (int mode = 0; mode < listing.mode_count; mode++) {
        stars +=
            results_total_stars(&app->store.progress, GAMES[item->value], &listing.modes[mode]);
    }
    if (stars > 0) {
        const Box badge = {box_right(box) - 84, box.y - 12, 90, 34};
        panel_pill(list, badge);
        page_draw_fitted(list, &PICTURE_STAR, 1,
                         (Vec2){(float)badge.x + 20.0f, box_center(badge).y}, 30.0f);
        style.color = COLOR_CREAM;
        draw_textf(list, (Vec2){(float)badge.x + 58.0f, box_center(badge).y - 1.0f}, style, "%d",
                   stars);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    backdrop_draw(&app->backdrop, look, DIM, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    const float bob =
        5.0f * angle_sine(2.0f * ((float)(app_front(app)->ticks % 180) + look->blend));
    draw_image(list, (Image){&LOGO, .center = {CANVAS_WIDTH / 2.0f, 148.0f + bob}});
    for (int i = 0; i < card_count(); i++) {
        draw_card(app, &app->menu.items[i], i == app->menu.focus, list);
    }
    const int focus = app->menu.focus;
    const char *const blurb = focus < card_count() ? listing_at(focus).blurb : NULL;
    if (blurb != NULL) {
        const Box band = {190, 555, 900, 42};
        const TextStyle style = {.size = 24.0f,
                                 .color = COLOR_CREAM,
                                 .align = ALIGN_CENTER,
                                 .width = (float)band.w - 40.0f};
        draw_box(list, band, 21.0f, COLOR_MIDNIGHT);
        draw_text(list, box_center(band), style, blurb);
    }
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen TITLE_SCREEN = {.name = "title",
                             .open = focus_on_continue,
                             .enter = enter,
                             .list_items = list_items,
                             .draw = draw};
