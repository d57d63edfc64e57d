/* One game's own menu: its modes, how to play, and its scores. */
#include "app/backdrop.h"
#include "app/results.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "draw/panel.h"

static const Box CARD = {130, 60, 1020, 580};

enum {
    MODES_Y = 166,
    MODES_HEIGHT = 372,
    MODE_PITCH = 93,
    TEASER_COLUMNS = 3,
    TEASER_HEIGHT = 136,
};

static void enter(App *app)
{
    backdrop_show_bot(app, app->chosen_game);
}

static void choose_mode(App *app, int index)
{
    const Mode *const mode = &app->chosen_game->modes[index];
    app->chosen_mode = mode;
    if (mode->dial != NULL) {
        crowd_open(app, 0);
        return;
    }
    if (mode->chapter_count == 0) {
        app_play_chosen(app, 1);
        return;
    }
    int furthest = 1;
    for (int level = 1; level < mode->level_count; level++) {
        furthest = results_stars(app, mode, level) > 0 ? level + 1 : furthest;
    }
    app_open(app, &MAP_SCREEN);
    map_focus_on_level(app, furthest);
}

static void open_scores(App *app, int unused)
{
    (void)unused;
    app_open(app, &SCORES_SCREEN);
}

static void list_items(const App *app, Menu *menu)
{
    const Game *const game = app->chosen_game;
    bool is_scored = false;
    for (int i = 0; i < game->mode_count; i++) {
        const Box box = {CARD.x + 430, MODES_Y + i * MODE_PITCH, 554, MODE_PITCH - 11};
        menu_add(menu, box, game->modes[i].title, choose_mode, i)->drawn_by_screen = true;
        is_scored = is_scored || !game->modes[i].is_unscored;
    }
    const int y = box_bottom(CARD) - 80;
    if (game->tip_count > 0) {
        menu_add(menu, (Box){CARD.x + (is_scored ? 430 : 715), y, 269, 50}, "How to play",
                 help_open, 0);
    }
    if (is_scored) {
        menu_add(menu, (Box){CARD.x + 715, y, 269, 50}, "High scores", open_scores, 0);
    }
    page_add_back(menu, CARD);
}

static void draw_mode(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Game *const game = app->chosen_game;
    const Mode *const mode = &game->modes[item->value];
    const Vec2 corner = {(float)item->box.x + 24.0f, (float)item->box.y};
    TextStyle style = {.size = 28.0f, .color = focused ? COLOR_INK : COLOR_CREAM, .width = 506.0f};
    panel_button(list, item->box, "", focused);
    draw_text(list, vec2_add(corner, (Vec2){0.0f, 24.0f}), style,
              game->mode_count == 1 ? "Play" : mode->title);
    style.size = 19.0f;
    draw_text(list, vec2_add(corner, (Vec2){0.0f, 56.0f}), style,
              mode->blurb != NULL ? mode->blurb : "");

    const Vec2 right = vec2_add(corner, (Vec2){506.0f, 24.0f});
    const Record *const best =
        progress_table_row(&app->store.progress, (RecordPlace){game->id, mode->id, ""}, 0);
    style.align = ALIGN_RIGHT;
    if (mode->chapter_count > 0) {
        draw_textf(list, right, style, "%d of %d stars", results_total_stars(app, game, mode),
                   MAX_STARS * mode->level_count);
    } else if (best != NULL) {
        draw_textf(list, right, style, "Best %d", best->score);
    }
}

/* A game with few modes fills the room under them with the pictures of its tips. */
static void draw_teasers(const Game *game, DrawList *list)
{
    const int top = MODES_Y + game->mode_count * MODE_PITCH;
    const int room = MODES_Y + MODES_HEIGHT - top;
    const int rows = room / TEASER_HEIGHT;
    const TextStyle style = {
        .size = 19.0f, .color = COLOR_MIST, .align = ALIGN_CENTER, .width = 170.0f};
    for (int i = 0; i < min_int(game->tip_count, rows * TEASER_COLUMNS); i++) {
        const int y = top + (room - rows * TEASER_HEIGHT) / 2 + i / TEASER_COLUMNS * TEASER_HEIGHT;
        const Vec2 center = point_to_vec2((Point){CARD.x + 522 + i % TEASER_COLUMNS * 185, y + 50});
        draw_disc(list, center, 46.0f, COLOR_MIDNIGHT);
        page_draw_fitted(list, game->tips[i].picture, game->tips[i].frame, center, 68.0f);
        draw_text(list, (Vec2){center.x, center.y + 62.0f}, style, game->tips[i].title);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Game *const game = app->chosen_game;
    page_draw(app, look, CARD, game->title, list);
    page_draw_fitted(list, game->card != NULL ? game->card : &PICTURE_BEAR, 0,
                     (Vec2){(float)CARD.x + 216.0f, MODES_Y + MODES_HEIGHT / 2.0f - 6.0f}, 360.0f);
    for (int i = 0; i < game->mode_count; i++) {
        draw_mode(app, &app->menu.items[i], i == app->menu.focus, list);
    }
    draw_teasers(game, list);
    menu_draw(&app->menu, list);
}

const Screen GAME_SCREEN = {
    .name = "game", .enter = enter, .list_items = list_items, .back = app_go_back, .draw = draw};
