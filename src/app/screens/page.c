#include "app/screens/page.h"

#include "app/backdrop.h"
#include "app/catalog.h"
#include "app/listing.h"
#include "core/ease.h"
#include "draw/panel.h"

const Box PAGE = {90, 36, 1100, 626};
const Picture TROPHIES_CARD = {"cards/trophies", 1, 1, 180, 180};
const Picture LAB_CARD = {"cards/lab", 1, 1, 180, 180};

static const Color DIM = 0x8480a8ffU;
static const float SLIDE_TICKS = 12.0f;
static const float SLIDE_PIXELS = 48.0f;
static const float TITLE_DOWN = 54.0f;
static const float TEXT_MARGIN = 40.0f;
static const float MOST_ENLARGEMENT = 2.5f; /* beyond which a picture blurs */
static const float STAR_PITCH = 0.95f;      /* of a star's size */

enum {
    FOOT_RISE = 80, /* from the bottom of a card to the top of its last buttons */
    BUTTON_HEIGHT = 50,
    BUTTON_GAP = 16,
};

/* The strip of prompts, under the card. */
static const Box ONE_PROMPT = {546, 678, 176, 36};
static const Box TWO_PROMPTS = {456, 678, 362, 36};
static const Box CHOOSING_KEYCAP = {14, 5, 72, 26}; /* these two, within the strip */
static const Box BACK_KEYCAP = {194, 5, 100, 26};

void page_show_subject(App *app)
{
    const Subject *const subject = app_subject(app);
    backdrop_show_bot(&app->backdrop, subject->game, listing_of(subject).modes);
}

void page_show_any_game(App *app)
{
    if (app->backdrop.run.game == NULL) {
        backdrop_show_bot(&app->backdrop, GAMES[0], GAMES[0]->modes);
    }
}

void page_draw_backdrop(const App *app, const Look *look, DrawList *list)
{
    backdrop_draw(&app->backdrop, look, DIM, list);
}

void page_slide_in(const App *app, const Look *look, DrawList *list)
{
    const float arrival = ease_out(((float)app_front(app)->ticks + look->blend) / SLIDE_TICKS);
    list->view.offset.y = (float)round_to_int(lerp(SLIDE_PIXELS, 0.0f, arrival));
}

void page_draw(const App *app, const Look *look, Box card, const char *title, DrawList *list)
{
    page_draw_backdrop(app, look, list);
    page_draw_prompts(app, list);
    page_slide_in(app, look, list);
    panel_card(list, card);
    const TextStyle style = {.size = 42.0f,
                             .color = COLOR_HONEY,
                             .outline = COLOR_INK,
                             .align = ALIGN_CENTER,
                             .width = (float)card.w - 2.0f * TEXT_MARGIN};
    draw_text(list, (Vec2){box_center(card).x, (float)card.y + TITLE_DOWN}, style, title);
}

static void draw_prompt(Box strip, Box keycap, Prompt key, const char *verb, DrawList *list)
{
    keycap.x += strip.x;
    keycap.y += strip.y;
    panel_keycap(list, keycap, key.text);
    draw_text(list, (Vec2){(float)box_right(keycap) + 8.0f, box_center(keycap).y - 1.0f},
              (TextStyle){.size = 18.0f, .color = COLOR_CREAM}, verb);
}

void page_draw_prompts(const App *app, DrawList *list)
{
    if (app->devices.in_use == USING_FINGERS) {
        return; /* they have only the buttons */
    }
    const bool can_go_back = app_screen(app)->back != NULL;
    const Box strip = can_go_back ? TWO_PROMPTS : ONE_PROMPT;
    draw_box(list, strip, 18.0f, COLOR_MIDNIGHT);
    draw_prompt(strip, CHOOSING_KEYCAP, prompt_for_choosing(app_prompter(app)), "Choose", list);
    if (can_go_back) {
        draw_prompt(strip, BACK_KEYCAP, prompt_for_going_back(app_prompter(app)), "Back", list);
    }
}

void page_draw_line(DrawList *list, Box card, float down, float size, Color color, const char *text)
{
    const TextStyle style = {.size = size,
                             .color = color,
                             .align = ALIGN_CENTER,
                             .width = (float)card.w - 2.0f * TEXT_MARGIN};
    draw_text(list, (Vec2){box_center(card).x, (float)card.y + down}, style, text);
}

void page_draw_number(DrawList *list, Vec2 position, Align align, int page, int count)
{
    if (count > 1) {
        draw_textf(list, position, (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = align},
                   "Page %d of %d", page + 1, count);
    }
}

Box page_foot_button(Box card, int x, int width)
{
    return (Box){x, box_bottom(card) - FOOT_RISE, width, BUTTON_HEIGHT};
}

Box page_right_button(Box card, int place, int width)
{
    const int right = box_right(card) - PAGE_MARGIN - place * (width + BUTTON_GAP);
    return page_foot_button(card, right - width, width);
}

Box page_back_button(Box card)
{
    return page_foot_button(card, card.x + PAGE_MARGIN, PAGE_BUTTON_WIDTH);
}

float page_foot_text_y(Box card)
{
    return box_center(page_back_button(card)).y - 1.0f;
}

void page_add_back(Menu *menu, Box card)
{
    menu_add(menu, page_back_button(card), "Back", app_go_back, 0);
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
        menu_add(menu, page_right_button(card, 1, PAGE_BUTTON_WIDTH), "Previous", turn_to,
                 (app_front(app)->page + count - 1) % count);
        menu_add(menu, page_right_button(card, 0, PAGE_BUTTON_WIDTH), "Next", turn_to,
                 (app_front(app)->page + 1) % count);
    }
}

void page_draw_fitted(DrawList *list, const Picture *picture, int frame, Vec2 center, float size)
{
    const Vec2 own = {(float)picture->width, (float)picture->height};
    const float scale = min_float(size / max_float(own.x, own.y), MOST_ENLARGEMENT);
    draw_image(list, (Image){picture, frame, center, .size = vec2_scale(own, scale)});
}

void page_draw_stars(DrawList *list, Vec2 center, float size, int earned)
{
    for (int star = 0; star < MAX_STARS; star++) {
        const Vec2 at = {center.x + STAR_PITCH * size * (float)(star - 1), center.y};
        draw_image(list, (Image){&PICTURE_STAR, star < earned, at, .size = {size, size}});
    }
}
