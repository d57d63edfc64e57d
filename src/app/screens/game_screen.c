/* One game's own menu: its modes, how to play, and its scores. */
#include "app/listing.h"
#include "app/results.h"
#include "app/screens/page.h"
#include "draw/panel.h"

static const Box CARD = {130, 60, 1020, 580};
static const Box ABOVE_BUTTONS = {130, 60, 1020, 488};
static const Box PLAYERS_BUTTON = {342, 560, 202, 50};
static const Vec2 PICTURE = {346.0f, 346.0f};

enum {
    MODES_X = 560,
    MODES_Y = 166,
    MODES_WIDTH = 554,
    MODES_HEIGHT = 372,
    MODE_PITCH = 93,
    MODE_GAP = 11,
    MODE_MARGIN = 24,
    HALF_BUTTON_WIDTH = 269, /* two fit under the modes */
    MOST_ROWS = 6,           /* with more modes than this, the last row turns the page */
    TEASER_COLUMNS = 3,
    TEASER_WIDTH = 185,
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
    return (Box){MODES_X, MODES_Y + row * pitch, MODES_WIDTH, pitch - MODE_GAP};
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
    if (listing.tip_count > 0) {
        menu_add(menu, page_right_button(CARD, is_scored ? 1 : 0, HALF_BUTTON_WIDTH), "How to play",
                 open_with_subject, SCREEN_HELP);
    }
    if (is_scored) {
        menu_add(menu, page_right_button(CARD, 0, HALF_BUTTON_WIDTH), "High scores",
                 open_with_subject, SCREEN_SCORES);
    }
    page_add_back(menu, CARD);
    if (offers_two) {
        menu_add(menu, PLAYERS_BUTTON, app->wants_two_players ? "Players: 2" : "Players: 1",
                 switch_players, 0);
    }
    page_add_turning(menu, ABOVE_BUTTONS, app, page_count(listing));
}

/* The two lines on a mode's button: how large each is, and how far down. */
typedef struct {
    float title_size, title_y;
    float blurb_size, blurb_y;
} Lettering;

/* Many modes make the buttons lower, and the letters smaller. */
static Lettering lettering_for(Box button)
{
    const float squeeze = (float)button.h / (MODE_PITCH - MODE_GAP);
    return squeeze < 1.0f ? (Lettering){22.0f, 22.0f * squeeze, 17.0f, 51.0f * squeeze}
                          : (Lettering){28.0f, 24.0f, 19.0f, 56.0f};
}

static void draw_mode(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Game *const game = app_subject(app)->game;
    const Listing listing = listing_of(app_subject(app));
    const Mode *const mode = &listing.modes[item->value];
    const Lettering lines = lettering_for(item->box);
    const Vec2 corner = point_to_vec2((Point){item->box.x + MODE_MARGIN, item->box.y});
    TextStyle style = {.size = lines.title_size,
                       .color = focused ? COLOR_INK : COLOR_CREAM,
                       .width = MODES_WIDTH - 2 * MODE_MARGIN};
    panel_button(list, item->box, "", focused);
    draw_textf(list, vec2_add(corner, (Vec2){0.0f, lines.title_y}), style, "%s%s",
               listing.mode_count == 1 ? "Play" : mode->title,
               app->wants_two_players && is_for_one_or_two(mode) ? " together" : "");
    style.size = lines.blurb_size;
    draw_text(list, vec2_add(corner, (Vec2){0.0f, lines.blurb_y}), style,
              mode->blurb != NULL ? mode->blurb : "");

    const Vec2 right = vec2_add(corner, (Vec2){style.width, lines.title_y});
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
        const Vec2 center = point_to_vec2(
            (Point){MODES_X + TEASER_WIDTH / 2 + i % TEASER_COLUMNS * TEASER_WIDTH, y + 50});
        draw_disc(list, center, 46.0f, COLOR_MIDNIGHT);
        page_draw_fitted(list, listing.tips[i]->picture, listing.tips[i]->frame, center, 68.0f);
        draw_text(list, (Vec2){center.x, center.y + 62.0f}, style, listing.tips[i]->title);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Listing listing = listing_of(app_subject(app));
    page_draw(app, look, CARD, listing.title, list);
    page_draw_fitted(list, listing.card, 0, PICTURE, 360.0f);
    for (int i = 0; app->menu.items[i].choose == choose_mode; i++) {
        draw_mode(app, &app->menu.items[i], i == app->menu.focus, list);
    }
    page_draw_number(list, (Vec2){MODES_X + MODE_MARGIN, page_foot_text_y(ABOVE_BUTTONS)},
                     ALIGN_LEFT, app_front(app)->page, page_count(listing));
    draw_teasers(listing, list);
    menu_draw(&app->menu, list);
}

const Screen GAME_SCREEN = {.name = "game",
                            .enter = page_show_subject,
                            .list_items = list_items,
                            .back = app_go_back,
                            .draw = draw};
