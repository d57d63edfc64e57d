/* What a screen is: a few functions, and some state of its own.
 *
 * Screens lead to each other by id, so none needs another's file. To add one, give it an id here,
 * a file in `screens`, and a row in the table in screens/screens.c. The Workshop's are in
 * `workshop`. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/menu.h"
#include "app/near_miss.h"
#include "app/taps.h"

typedef enum {
    SCREEN_BACKUP,
    SCREEN_CALENDAR, /* needs a game and a daily mode */
    SCREEN_CHECK,    /* needs a game, whose draft is playable */
    SCREEN_CONTINUE, /* needs a game and a setup */
    SCREEN_CONTROLLERS,
    SCREEN_CREDITS,
    SCREEN_DELETE, /* needs the number of a level in the open pack, or NO_ITEM for all of it */
    SCREEN_DIAL,   /* needs a game and a setup */
    SCREEN_EDITOR, /* needs a game, and the number, from 0, of a level in the open pack */
    SCREEN_FORM,   /* needs a game, and the number of a thing in its draft, or WHOLE_LEVEL */
    SCREEN_GAME,   /* needs a game, and perhaps a mode that goes by its own name */
    SCREEN_HELP,   /* needs a game, and perhaps a mode */
    SCREEN_KEYS,
    SCREEN_KEY_PRESS, /* needs the number of a binding */
    SCREEN_LAB,
    SCREEN_LEVEL, /* needs a game, and the number, from 0, of a level in the open pack */
    SCREEN_MAP,   /* needs a game and a mode */
    SCREEN_NAME,
    SCREEN_OPTIONS,
    SCREEN_PACK, /* shows the open pack */
    SCREEN_PAUSE,
    SCREEN_PICKER, /* needs the game of the open pack */
    SCREEN_PLAY,
    SCREEN_RESULTS,
    SCREEN_ROLL,   /* may have a game and a mode, whose cast it then shows */
    SCREEN_SCORES, /* needs a game */
    SCREEN_SHARE,  /* of the open pack */
    SCREEN_SHELF,  /* may have a game */
    SCREEN_TALE,   /* needs a game, a mode and a chapter; the one past the last is the ending */
    SCREEN_TITLE,
    SCREEN_TROPHIES,
    SCREEN_TYPING,  /* opened by typing_ask */
    SCREEN_UNSAVED, /* of the open pack; its number is 1 on the way to quitting */
    SCREEN_COUNT,
} ScreenId;

/* What a screen is opened to show. Fill in only what it needs. */
typedef struct {
    const Game *game;
    Setup setup; /* the choices made so far; anything that it points to must outlast the screen */
    int number;
} Subject;

/* Any of the functions but `draw` may be NULL. */
typedef struct {
    const char *name;
    bool is_over_game; /* it shows the player's game, and not the one that runs behind the menus */
    bool hides_backdrop; /* so the game behind the menus can rest */
    bool wants_text;
    size_t state_size;          /* the state starts as zeros */
    void (*open)(App *app);     /* once */
    void (*close)(void *state); /* frees whatever the state points to */
    void (*enter)(App *app);    /* each time that it comes to the front */
    void (*list_items)(const App *app, Menu *menu);
    bool (*handle)(App *app, DeviceEvent event); /* sees each event before the menu; true if used */
    bool (*steer)(App *app, Point direction);    /* may move the focus itself; true if it did */
    /* What a finger that lands there is for, if not a tap. It may offer boxes of its own. */
    FingerUse (*finger_use)(const App *app, NearMiss *miss);
    Choice back;
    void (*tick)(App *app);
    bool (*work)(App *app); /* a small slice of a long job; false if there is none left */
    void (*draw)(const App *app, const Look *look, DrawList *list);
} Screen;

/* A screen that is open. */
typedef struct {
    const Screen *screen;
    Subject subject;
    void *state;
    int page;  /* of a screen that has several */
    int focus; /* of its menu, kept while another screen covers it */
    int ticks; /* since it came to the front */
} Visit;

#endif
