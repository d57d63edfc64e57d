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
static const Box CONTINUE_BUTTON = {.y = 608, .w = 480, .h = 58};
static const Box BUTTON = {.y = 612, .w = 180, .h = 50};
static const Box BLURB = {190, 555, 900, 42};
static const Color DIM = 0x8c86b4ffU;

static const Box GAMES_ROW = {66, 278, 874, 252};
static const Box ROOMS_COLUMN = {966, 278, 248, 252};
static const float LOGO_Y = 136.0f;
static const float BOB_PIXELS = 5.0f;

enum {
    CARD_GAP = 14,
    BUTTON_GAP = 16,
    BOB_TICKS = 180,
    NAME_HEIGHT = 46,
    PICTURE_INSET = 6,
    FOCUS_LIFT = 12,
};

/* The smaller cards, beside the games. */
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

static bool can_continue(const App *app)
{
    return slots_latest(&app->suspension.shelf, NULL) != NULL;
}

/* The more games there are, the smaller their cards. */
static Box game_card_box(int game)
{
    const int pitch = (GAMES_ROW.w + CARD_GAP) / GAME_COUNT;
    const int width = min_int(pitch - CARD_GAP, GAMES_ROW.h - NAME_HEIGHT);
    const int height = width + NAME_HEIGHT;
    return (Box){GAMES_ROW.x + pitch * game, box_bottom(GAMES_ROW) - height, width, height};
}

static Box room_card_box(int room)
{
    const int pitch = (ROOMS_COLUMN.h + CARD_GAP) / COUNT_OF(ROOMS);
    return (Box){ROOMS_COLUMN.x, ROOMS_COLUMN.y + pitch * room, ROOMS_COLUMN.w, pitch - CARD_GAP};
}

static Box box_at(Box box, int x)
{
    box.x = x;
    return box;
}

/* One centred row. Continue is first on the screen, and last in the menu. */
static void add_buttons(const App *app, Menu *menu)
{
    const int pitch = BUTTON.w + BUTTON_GAP;
    const int continue_pitch = can_continue(app) ? CONTINUE_BUTTON.w + BUTTON_GAP : 0;
    const int width = continue_pitch + (app->host.never_quits ? 2 : 3) * pitch - BUTTON_GAP;
    const int left = (CANVAS_WIDTH - width) / 2;
    const int x = left + continue_pitch;
    menu_add(menu, box_at(BUTTON, x), "Options", app_open_plain, SCREEN_OPTIONS);
    menu_add(menu, box_at(BUTTON, x + pitch), "Credits", app_open_plain, SCREEN_CREDITS);
    if (!app->host.never_quits) {
        menu_add(menu, box_at(BUTTON, x + 2 * pitch), "Quit", app_quit, 0);
    }
    continue_button_add(app, menu, box_at(CONTINUE_BUTTON, left), NULL);
}

static void list_items(const App *app, Menu *menu)
{
    for (int i = 0; i < card_count(); i++) {
        const Box box = i < GAME_COUNT ? game_card_box(i) : room_card_box(i - GAME_COUNT);
        menu_add(menu, box, listing_at(i).title, open_card, i)->drawn_by_screen = true;
    }
    add_buttons(app, menu);
}

static void focus_on_continue(App *app)
{
    app_refresh_menu(app);
    app->menu.focus = can_continue(app) ? app->menu.count - 1 : 0;
}

/* Its picture is a square, at the top of a tall card or the left of a wide one. */
static void draw_card(Box box, const Picture *picture, bool focused, DrawList *list)
{
    draw_box(list, (Box){box.x - 3, box.y - 3, box.w + 6, box.h + 10}, 25.0f, COLOR_MIDNIGHT);
    if (focused) {
        draw_box(list, box_grown(box, 4), 26.0f, COLOR_CREAM);
    }
    draw_box(list, box, 22.0f, focused ? COLOR_HONEY : COLOR_DUSK);
    const int side = min_int(box.w, box.h);
    page_draw_fitted(list, picture, 0, box_center((Box){box.x, box.y, side, side}),
                     (float)(side - 2 * PICTURE_INSET));
}

static void draw_star_count(int stars, Box card, DrawList *list)
{
    const Box badge = {box_right(card) - 84, card.y - 12, 90, 34};
    const float y = box_center(badge).y;
    const TextStyle style = {.size = 23.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER};
    panel_pill(list, badge);
    page_draw_fitted(list, &PICTURE_STAR, 1, (Vec2){(float)badge.x + 20.0f, y}, 30.0f);
    draw_textf(list, (Vec2){(float)badge.x + 58.0f, y - 1.0f}, style, "%d", stars);
}

static void draw_game_card(const App *app, int game, DrawList *list)
{
    const bool focused = game == app->menu.focus;
    const Listing listing = listing_at(game);
    Box box = game_card_box(game);
    box.y -= focused ? FOCUS_LIFT : 0;
    draw_card(box, listing.card, focused, list);
    const TextStyle style = {.size = 22.0f,
                             .color = focused ? COLOR_INK : COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)(box.w - 2 * PICTURE_INSET)};
    draw_text(list, (Vec2){box_center(box).x, (float)box_bottom(box) - 27.0f}, style,
              listing.title);

    int stars = 0;
    for (int mode = 0; mode < listing.mode_count; mode++) {
        stars += results_total_stars(&app->store.progress, GAMES[game], &listing.modes[mode]);
    }
    if (stars > 0) {
        draw_star_count(stars, box, list);
    }
}

static void draw_room_card(const App *app, int room, DrawList *list)
{
    const bool focused = GAME_COUNT + room == app->menu.focus;
    const Box box = room_card_box(room);
    const TextStyle style = {.size = 26.0f, .color = focused ? COLOR_INK : COLOR_CREAM};
    draw_card(box, ROOMS[room].card, focused, list);
    draw_text(list, (Vec2){(float)(box.x + box.h) + 12.0f, box_center(box).y - 1.0f}, style,
              ROOMS[room].title);
}

static void draw_blurb(const App *app, DrawList *list)
{
    const int focus = app->menu.focus;
    const char *const blurb = focus < card_count() ? listing_at(focus).blurb : NULL;
    if (blurb != NULL) {
        const TextStyle style = {.size = 24.0f,
                                 .color = COLOR_CREAM,
                                 .align = ALIGN_CENTER,
                                 .width = (float)BLURB.w - 40.0f};
        draw_box(list, BLURB, 21.0f, COLOR_MIDNIGHT);
        draw_text(list, box_center(BLURB), style, blurb);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    backdrop_draw(&app->backdrop, look, DIM, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    const float bob_ticks = (float)(app_front(app)->ticks % BOB_TICKS) + look->blend;
    const float bob = BOB_PIXELS * angle_sine(360.0f * bob_ticks / BOB_TICKS);
    draw_image(list, (Image){&LOGO, .center = {CANVAS_WIDTH / 2.0f, LOGO_Y + bob}});
    for (int game = 0; game < GAME_COUNT; game++) {
        draw_game_card(app, game, list);
    }
    for (int room = 0; room < COUNT_OF(ROOMS); room++) {
        draw_room_card(app, room, list);
    }
    draw_blurb(app, list);
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen TITLE_SCREEN = {.name = "title",
                             .open = focus_on_continue,
                             .enter = enter,
                             .list_items = list_items,
                             .draw = draw};
