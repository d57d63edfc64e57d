/* The list of lessons. */
#include <stdio.h>

#include "app/catalog.h"
#include "app/screens/page.h"

static const Box CARD = {130, 60, 1020, 580};

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    for (int lecture = 1; lecture <= LESSON_COUNT; lecture++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%d. %s", lecture, LESSONS[lecture - 1]->title);
        menu_add(menu, (Box){CARD.x + 430, CARD.y + 36 + 74 * lecture, 554, 62}, label,
                 app_open_lesson, lecture);
    }
    page_add_back(menu, CARD);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "The Lab", list);
    page_draw_fitted(list, &LAB_CARD, 0, (Vec2){(float)CARD.x + 216.0f, 346.0f}, 360.0f);
    const TextStyle style = {
        .size = 20.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT, .width = 740.0f};
    draw_text(list, (Vec2){(float)box_right(CARD) - 40.0f, (float)box_bottom(CARD) - 56.0f}, style,
              "Each lecture's scene, as taught and improved, beside the code that runs it.");
    menu_draw(&app->menu, list);
}

const Screen LAB_SCREEN = {
    .name = "lab", .list_items = list_items, .back = app_go_back, .draw = draw};
