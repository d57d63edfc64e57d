/* The list of lessons. */
#include <stdio.h>

#include "app/catalog.h"
#include "app/screens/page.h"

static const Box CARD = {130, 60, 1020, 580};
static const Box FIRST_LESSON = {560, 170, 554, 62};
static const int LESSON_PITCH = 74;
static const Vec2 PICTURE = {346.0f, 346.0f};

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    for (int lecture = 1; lecture <= LESSON_COUNT; lecture++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%d. %s", lecture, LESSONS[lecture - 1]->title);
        Box box = FIRST_LESSON;
        box.y += LESSON_PITCH * (lecture - 1);
        menu_add(menu, box, label, app_open_lesson, lecture);
    }
    page_add_back(menu, CARD);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "The Lab", list);
    page_draw_fitted(list, &LAB_CARD, 0, PICTURE, 360.0f);
    const TextStyle style = {
        .size = 20.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT, .width = 740.0f};
    draw_text(list, (Vec2){(float)box_right(CARD) - 40.0f, page_foot_text_y(CARD)}, style,
              "Each lecture's scene, as taught and improved, beside the code that runs it.");
    menu_draw(&app->menu, list);
}

const Screen LAB_SCREEN = {
    .name = "lab", .list_items = list_items, .back = app_go_back, .draw = draw};
