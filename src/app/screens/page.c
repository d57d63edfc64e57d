#include "app/screens/page.h"

#include "app/backdrop.h"
#include "app/listing.h"
#include "core/ease.h"
#include "draw/panel.h"

const Box PAGE = {90, 36, 1100, 626};
const Picture TROPHIES_CARD = {"cards/trophies", 1, 1, 180, 180};
const Picture LAB_CARD = {"cards/lab", 1, 1, 180, 180};

static const Color DIM = 0x8480a8ffU;
static const float SLIDE_TICKS = 12.0f;

void page_show_subject(App *app)
{
    const Subject *const subject = app_subject(app);
    backdrop_show_bot(&app->backdrop, subject->game, listing_of(subject).modes);
}

void page_slide_in(const App *app, const Look *look, DrawList *list)
{
    const float arrival = ease_out(((float)app_front(app)->ticks + look->blend) / SLIDE_TICKS);
    list->view.offset.y = (float)round_to_int(lerp(48.0f, 0.0f, arrival));
}

void page_draw(const App *app, const Look *look, Box card, const char *title, DrawList *list)
{
    backdrop_draw(&app->backdrop, look, DIM, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    panel_card(list, card);
    const TextStyle style = {.size = 42.0f,
                             .color = COLOR_HONEY,
                             .outline = COLOR_INK,
                             .align = ALIGN_CENTER,
                             .width = (float)card.w - 80.0f};
    draw_text(list, (Vec2){box_center(card).x, (float)card.y + 54.0f}, style, title);
}

void page_draw_prompts(const App *app, DrawList *list)
{
    if (app->devices.in_use == USING_FINGERS) {
        return; /* they have only the buttons */
    }
    const TextStyle style = {.size = 18.0f, .color = COLOR_CREAM};
    const bool can_go_back = app_screen(app)->back != NULL;
    const int x = can_go_back ? 470 : 560;
    draw_box(list, (Box){x - 14, 678, can_go_back ? 362 : 176, 36}, 18.0f, COLOR_MIDNIGHT);
    panel_keycap(list, (Box){x, 683, 72, 26}, prompt_for_choosing(app_prompter(app)).text);
    draw_text(list, (Vec2){(float)x + 80.0f, 695.0f}, style, "Choose");
    if (can_go_back) {
        panel_keycap(list, (Box){x + 180, 683, 100, 26},
                     prompt_for_going_back(app_prompter(app)).text);
        draw_text(list, (Vec2){(float)x + 288.0f, 695.0f}, style, "Back");
    }
}

void page_add_back(Menu *menu, Box card)
{
    menu_add(menu, (Box){card.x + 36, box_bottom(card) - 80, 160, 50}, "Back", app_go_back, 0);
}

static void turn_to(App *app, int page)
{
    /* The two buttons come last, so they keep the focus whatever else the page holds. */
    const int from_end = app->menu.count - app->menu.focus;
    app_turn_to_page(app, page);
    app->menu.focus = app->menu.count - from_end;
}

void page_add_turning(Menu *menu, Box card, const App *app, int count)
{
    if (count > 1) {
        const int y = box_bottom(card) - 80;
        menu_add(menu, (Box){box_right(card) - 372, y, 160, 50}, "Previous", turn_to,
                 (app_front(app)->page + count - 1) % count);
        menu_add(menu, (Box){box_right(card) - 196, y, 160, 50}, "Next", turn_to,
                 (app_front(app)->page + 1) % count);
    }
}

void page_draw_fitted(DrawList *list, const Picture *picture, int frame, Vec2 center, float size)
{
    const Vec2 own = {(float)picture->width, (float)picture->height};
    const float scale = min_float(size / max_float(own.x, own.y), 2.5f);
    draw_image(list, (Image){picture, frame, center, .size = vec2_scale(own, scale)});
}

void page_draw_stars(DrawList *list, Vec2 center, float size, int earned)
{
    for (int star = 0; star < MAX_STARS; star++) {
        const Vec2 at = {center.x + 0.95f * size * (float)(star - 1), center.y};
        draw_image(list, (Image){&PICTURE_STAR, star < earned, at, .size = {size, size}});
    }
}
