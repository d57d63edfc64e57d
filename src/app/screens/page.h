/* What the menus share: a large card over the dimmed backdrop, with a title and a way back. */
#ifndef APP_SCREENS_PAGE_H
#define APP_SCREENS_PAGE_H

#include "app/launch.h"

enum {
    PAGE_MARGIN = 36, /* from the side of a card to its buttons */
    PAGE_BUTTON_WIDTH = 160,
};

extern const Box PAGE;
extern const Picture TROPHIES_CARD;
extern const Picture LAB_CARD;

/* Leaves the list's view sliding in with the card. */
void page_draw(const App *app, const Look *look, Box card, const char *title, DrawList *list);

/* Has a bot play the subject of the screen in front, behind it. */
void page_show_subject(App *app);

/* Has a bot play the first game, if nothing is behind the menus yet. */
void page_show_any_game(App *app);

/* Only the dimmed game, for a screen with no card. */
void page_draw_backdrop(const App *app, const Look *look, DrawList *list);

/* Only the slide, for a screen that draws its own card. */
void page_slide_in(const App *app, const Look *look, DrawList *list);

/* Says which controls choose and go back, on the device in use. */
void page_draw_prompts(const App *app, DrawList *list);

/* A line of text across the middle of a card, this far below its top. */
void page_draw_line(DrawList *list, Box card, float down, float size, Color color,
                    const char *text);

/* "Page 2 of 3". Pages count from 0. Draws nothing if there is only one. */
void page_draw_number(DrawList *list, Vec2 position, Align align, int page, int count);

/* The row of buttons along the foot of a card. A place counts from the right, from 0. */
Box page_foot_button(Box card, int x, int width);
Box page_right_button(Box card, int place, int width);
Box page_back_button(Box card);
float page_foot_text_y(Box card);

void page_add_back(Menu *menu, Box card);

/* Buttons that go round `count` pages, if there is more than one. Add them last. */
void page_add_turning(Menu *menu, Box card, const App *app, int count);

/* A picture scaled to fit a square of this size. */
void page_draw_fitted(DrawList *list, const Picture *picture, int frame, Vec2 center, float size);

void page_draw_stars(DrawList *list, Vec2 center, float size, int earned);

#endif
