/* The level map: a chapter's levels along a stitched path, with the chosen one running behind. */
#include <stdio.h>

#include "app/backdrop.h"
#include "app/results.h"
#include "app/screens/continue_button.h"
#include "app/screens/page.h"
#include "app/tales.h"
#include "draw/panel.h"

static const Picture LOCK = {"ui/lock", 1, 1, 44, 44};
static const Box CARD = {40, 404, 1200, 262};
static const Box HEADING = {290, 10, 700, 62};
static const Box CONTINUE_BUTTON = {400, 328, 480, 58};
static const Box TALE_BUTTON = {246, 586, 130, 50};
static const Box ENDING_BUTTON = {1044, 336, 160, 50};
static const float WIDE_BOSS_SCALE = 0.75f;
static const Color DIM = 0xd0cce4ffU;

enum {
    PATH_MARGIN = 40,
    NODE_SIZE = 72,
    CROWDED_STOPS = 11, /* with so many, the cushions are smaller and the path winds more */
    CROWDED_NODE_SIZE = 62,
    BOSS_GROWTH = 12, /* on every side */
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
    return results_unlock(&app->store.progress, app_subject(app)->game, mode_of(app), level);
}

static int stars_on(const App *app, int level)
{
    return results_stars(&app->store.progress, place_of(app), level);
}

static const Chapter *chapter_shown(const App *app)
{
    return &mode_of(app)->chapters[app_front(app)->page];
}

static Box node_box(const Chapter *chapter, int stop)
{
    const bool is_crowded = chapter_stop_count(chapter) >= CROWDED_STOPS;
    const int pitch =
        (CARD.w - 2 * PATH_MARGIN) / chapter_stop_count(chapter) - (is_crowded ? 2 : 0);
    const int level = chapter_level_at(chapter, stop);
    const bool is_special = level == chapter->boss || level == chapter->bonus;
    const int size = is_crowded && !is_special ? CROWDED_NODE_SIZE : NODE_SIZE;
    const int drop = is_crowded ? 28 + stop % 2 * 46 : 34 + stop % 2 * 30;
    Box box = {CARD.x + PATH_MARGIN + pitch * stop + (pitch - size) / 2, CARD.y + drop, size, size};
    if (is_special) {
        box.y = CARD.y + 42;
        box.x += (level == chapter->bonus ? 14 : 0) + (is_crowded ? 20 : 0);
    }
    return level == chapter->boss ? box_grown(box, BOSS_GROWTH) : box;
}

/* Behind a button that is not a level, the last level looked at stays if it is of this chapter. */
static void show_focused_level(App *app)
{
    const Chapter *const chapter = chapter_shown(app);
    const Setup *const shown = &app->backdrop.run.recording.setup;
    if (app->menu.focus < chapter_stop_count(chapter)) {
        backdrop_show_level(&app->backdrop, app_subject(app)->game, mode_of(app),
                            chapter_level_at(chapter, app->menu.focus));
    } else if (shown->mode != mode_of(app) || chapter_stop_of(chapter, shown->level) < 0) {
        backdrop_show_level(&app->backdrop, app_subject(app)->game, mode_of(app), chapter->first);
    }
}

static void focus_on_level(App *app, int level)
{
    const Chapter *const chapter = mode_chapter_of(mode_of(app), level);
    if (chapter != NULL) { /* a player's pack may be longer than the map */
        app_turn_to_page(app, (int)(chapter - mode_of(app)->chapters));
        app->menu.focus = chapter_stop_of(chapter, level);
    }
}

static void focus_on_furthest_level(App *app)
{
    const Mode *const mode = mode_of(app);
    int level = mode_finale(mode);
    while (level != mode->chapters[0].first && stars_on(app, mode_level_before(mode, level)) == 0) {
        level = mode_level_before(mode, level);
    }
    focus_on_level(app, level);
}

/* One level leads to the next, so the player may come back from further on. */
static void enter(App *app)
{
    Map *const map = app_state(app);
    const Setup *const played = &app->play.run.recording.setup;
    if (map->is_playing && played->mode == mode_of(app)) {
        focus_on_level(app, played->level);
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

static void tell_tale(App *app, int chapter)
{
    tales_open(app, app_subject(app)->game, mode_of(app), chapter);
}

/* A tale is not given away before its chapter is reached. */
static void add_tales(const App *app, Menu *menu)
{
    const Mode *const mode = mode_of(app);
    const Chapter *const chapter = chapter_shown(app);
    if (chapter->tale.scene_count > 0 && is_unlocked(app, chapter->first)) {
        menu_add(menu, TALE_BUTTON, "Tale", tell_tale, app_front(app)->page);
    }
    if (mode->ending != NULL && chapter_stop_of(chapter, mode_finale(mode)) >= 0 &&
        stars_on(app, mode_finale(mode)) > 0) {
        menu_add(menu, ENDING_BUTTON, "Ending", tell_tale, mode->chapter_count);
    }
}

static void list_items(const App *app, Menu *menu)
{
    const Chapter *const chapter = chapter_shown(app);
    for (int stop = 0; stop < chapter_stop_count(chapter); stop++) {
        const int level = chapter_level_at(chapter, stop);
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%d", level);
        menu_add(menu, node_box(chapter, stop), label, is_unlocked(app, level) ? play_level : NULL,
                 level)
            ->drawn_by_screen = true;
    }
    add_tales(app, menu);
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

static void draw_cushion(Box box, Color resting, bool focused, DrawList *list)
{
    const Vec2 center = box_center(box);
    const float radius = (float)box.w / 2.0f + (focused ? 3.0f : 0.0f);
    draw_disc(list, (Vec2){center.x, center.y + 4.0f}, radius + 2.0f, COLOR_MIDNIGHT);
    draw_disc(list, center, radius, focused ? COLOR_HONEY : resting);
    draw_ring(list, center, radius - 6.0f, 2.0f, color_faded(COLOR_INK, 0.3f));
    if (focused) {
        draw_ring(list, center, radius + 4.0f, 4.0f, COLOR_CREAM);
    }
}

/* One that is not yet reached is only a shadow. A wide one reaches past its cushion. */
static void draw_boss(const Picture *picture, Vec2 center, bool is_open, DrawList *list)
{
    const float shape = (float)picture->width / (float)picture->height;
    const float stretch = max_float(WIDE_BOSS_SCALE * shape, 1.0f);
    list->shade = is_open ? COLOR_WHITE : COLOR_NIGHT;
    page_draw_fitted(list, picture, 0, center, stretch * (NODE_SIZE + 2 * BOSS_GROWTH));
    list->shade = COLOR_WHITE;
}

/* A seam parts it from the path. */
static void draw_bonus(const Chapter *chapter, Box box, bool is_open, DrawList *list)
{
    const Vec2 center = box_center(box);
    const float seam_x = (float)box.x - 21.0f;
    draw_line(list, (Vec2){seam_x, center.y - 44.0f}, (Vec2){seam_x, center.y + 80.0f}, 2.0f,
              COLOR_DUSK);
    if (is_open) {
        page_draw_fitted(list, &PICTURE_STAR, 1, center, 62.0f);
    }
    const TextStyle style = {.size = 18.0f, .color = COLOR_MINT, .align = ALIGN_CENTER};
    draw_text(list, (Vec2){center.x, center.y + 78.0f}, style, "Bonus");
    if (!is_open) {
        draw_textf(list, (Vec2){center.x, center.y + 55.0f},
                   (TextStyle){.size = 20.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER},
                   "%d stars", chapter->bonus_stars);
    }
}

static void draw_node(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Chapter *const chapter = chapter_shown(app);
    const Vec2 center = box_center(item->box);
    const bool is_open = item->choose != NULL;
    if (item->value == chapter->boss) {
        draw_cushion(item->box, is_open ? COLOR_BERRY : COLOR_DUSK, focused, list);
        draw_boss(chapter->boss_picture, center, is_open, list);
    } else if (item->value == chapter->bonus) {
        draw_cushion(item->box, is_open ? COLOR_MINT : COLOR_DUSK, focused, list);
        draw_bonus(chapter, item->box, is_open, list);
    } else if (chapter->faces != NULL) {
        draw_cushion(item->box, is_open ? COLOR_SKY : COLOR_DUSK, focused, list);
        draw_boss(&chapter->faces[item->value - chapter->first], center, is_open, list);
    } else {
        draw_cushion(item->box, is_open ? COLOR_SKY : COLOR_DUSK, focused, list);
        draw_text(list, (Vec2){center.x, center.y - 1.0f},
                  (TextStyle){.size = 32.0f, .color = COLOR_INK, .align = ALIGN_CENTER},
                  is_open ? item->label : "");
    }
    if (is_open) {
        page_draw_stars(list, (Vec2){center.x, (float)box_bottom(item->box) + 16.0f},
                        item->box.w < NODE_SIZE ? 24.0f : 28.0f, stars_on(app, item->value));
    } else {
        draw_image(list, (Image){&LOCK, .center = center});
    }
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
        draw_textf(list, right, style, "%s %d", results_label(best, mode_of(app)), best->score);
    } else if (level == chapter_shown(app)->bonus && !is_unlocked(app, level)) {
        const int stars =
            results_total_stars(&app->store.progress, app_subject(app)->game, mode_of(app));
        const int lacking = chapter_shown(app)->bonus_stars - stars;
        draw_textf(list, right, style, "Needs %d more star%s", lacking, lacking == 1 ? "" : "s");
    } else {
        draw_text(list, right, style, is_unlocked(app, level) ? "Not yet won" : "Locked");
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Chapter *const chapter = chapter_shown(app);
    const MenuItem *const nodes = app->menu.items;
    backdrop_draw(&app->backdrop, look, DIM, list);
    draw_heading(app, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    panel_card(list, CARD);
    for (int node = 1; node < chapter_path_length(chapter); node++) {
        draw_path(box_center(nodes[node - 1].box), box_center(nodes[node].box),
                  nodes[node].choose != NULL ? COLOR_CREAM : COLOR_DUSK, list);
    }
    for (int node = 0; node < chapter_stop_count(chapter); node++) {
        draw_node(app, &nodes[node], node == app->menu.focus, list);
    }
    const TextStyle style = {
        .size = 30.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER, .width = 470.0f};
    const int pages = mode_of(app)->chapter_count;
    const float y = (float)box_bottom(CARD) - 54.0f;
    if (pages == 1) {
        draw_text(list, (Vec2){box_center(CARD).x, y}, style, chapter->title);
    } else {
        draw_textf(list, (Vec2){chapter->tale.scene_count > 0 ? 622.0f : 552.0f, y}, style,
                   "%s  (%d of %d)", chapter->title, app_front(app)->page + 1, pages);
    }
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
