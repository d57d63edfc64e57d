/* What the shelf's screens share: one large card, with a heading and a column of buttons.
 *
 * The buttons are beside the gallery and not below it, so they are never a long scroll away. */
#ifndef APP_WORKSHOP_SHELF_SHELF_PAGE_H
#define APP_WORKSHOP_SHELF_SHELF_PAGE_H

#include "app/screens/page.h"
#include "app/workshop/icons.h"

enum {
    SHELF_PAGE_ROWS = 9, /* of buttons; Back has the last */
};

extern const Box SHELF_PAGE_CARD;

Box shelf_page_row(int row);

/* A button with an icon. Pass the same table to both functions. */
typedef struct {
    const char *label;
    WorkshopIcon icon;
    Choice choose;
    int value;
} Action;

void shelf_page_add(Menu *menu, Box box, const Action *action);
void shelf_page_draw_actions(const Menu *menu, const Action *actions, int count, DrawList *list);

void shelf_page_add_back(Menu *menu);

/* Leaves the list's view sliding in with the card. */
void shelf_page_draw(const App *app, const Look *look, const Picture *emblem, DrawList *list);
void shelf_page_draw_heading(DrawList *list, const char *title, const char *subtitle, float width);

/* Words in the column, from this row down to Back. */
void shelf_page_draw_note(DrawList *list, int row, const char *text);

/* Adds a path to such words, on lines of its own that each fit the column. */
void shelf_page_append_path(const DrawList *list, const char *path, TextBuffer *note);

/* Adds where a file of the player's is, for them to find it by. */
void shelf_page_locate(const App *app, const char *name, TextBuffer *path);

#endif
