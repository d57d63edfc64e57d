/* The level map: a chapter's levels along a stitched path, with the chosen one running behind. */
#include <stdio.h>

#include "app/backdrop.h"
#include "app/results.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "draw/panel.h"

static const Picture LOCK = {"ui/lock", 1, 1, 44, 44};
static const Box CARD = {40, 404, 1200, 262};
static const Box HEADING = {290, 10, 700, 62};
static const Color DIM = 0xd0cce4ffU;

enum {
    NODE_SIZE = 72,
    PATH_STITCHES = 6,
};

static int chapter_length(const App *app)
{
    return mode_chapter_length(app->chosen_mode);
}

static int level_of(const App *app, int node)
{
    return app->page * chapter_length(app) + node + 1;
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
        backdrop_show_level(app, level_of(app, app->menu.focus));
    } else if (shown->mode != app->chosen_mode ||
               (shown->level - 1) / chapter_length(app) != app->page) {
        backdrop_show_level(app, level_of(app, 0));
    }
}

void map_focus_on_level(App *app, int level)
{
    app->page = (level - 1) / chapter_length(app);
    app->menu.focus = (level - 1) % chapter_length(app);
    app_refresh_menu(app);
    show_focused_level(app);
}

static void list_items(const App *app, Menu *menu)
{
    for (int node = 0; node < chapter_length(app); node++) {
        const int level = level_of(app, node);
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%d", level);
        menu_add(menu, node_box(app, node), label,
                 results_unlock(app, level) ? app_play_chosen : NULL, level)
            ->drawn_by_screen = true;
    }
    page_add_back(menu, CARD);
    page_add_turning(menu, CARD, app, app->chosen_mode->chapter_count);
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
    page_draw_stars(list, (Vec2){center.x, center.y + 52.0f}, 28.0f,
                    results_stars(app, app->chosen_mode, item->value));
}

static void draw_heading(const App *app, DrawList *list)
{
    const int level = app->backdrop.run.recording.setup.level;
    const Record *const best = progress_level(
        &app->store.progress, (RecordPlace){app->chosen_game->id, app->chosen_mode->id, ""}, level);
    const float y = box_center(HEADING).y;
    TextStyle style = {.size = 30.0f, .color = COLOR_CREAM, .width = 440.0f};
    panel_pill(list, HEADING);
    draw_textf(list, (Vec2){(float)HEADING.x + 24.0f, y}, style, "%d. %s", level,
               app->backdrop.run.stage.title);
    style = (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT};
    const Vec2 right = {(float)box_right(HEADING) - 24.0f, y};
    if (best != NULL) {
        draw_textf(list, right, style, "Best %d", best->score);
    } else {
        draw_text(list, right, style, results_unlock(app, level) ? "Not yet won" : "Locked");
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const MenuItem *const nodes = app->menu.items;
    backdrop_draw(app, look, DIM, list);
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
               app->chosen_mode->chapters[app->page], app->page + 1,
               app->chosen_mode->chapter_count);
    menu_draw(&app->menu, list);
}

const Screen MAP_SCREEN = {.name = "map",
                           .enter = show_focused_level,
                           .list_items = list_items,
                           .back = app_go_back,
                           .tick = show_focused_level,
                           .draw = draw};
