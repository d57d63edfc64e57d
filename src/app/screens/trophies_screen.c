/* The trophy shelf: every trophy with how to earn it, and the paws that they unlock. */
#include <stdio.h>
#include <stdlib.h>

#include "app/cabinet.h"
#include "app/screens/page.h"
#include "core/memory.h"
#include "draw/panel.h"

static const Picture SHELF = {"rooms/shelf", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Vec2 HEADING_CENTER = {CANVAS_WIDTH / 2.0f, 43.0f};
static const Box FIRST_PLACE = {66, 92, 92, 120};
static const Box PLAQUE = {150, 516, 980, 78};
static const Box BUTTON_AREA = {56, 0, 1168, 694};
static const Box FIRST_PAW = {458, 606, 64, 64};
static const float LIFT = 8.0f; /* of the trophy in focus */

enum {
    COLUMNS = 12,
    PLACES = 3 * COLUMNS,
    COLUMN_PITCH = 96,
    ROW_PITCH = 138,
    PAW_PITCH = 75,
};

/* A haul takes a pass over every record, so they are counted only when the screen opens. */
static void count_hauls(App *app)
{
    Haul *const hauls = memory_new((size_t)cabinet_count(), sizeof *hauls);
    for (int i = 0; i < cabinet_count(); i++) {
        if (trophy_is_for_haul(cabinet_at(i).trophy)) {
            hauls[i] = exhibit_haul_so_far(cabinet_at(i), &app->store.progress);
        }
    }
    *(Haul **)app_state(app) = hauls;
}

static void free_hauls(void *state)
{
    free(*(Haul **)state);
}

static int trophies_on_page(const App *app)
{
    return min_int(PLACES, cabinet_count() - PLACES * app_front(app)->page);
}

/* The focus has already brought up its plaque. */
static void admire(App *app, int index)
{
    (void)app;
    (void)index;
}

static void wear(App *app, int index)
{
    Settings *const settings = &app->store.settings;
    text_copy(settings->paw, sizeof settings->paw, PAW_LOOKS[index].id);
    store_save_settings(&app->store);
}

static void list_items(const App *app, Menu *menu)
{
    for (int place = 0; place < trophies_on_page(app); place++) {
        const int index = PLACES * app_front(app)->page + place;
        Box box = FIRST_PLACE;
        box.x += COLUMN_PITCH * (place % COLUMNS);
        box.y += ROW_PITCH * (place / COLUMNS);
        menu_add(menu, box, cabinet_at(index).trophy->name, admire, index)->drawn_by_screen = true;
    }
    const int earned = cabinet_count_earned(&app->store);
    for (int i = 0; i < PAW_LOOK_COUNT; i++) {
        Box box = FIRST_PAW;
        box.x += PAW_PITCH * i;
        const Choice choose = earned >= PAW_LOOKS[i].trophies ? wear : NULL;
        menu_add(menu, box, PAW_LOOKS[i].name, choose, i)->drawn_by_screen = true;
    }
    page_add_back(menu, BUTTON_AREA);
    page_add_turning(menu, BUTTON_AREA, app, (cabinet_count() + PLACES - 1) / PLACES);
}

static void draw_plaque(const char *owner, const char *name, const char *state, const char *line,
                        DrawList *list)
{
    const float middle = box_center(PLAQUE).x;
    const float top_y = (float)PLAQUE.y + 24.0f;
    TextStyle small = {.size = 19.0f, .color = COLOR_MIST};
    draw_text(list, (Vec2){(float)PLAQUE.x + 28.0f, top_y}, small, owner);
    small.align = ALIGN_RIGHT;
    draw_text(list, (Vec2){(float)box_right(PLAQUE) - 28.0f, top_y}, small, state);
    draw_text(list, (Vec2){middle, top_y},
              (TextStyle){.size = 28.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER}, name);
    const TextStyle style = {.size = 22.0f,
                             .color = COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)PLAQUE.w - 48.0f};
    draw_text(list, (Vec2){middle, top_y + 31.0f}, style, line);
}

static void describe_trophy(const App *app, int index, DrawList *list)
{
    const Exhibit exhibit = cabinet_at(index);
    const Haul wanted = exhibit.trophy->haul;
    const Haul held = (*(Haul **)app_state(app))[index];
    const int goal = wanted.stars + wanted.dailies + wanted.games;
    char state[LABEL_SIZE] = "Not yet earned";
    if (exhibit_is_earned(exhibit, &app->store)) {
        text_copy(state, sizeof state, "Earned!");
    } else if (goal > 0) {
        const int so_far = min_int(held.stars, wanted.stars) +
                           min_int(held.dailies, wanted.dailies) +
                           min_int(held.games, wanted.games);
        snprintf(state, sizeof state, "%d of %d", so_far, goal);
    }
    draw_plaque(exhibit.game != NULL ? exhibit.game->title : "The whole arcade",
                exhibit.trophy->name, state, exhibit.trophy->how, list);
}

static void describe_paw(const App *app, const MenuItem *item, DrawList *list)
{
    const PawLook *const paw = &PAW_LOOKS[item->value];
    char line[HINT_SIZE] = "Choose it to play with this paw.";
    if (item->choose == NULL) {
        snprintf(line, sizeof line, "Earn %d trophies to play with this paw.", paw->trophies);
    } else if (paw == cabinet_paw(&app->store)) {
        text_copy(line, sizeof line, "You are playing with this paw.");
    }
    draw_plaque("", paw->name, "", line, list);
}

static void draw_trophy(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const Exhibit exhibit = cabinet_at(item->value);
    Vec2 center = box_center(item->box);
    if (focused) {
        draw_image(list, (Image){&PICTURE_GLOW, .center = center, .size = {190, 190},
                                 .tint = COLOR_HONEY});
        draw_box(list, (Box){item->box.x + 8, box_bottom(item->box) + 4, item->box.w - 16, 8}, 4.0f,
                 COLOR_CREAM);
        center.y -= LIFT;
        describe_trophy(app, item->value, list);
    }
    exhibit_draw(exhibit, exhibit_is_earned(exhibit, &app->store), center, 1.0f, list);
}

static void draw_paw(const App *app, const MenuItem *item, bool focused, DrawList *list)
{
    const PawLook *const paw = &PAW_LOOKS[item->value];
    const Vec2 center = vec2_add(box_center(item->box), (Vec2){0.0f, -2.0f});
    const bool is_locked = item->choose == NULL;
    panel_button(list, item->box, "", focused);
    draw_image(list,
               (Image){paw->picture, .center = center, .tint = is_locked ? COLOR_MIDNIGHT : 0});
    if (is_locked) {
        draw_textf(list, center,
                   (TextStyle){.size = 20.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER}, "%d",
                   paw->trophies);
    } else if (paw == cabinet_paw(&app->store)) {
        const Vec2 corner = {(float)box_right(item->box) - 6.0f, (float)item->box.y + 6.0f};
        page_draw_fitted(list, &PICTURE_STAR, 1, corner, 28.0f);
    }
    if (focused) {
        describe_paw(app, item, list);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    (void)look;
    const Menu *const menu = &app->menu;
    const int trophies = trophies_on_page(app);
    const TextStyle heading = {
        .size = 34.0f, .color = COLOR_HONEY, .outline = COLOR_INK, .align = ALIGN_CENTER};
    draw_backdrop(list, &SHELF);
    draw_textf(list, HEADING_CENTER, heading, "Trophies: %d of %d",
               cabinet_count_earned(&app->store), cabinet_count());
    for (int i = 0; i < trophies; i++) {
        draw_trophy(app, &menu->items[i], i == menu->focus, list);
    }
    for (int i = trophies; i < trophies + PAW_LOOK_COUNT; i++) {
        draw_paw(app, &menu->items[i], i == menu->focus, list);
    }
    if (menu->focus >= trophies + PAW_LOOK_COUNT) {
        draw_plaque("", "The trophy shelf", "",
                    "Each trophy teaches a trick, and enough of them earn a new paw.", list);
    }
    menu_draw(menu, list);
    page_draw_prompts(app, list);
}

const Screen TROPHIES_SCREEN = {.name = "trophies",
                                .state_size = sizeof(Haul *),
                                .open = count_hauls,
                                .close = free_hauls,
                                .list_items = list_items,
                                .back = app_go_back,
                                .draw = draw};
