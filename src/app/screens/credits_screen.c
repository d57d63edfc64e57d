#include "app/screens/card.h"
#include "app/screens/page.h"
#include "core/array.h"

static const Box CARD = {170, 60, 940, 580};

static const char *const CREDITS[][2] = {
    {"Code, art, sound, music and levels", "Made for this game, under the MIT licence"},
    {"The ideas", "Five lectures on collision: visit the Lab"},
    {"Libraries", "SDL2, SDL2_image, SDL2_mixer, SDL2_ttf and utf8proc"},
    {"Lettering", "Quicksand and DejaVu"},
};

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    page_add_back(menu, CARD);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Credits", list);
    page_draw_fitted(list, &PORTRAIT, MOOD_ASLEEP, (Vec2){(float)CARD.x + 180.0f, 340.0f}, 280.0f);
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        const Vec2 at = {(float)CARD.x + 350.0f, (float)(CARD.y + 140 + 88 * i)};
        draw_text(list, at, (TextStyle){.size = 20.0f, .color = COLOR_ROSE}, CREDITS[i][0]);
        draw_text(list, (Vec2){at.x, at.y + 32.0f},
                  (TextStyle){.size = 24.0f, .color = COLOR_CREAM, .width = 550.0f}, CREDITS[i][1]);
    }
    draw_text(list, (Vec2){(float)box_right(CARD) - 40.0f, (float)box_bottom(CARD) - 56.0f},
              (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT},
              "Version " BUMPER_VERSION ". Every bear is sewn up again by morning.");
    menu_draw(&app->menu, list);
}

const Screen CREDITS_SCREEN = {
    .name = "credits", .list_items = list_items, .back = app_go_back, .draw = draw};
