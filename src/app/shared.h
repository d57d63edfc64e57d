/* The App: what every screen shares. Whatever only one screen needs is in that screen's state. */
#ifndef APP_SHARED_H
#define APP_SHARED_H

#include "app/awards.h"
#include "app/banner.h"
#include "app/countdown.h"
#include "app/long_press.h"
#include "app/play.h"
#include "app/prompts.h"
#include "app/screen.h"
#include "app/spill.h"
#include "app/stats.h"
#include "app/suspension.h"
#include "app/thumbs.h"
#include "app/workshop/desk.h"
#include "save/open_pack.h"
#include "save/store.h"

enum {
    MAX_OPEN_SCREENS = 12
};

/* Which level the open pack's screen comes back to. */
typedef struct {
    int level;       /* from 1; 0 leaves the focus alone */
    bool is_in_play; /* whichever was played last */
} PackFocus;

struct App {
    Host host;
    Store store;
    Output output;
    Devices devices;
    Tap tap;
    Thumbs thumbs[MAX_PLAYERS];
    Banner banner;
    Awards awards;
    Stats stats;
    Spill spill;
    LongPress long_press;
    Countdown countdown;

    const Screen *const *screens;  /* by ScreenId */
    Visit stack[MAX_OPEN_SCREENS]; /* the last is in front */
    int depth;
    Menu menu; /* of the screen in front */

    Play play;     /* the player's game, or the latest one */
    Play backdrop; /* the one behind the menus */
    Suspension suspension;

    PackShelf shelf;
    OpenPack pack; /* the one that the Workshop has open */
    PackFocus pack_focus;
    Desk desk;

    int attention_ticks; /* until a game that nobody touches counts as left alone */
    bool xray;
    bool wants_two_players; /* in the modes that leave it to them */
    bool unattended; /* nobody may be there to resume, so it never pauses or shuffles by itself */
    bool quit;
};

void app_sound(App *app, const char *name);
void app_toggle_fullscreen(App *app);
Prompter app_prompter(const App *app);

/* Whether the ready cards are up. */
bool app_awaits_players(const App *app);

/* Empty if it holds no text. The caller frees it. */
TextBuffer app_read_clipboard(const App *app);

/* Each puts the text on the clipboard, and tells the player what to do with it. */
void app_copy_message(App *app, const char *text);
void app_copy_path(App *app, const char *path);
void app_copy_for_safety(App *app, const char *text);

/* Shows a banner if the replay being watched has only just parted from its recording. */
void app_tell_of_divergence(App *app, bool had_diverged);

#endif
