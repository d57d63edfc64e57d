/* The level map: a chapter's levels along a stitched path, with the chosen one running behind. */
#include <stdio.h>

#include "app/backdrop.h"
#include "app/results.h"
#include "app/screens/continue_button.h"
#include "app/screens/page.h"
#include "draw/panel.h"

static const Picture LOCK = {"ui/lock", 1, 1, 44, 44};
static const Box CARD = {40, 404, 1200, 262};
static const Box HEADING = {290, 10, 700, 62};
static const Box CONTINUE_BUTTON = {400, 328, 480, 58};
static const Color DIM = 0xd0cce4ffU;

enum {
    NODE_SIZE = 72,
    PATH_STITCHES = 6,
};

typedef struct {
    bool is_playing; /* a game was started from here */
} Map;

static const Mode *mode_of(const App *app)
{
    return app_subject(app)->setup.mode;
}

static RecordPlace place_of(const App *app)
{
    return (RecordPlace){app_subject(app)->game->id, mode_of(app)->id, ""};
}

static bool is_unlocked(const App *app, int level)
{
    return results_unlock(&app->store.progress, place_of(app), level);
}

static int stars_on(const App *app, int level)
{
    return results_stars(&app->store.progress, place_of(app), level);
}

static int chapter_length(const App *app)
{
    return mode_chapter_length(mode_of(app));
}

static int level_of(const App *app, int node)
{
    return app_front(app)->page * chapter_length(app) + node + 1;
}

static Box node_box(const App *app, int node)
{
    const int pitch = (CARD.w - 80) / chapter_length(app);
    return (Box){CARD.x + 40 + pitch * node + (pitch - NODE_SIZE) / 2, CARD.y + 34 + node % 2 * 30,
                 NODE_SIZE, NODE_SIZE};
}

/* Behind a button that is not a level, the last level looked at stays if it is of this chapter. */
static void show_focused_level(App *app)
{
    const Setup *const shown = &app->backdrop.run.recording.setup;
    if (app->menu.focus < chapter_length(app)) {
        backdrop_show_level(&app->backdrop, app_subject(app)->game, mode_of(app),
                            level_of(app, app->menu.focus));
    } else if (shown->mode != mode_of(app) ||
               (shown->level - 1) / chapter_length(app) != app_front(app)->page) {
        backdrop_show_level(&app->backdrop, app_subject(app)->game, mode_of(app), level_of(app, 0));
    }
}

static void focus_on_level(App *app, int level)
{
    app_turn_to_page(app, (level - 1) / chapter_length(app));
    app->menu.focus = (level - 1) % chapter_length(app);
}

static void focus_on_furthest_level(App *app)
{
    int furthest = 1;
    for (int level = 1; level < mode_of(app)->level_count; level++) {
        furthest = stars_on(app, level) > 0 ? level + 1 : furthest;
    }
    focus_on_level(app, furthest);
}

/* One level leads to the next, so the player may come back from further on. */
static void enter(App *app)
{
    Map *const map = app_state(app);
    const Setup *const played = &app->play.run.recording.setup;
    if (map->is_playing && played->mode == mode_of(app)) {
        focus_on_level(app, min_int(played->level, mode_of(app)->level_count));
    }
    map->is_playing = false;
    show_focused_level(app);
}

static void play_level(App *app, int level)
{
    Map *const map = app_state(app);
    Subject chosen = *app_subject(app);
    chosen.setup.level = level;
    map->is_playing = true;
    const Slot *const waiting = slots_latest(&app->suspension.shelf, mode_of(app));
    if (waiting != NULL && waiting->head.tick >= LONG_GAME_TICKS) {
        app_open(app, SCREEN_CONTINUE, chosen);
    } else {
        app_start_chosen(app, chosen);
    }
}

static void list_items(const App *app, Menu *menu)
{
    for (int node = 0; node < chapter_length(app); node++) {
        const int level = level_of(app, node);
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%d", level);
        menu_add(menu, node_box(app, node), label, is_unlocked(app, level) ? play_level : NULL,
                 level)
            ->drawn_by_screen = true;
    }
    continue_button_add(app, menu, CONTINUE_BUTTON, mode_of(app));
    page_add_back(menu, CARD);
    page_add_turning(menu, CARD, app, mode_of(app)->chapter_count);
}

static void draw_path(Vec2 from, Vec2 to, Color color, DrawList *list)
{
    for (int stitch = 0; stitch < PATH_STITCHES; stitch++) {
        draw_line(list, vec2_lerp(from, to, ((float)stitch + 0.25f) / PATH_STITCHES),
                  vec2_lerp(from, to, ((float)stitch + 0.75f) / PATH_STITCHES), 4.0f, color);
    }
}

static void draw_node(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Vec2 center = box_center(item->box);
    const float radius = NODE_SIZE / 2.0f + (focused ? 3.0f : 0.0f);
    const bool is_open = item->choose != NULL;
    const Color resting = is_open ? COLOR_SKY : COLOR_DUSK;
    draw_disc(list, (Vec2){center.x, center.y + 4.0f}, radius + 2.0f, COLOR_MIDNIGHT);
    draw_disc(list, center, radius, focused ? COLOR_HONEY : resting);
    draw_ring(list, center, radius - 6.0f, 2.0f, color_faded(COLOR_INK, 0.3f));
    if (focused) {
        draw_ring(list, center, radius + 4.0f, 4.0f, COLOR_CREAM);
    }
    if (!is_open) {
        draw_image(list, (Image){&LOCK, .center = center});
        return;
    }
    draw_text(list, (Vec2){center.x, center.y - 1.0f},
              (TextStyle){.size = 32.0f, .color = COLOR_INK, .align = ALIGN_CENTER}, item->label);
    page_draw_stars(list, (Vec2){center.x, center.y + 52.0f}, 28.0f, stars_on(app, item->value));
}

static const char *level_name(const Playthrough *run)
{
    const Levels *const levels = &run->recording.setup.levels;
    return levels->count > 0 ? ((const LevelHead *)levels_at(levels, 0))->name : "";
}

static void draw_heading(const App *app, DrawList *list)
{
    const int level = app->backdrop.run.recording.setup.level;
    const Record *const best = progress_level(&app->store.progress, place_of(app), level);
    const float y = box_center(HEADING).y;
    TextStyle style = {.size = 30.0f, .color = COLOR_CREAM, .width = 440.0f};
    panel_pill(list, HEADING);
    draw_textf(list, (Vec2){(float)HEADING.x + 24.0f, y}, style, "%d. %s", level,
               level_name(&app->backdrop.run));
    style = (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT};
    const Vec2 right = {(float)box_right(HEADING) - 24.0f, y};
    if (best != NULL) {
        draw_textf(list, right, style, "Best %d", best->score);
    } else {
        draw_text(list, right, style, is_unlocked(app, level) ? "Not yet won" : "Locked");
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const MenuItem *const nodes = app->menu.items;
    backdrop_draw(&app->backdrop, look, DIM, list);
    draw_heading(app, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    panel_card(list, CARD);
    for (int node = 1; node < chapter_length(app); node++) {
        draw_path(box_center(nodes[node - 1].box), box_center(nodes[node].box),
                  nodes[node].choose != NULL ? COLOR_CREAM : COLOR_DUSK, list);
    }
    for (int node = 0; node < chapter_length(app); node++) {
        draw_node(app, &nodes[node], node == app->menu.focus, list);
    }
    const TextStyle style = {
        .size = 30.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER, .width = 580.0f};
    draw_textf(list, (Vec2){552.0f, (float)box_bottom(CARD) - 54.0f}, style, "%s  (%d of %d)",
               mode_of(app)->chapters[app_front(app)->page], app_front(app)->page + 1,
               mode_of(app)->chapter_count);
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen MAP_SCREEN = {.name = "map",
                           .state_size = sizeof(Map),
                           .open = focus_on_furthest_level,
                           .enter = enter,
                           .list_items = list_items,
                           .back = app_go_back,
                           .tick = show_focused_level,
                           .draw = draw};
