/* The credits, rolling up the screen, with the cast of an ending if they follow one. */
#include <stdio.h>

#include "app/results.h"
#include "app/screens/card.h"
#include "app/screens/credits.h"
#include "app/screens/page.h"

static const Box DONE_BUTTON = {1090, 640, 160, 50};
static const Box ROLL_BAND = {310, 0, 660, CANVAS_HEIGHT};
static const float LEFT_ROLE_X = 410.0f;
static const float RIGHT_ROLE_X = 870.0f;
static const float ROLL_PIXELS_PER_TICK = 1.1f;

/* The room that each part of the roll takes. */
enum {
    ROLL_START_Y = 420,
    TITLE_HEIGHT = 150,
    ROLE_HEIGHT = 124,
    CREDIT_HEIGHT = 116,
    FAREWELL_GAP = 420,
};

static const Ending *ending_of(const App *app)
{
    const Mode *const mode = app_subject(app)->setup.mode;
    return mode != NULL ? mode->ending : NULL;
}

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, DONE_BUTTON, "Done", app_go_back, 0);
}

static void draw_centered(float y, float size, Color color, const char *text, DrawList *list)
{
    draw_text(list, (Vec2){CANVAS_WIDTH / 2.0f, y},
              (TextStyle){.size = size, .color = color, .align = ALIGN_CENTER, .width = 610.0f},
              text);
}

/* The picture is on the left and the right by turns. */
static void draw_role(const Role *role, bool is_on_left, float y, DrawList *list)
{
    page_draw_fitted(list, role->picture, 0, (Vec2){is_on_left ? LEFT_ROLE_X : RIGHT_ROLE_X, y},
                     116.0f);
    draw_centered(y, 28.0f, COLOR_CREAM, role->name, list);
}

static void draw_farewell(const App *app, float y, DrawList *list)
{
    const Subject *const subject = app_subject(app);
    page_draw_fitted(list, &PORTRAIT, MOOD_ASLEEP, (Vec2){CANVAS_WIDTH / 2.0f, y - 140.0f}, 220.0f);
    draw_centered(y + 20.0f, 44.0f, COLOR_HONEY, "Thank you for playing", list);
    if (ending_of(app) != NULL) {
        char stars[LABEL_SIZE];
        snprintf(stars, sizeof stars, "You have %d of %d stars",
                 results_total_stars(&app->store.progress, subject->game, subject->setup.mode),
                 MAX_STARS * subject->setup.mode->level_count);
        draw_centered(y + 80.0f, 26.0f, COLOR_CREAM, stars, list);
    }
}

/* It stops with the farewell in the middle. */
static void draw(const App *app, const Look *look, DrawList *list)
{
    const Ending *const ending = ending_of(app);
    const int cast_count = ending != NULL ? ending->cast_count : 0;
    const int length =
        TITLE_HEIGHT + cast_count * ROLE_HEIGHT + CREDIT_COUNT * CREDIT_HEIGHT + FAREWELL_GAP;
    const float rolled = ((float)app_front(app)->ticks + look->blend) * ROLL_PIXELS_PER_TICK;
    float y = ROLL_START_Y - min_float(rolled, (float)length);
    if (ending != NULL) {
        draw_backdrop(list, ending->credits_backdrop);
    } else {
        page_draw_backdrop(app, look, list);
    }
    draw_box(list, ROLL_BAND, 0.0f, color_faded(COLOR_MIDNIGHT, 0.86f));
    draw_centered(y, 60.0f, COLOR_HONEY, "Bumper Bears", list);
    y += TITLE_HEIGHT;
    for (int i = 0; i < cast_count; i++) {
        draw_role(&ending->cast[i], i % 2 == 0, y, list);
        y += ROLE_HEIGHT;
    }
    for (int i = 0; i < CREDIT_COUNT; i++) {
        draw_centered(y, 20.0f, COLOR_ROSE, CREDITS[i].what, list);
        draw_centered(y + 34.0f, 26.0f, COLOR_CREAM, CREDITS[i].who, list);
        y += CREDIT_HEIGHT;
    }
    draw_farewell(app, y + FAREWELL_GAP, list);
    menu_draw(&app->menu, list);
}

const Screen ROLL_SCREEN = {
    .name = "roll", .list_items = list_items, .back = app_go_back, .draw = draw};
