/* The buttons on a screen, and which of them has the focus.
 *
 * A screen only lists its buttons and where they are. Arrows and sticks move to the nearest one
 * that way and the mouse points at one, so every menu works with every device. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "host/device.h"
#include "sim/game.h"

enum {
    MAX_MENU_ITEMS = 64,
    LABEL_SIZE = 64,
    NO_ITEM = -1,
};

typedef struct App App;

typedef void (*Choice)(App *app, int value);

typedef struct {
    Box box;
    char label[LABEL_SIZE];
    Choice choose; /* NULL for an item that is locked */
    int value;
    bool drawn_by_screen;
    /* A setting shows its state between two arrows, and has this in place of `choose`. */
    void (*adjust)(App *app, int value, int direction);
    char state[LABEL_SIZE];
    /* An item with a pointer of its own sees each direction first; true if it uses it. */
    bool (*steer)(App *app, Point direction);
} MenuItem;

typedef struct {
    MenuItem items[MAX_MENU_ITEMS];
    int count;
    int focus;
    /* A stick or a D-pad that is held moves the focus again and again, as a key does. */
    Point held_direction;
    int held_ticks;
    Point sticks[MAX_PADS]; /* where each was last seen */
} Menu;

MenuItem *menu_add(Menu *menu, Box box, const char *label, Choice choose, int value);

/* NO_ITEM if there is none there. */
int menu_item_at(const Menu *menu, Point position);

/* The nearest item that way from the focus, or NO_ITEM. */
int menu_item_towards(const Menu *menu, Point direction);

/* Where a setting shows its state. A click on its left half lowers it. */
Box menu_state_box(const MenuItem *item);

/* One of the two beside a setting. `way` is -1 for left, and 1 for right. */
void menu_draw_arrow(Vec2 tip, int way, Color color, DrawList *list);

void menu_draw(const Menu *menu, DrawList *list);

#endif
