/* The buttons on a screen, and which of them has the focus.
 *
 * A screen only lists its buttons and where they are. Arrows move to the nearest one that way
 * and the mouse points at one, so every menu works with every device. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "sim/game.h"

enum {
    MAX_MENU_ITEMS = 64,
    LABEL_SIZE = 64,
    NO_ITEM = -1,
};

typedef struct App App;

typedef struct {
    Box box;
    char label[LABEL_SIZE];
    void (*choose)(App *app, int value);
    int value;
} MenuItem;

typedef struct {
    MenuItem items[MAX_MENU_ITEMS];
    int count;
    int focus;
} Menu;

MenuItem *menu_add(Menu *menu, Box box, const char *label, void (*choose)(App *app, int value));

/* NO_ITEM if there is none there. */
int menu_item_at(const Menu *menu, Point position);

/* The nearest item that way from the focus, or NO_ITEM. */
int menu_item_towards(const Menu *menu, Point direction);

void menu_draw(const Menu *menu, DrawList *list);

#endif
