/* Who made what, on a card. */
#include "app/screens/card.h"
#include "app/screens/credits.h"
#include "app/screens/page.h"
#include "core/array.h"

static const Box CARD = {170, 60, 940, 580};
static const Box ROLL_BUTTON = {376, 560, 110, 50};
static const Vec2 BEAR = {350.0f, 340.0f};
static const Vec2 FIRST_CREDIT = {520.0f, 200.0f};
static const float CREDIT_PITCH = 88.0f;

const Credit CREDITS[] = {
    {"Code, art, sound, music and levels", "Made for this game, under the MIT licence"},
    {"The ideas", "Five lectures on collision: visit the Lab"},
    {"Libraries", "SDL2, SDL2_image, SDL2_mixer, SDL2_ttf and utf8proc"},
    {"Lettering", "Quicksand and DejaVu"},
};
const int CREDIT_COUNT = COUNT_OF(CREDITS);

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    page_add_back(menu, CARD);
    menu_add(menu, ROLL_BUTTON, "Roll", app_open_plain, SCREEN_ROLL);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Credits", list);
    page_draw_fitted(list, &PORTRAIT, MOOD_ASLEEP, BEAR, 280.0f);
    for (int i = 0; i < CREDIT_COUNT; i++) {
        const Vec2 at = {FIRST_CREDIT.x, FIRST_CREDIT.y + CREDIT_PITCH * (float)i};
        draw_text(list, at, (TextStyle){.size = 20.0f, .color = COLOR_ROSE}, CREDITS[i].what);
        draw_text(list, (Vec2){at.x, at.y + 32.0f},
                  (TextStyle){.size = 24.0f, .color = COLOR_CREAM, .width = 550.0f},
                  CREDITS[i].who);
    }
    draw_text(
        list, (Vec2){(float)box_right(CARD) - 40.0f, page_foot_text_y(CARD)},
        (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT, .width = 560.0f},
        "Version " BUMPER_VERSION ". Every bear is sewn up again by morning.");
    menu_draw(&app->menu, list);
}

const Screen CREDITS_SCREEN = {
    .name = "credits", .list_items = list_items, .back = app_go_back, .draw = draw};
