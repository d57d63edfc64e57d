/* The level map: a chapter's levels along a stitched path, with the chosen one running behind. */
#include <stdio.h>

#include "app/backdrop.h"
#include "app/results.h"
#include "app/screens/continue_button.h"
#include "app/screens/map_stop.h"
#include "app/screens/page.h"
#include "app/tales.h"
#include "draw/panel.h"

static const Box CARD = {40, 404, 1200, 262};
static const Box HEADING = {290, 10, 700, 62};
static const Box CONTINUE_BUTTON = {400, 328, 480, 58};
static const Box TALE_BUTTON = {246, 586, 130, 50};
static const Box ENDING_BUTTON = {1044, 336, 160, 50};
static const float TITLE_X = 552.0f; /* between the buttons, when there are pages to turn */
static const float TITLE_X_BESIDE_TALE = 622.0f;
static const Color DIM = 0xd0cce4ffU;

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
        menu_add(menu, map_stop_box(CARD, chapter, stop), label,
                 is_unlocked(app, level) ? play_level : NULL, level)
            ->drawn_by_screen = true;
    }
    add_tales(app, menu);
    continue_button_add(app, menu, CONTINUE_BUTTON, mode_of(app));
    page_add_back(menu, CARD);
    page_add_turning(menu, CARD, app, mode_of(app)->chapter_count);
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

static void draw_stops(const App *app, DrawList *list)
{
    const Chapter *const chapter = chapter_shown(app);
    const MenuItem *const stops = app->menu.items;
    for (int stop = 1; stop < chapter_path_length(chapter); stop++) {
        map_stop_draw_path(&stops[stop - 1], &stops[stop], list);
    }
    for (int stop = 0; stop < chapter_stop_count(chapter); stop++) {
        map_stop_draw(chapter, &stops[stop], stars_on(app, stops[stop].value),
                      stop == app->menu.focus, list);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Chapter *const chapter = chapter_shown(app);
    backdrop_draw(&app->backdrop, look, DIM, list);
    draw_heading(app, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    panel_card(list, CARD);
    draw_stops(app, list);
    const TextStyle style = {
        .size = 30.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER, .width = 470.0f};
    const int pages = mode_of(app)->chapter_count;
    const float y = (float)box_bottom(CARD) - 54.0f;
    if (pages == 1) {
        draw_text(list, (Vec2){box_center(CARD).x, y}, style, chapter->title);
    } else {
        draw_textf(list, (Vec2){chapter->tale.scene_count > 0 ? TITLE_X_BESIDE_TALE : TITLE_X, y},
                   style, "%s  (%d of %d)", chapter->title, app_front(app)->page + 1, pages);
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
