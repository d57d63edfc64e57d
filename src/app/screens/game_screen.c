/* One game's own menu: its modes, how to play, and its scores. */
#include "app/listing.h"
#include "app/results.h"
#include "app/screens/page.h"
#include "draw/panel.h"

static const Box CARD = {130, 60, 1020, 580};
static const Box ABOVE_BUTTONS = {130, 60, 1020, 488};

enum {
    MODES_Y = 166,
    MODES_HEIGHT = 372,
    MODE_PITCH = 93,
    MOST_ROWS = 6, /* with more modes than this, the last row turns the page */
    TEASER_COLUMNS = 3,
    TEASER_HEIGHT = 136,
};

static int modes_per_page(Listing listing)
{
    return listing.mode_count <= MOST_ROWS ? listing.mode_count : MOST_ROWS - 1;
}

static int page_count(Listing listing)
{
    return (listing.mode_count + modes_per_page(listing) - 1) / modes_per_page(listing);
}

static Box row_box(Listing listing, int row)
{
    const int pitch = min_int(MODE_PITCH, MODES_HEIGHT / min_int(listing.mode_count, MOST_ROWS));
    return (Box){CARD.x + 430, MODES_Y + row * pitch, 554, pitch - 11};
}

static bool is_for_one_or_two(const Mode *mode)
{
    return mode->takes_two && !mode->is_two_players;
}

static void switch_players(App *app, int unused)
{
    (void)unused;
    app->wants_two_players = !app->wants_two_players;
}

static void choose_mode(App *app, int index)
{
    Subject chosen = *app_subject(app);
    const Mode *const mode = &listing_of(&chosen).modes[index];
    chosen.setup.mode = mode;
    chosen.setup.players = app->wants_two_players && is_for_one_or_two(mode) ? MAX_PLAYERS : 0;
    if (mode->chapter_count > 0) {
        app_open(app, SCREEN_MAP, chosen);
    } else if (mode->is_daily) {
        app_open(app, SCREEN_CALENDAR, chosen);
    } else if (slots_latest(&app->suspension.shelf, mode) != NULL) {
        app_open(app, SCREEN_CONTINUE, chosen);
    } else {
        app_start_chosen(app, chosen);
    }
}

static void open_with_subject(App *app, int screen)
{
    app_open(app, (ScreenId)screen, *app_subject(app));
}

static void list_items(const App *app, Menu *menu)
{
    const Listing listing = listing_of(app_subject(app));
    bool is_scored = false;
    bool offers_two = false;
    for (int i = 0; i < listing.mode_count; i++) {
        if (i / modes_per_page(listing) == app_front(app)->page) {
            menu_add(menu, row_box(listing, i % modes_per_page(listing)), listing.modes[i].title,
                     choose_mode, i)
                ->drawn_by_screen = true;
        }
        offers_two = offers_two || is_for_one_or_two(&listing.modes[i]);
        is_scored = is_scored || !listing.modes[i].is_unscored;
    }
    const int y = box_bottom(CARD) - 80;
    if (listing.tip_count > 0) {
        menu_add(menu, (Box){CARD.x + (is_scored ? 430 : 715), y, 269, 50}, "How to play",
                 open_with_subject, SCREEN_HELP);
    }
    if (is_scored) {
        menu_add(menu, (Box){CARD.x + 715, y, 269, 50}, "High scores", open_with_subject,
                 SCREEN_SCORES);
    }
    page_add_back(menu, CARD);
    if (offers_two) {
        menu_add(menu, (Box){CARD.x + 212, y, 202, 50},
                 app->wants_two_players ? "Players: 2" : "Players: 1", switch_players, 0);
    }
    page_add_turning(menu, ABOVE_BUTTONS, app, page_count(listing));
}

static void draw_mode(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Game *const game = app_subject(app)->game;
    const Listing listing = listing_of(app_subject(app));
    const Mode *const mode = &listing.modes[item->value];
    const float squeeze = (float)item->box.h / (MODE_PITCH - 11);
    const float title_y = squeeze < 1.0f ? 22.0f * squeeze : 24.0f;
    const Vec2 corner = {(float)item->box.x + 24.0f, (float)item->box.y};
    TextStyle style = {.size = squeeze < 1.0f ? 22.0f : 28.0f,
                       .color = focused ? COLOR_INK : COLOR_CREAM,
                       .width = 506.0f};
    panel_button(list, item->box, "", focused);
    draw_textf(list, vec2_add(corner, (Vec2){0.0f, title_y}), style, "%s%s",
               listing.mode_count == 1 ? "Play" : mode->title,
               app->wants_two_players && is_for_one_or_two(mode) ? " together" : "");
    style.size = squeeze < 1.0f ? 17.0f : 19.0f;
    draw_text(list, vec2_add(corner, (Vec2){0.0f, squeeze < 1.0f ? 51.0f * squeeze : 56.0f}), style,
              mode->blurb != NULL ? mode->blurb : "");

    const Vec2 right = vec2_add(corner, (Vec2){506.0f, title_y});
    const Record *const best = progress_table_row(
        &app->store.progress, (RecordPlace){game->id, mode->id, ""}, mode->edition, 0);
    style.align = ALIGN_RIGHT;
    if (mode->chapter_count > 0) {
        draw_textf(list, right, style, "%d of %d stars",
                   results_total_stars(&app->store.progress, game, mode),
                   MAX_STARS * mode->level_count);
    } else if (slots_latest(&app->suspension.shelf, mode) != NULL) {
        draw_text(list, right, style, "A game is waiting");
    } else if (best != NULL) {
        draw_textf(list, right, style, "Best %d", best->score);
    }
}

/* A game with few modes fills the room under them with the pictures of its tips. */
static void draw_teasers(Listing listing, DrawList *list)
{
    const int top = MODES_Y + listing.mode_count * MODE_PITCH;
    const int room = MODES_Y + MODES_HEIGHT - top;
    const int rows = max_int(room, 0) / TEASER_HEIGHT;
    const TextStyle style = {
        .size = 19.0f, .color = COLOR_MIST, .align = ALIGN_CENTER, .width = 170.0f};
    for (int i = 0; i < min_int(listing.tip_count, rows * TEASER_COLUMNS); i++) {
        const int y = top + (room - rows * TEASER_HEIGHT) / 2 + i / TEASER_COLUMNS * TEASER_HEIGHT;
        const Vec2 center = point_to_vec2((Point){CARD.x + 522 + i % TEASER_COLUMNS * 185, y + 50});
        draw_disc(list, center, 46.0f, COLOR_MIDNIGHT);
        page_draw_fitted(list, listing.tips[i]->picture, listing.tips[i]->frame, center, 68.0f);
        draw_text(list, (Vec2){center.x, center.y + 62.0f}, style, listing.tips[i]->title);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Listing listing = listing_of(app_subject(app));
    page_draw(app, look, CARD, listing.title, list);
    page_draw_fitted(list, listing.card, 0,
                     (Vec2){(float)CARD.x + 216.0f, MODES_Y + MODES_HEIGHT / 2.0f - 6.0f}, 360.0f);
    for (int i = 0; app->menu.items[i].choose == choose_mode; i++) {
        draw_mode(app, &app->menu.items[i], i == app->menu.focus, list);
    }
    if (page_count(listing) > 1) {
        draw_textf(list, (Vec2){(float)CARD.x + 454.0f, (float)box_bottom(ABOVE_BUTTONS) - 56.0f},
                   (TextStyle){.size = 20.0f, .color = COLOR_MIST}, "Page %d of %d",
                   app_front(app)->page + 1, page_count(listing));
    }
    draw_teasers(listing, list);
    menu_draw(&app->menu, list);
}

const Screen GAME_SCREEN = {.name = "game",
                            .enter = page_show_subject,
                            .list_items = list_items,
                            .back = app_go_back,
                            .draw = draw};
