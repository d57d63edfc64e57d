/* What the menus share: a large card over the dimmed backdrop, with a title and a way back. */
#ifndef APP_SCREENS_PAGE_H
#define APP_SCREENS_PAGE_H

#include "app/launch.h"

extern const Box PAGE;
extern const Picture TROPHIES_CARD;
extern const Picture LAB_CARD;

/* Leaves the list's view sliding in with the card. */
void page_draw(const App *app, const Look *look, Box card, const char *title, DrawList *list);

/* Has a bot play the subject of the screen in front, behind it. */
void page_show_subject(App *app);

/* Only the slide, for a screen that draws its own card. */
void page_slide_in(const App *app, const Look *look, DrawList *list);

/* Says which controls choose and go back, on the device in use. */
void page_draw_prompts(const App *app, DrawList *list);

void page_add_back(Menu *menu, Box card);

/* Buttons that go round `count` pages, if there is more than one. Add them last. */
void page_add_turning(Menu *menu, Box card, const App *app, int count);

/* A picture scaled to fit a square of this size. */
void page_draw_fitted(DrawList *list, const Picture *picture, int frame, Vec2 center, float size);

void page_draw_stars(DrawList *list, Vec2 center, float size, int earned);

#endif
