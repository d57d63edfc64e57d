/* Gathers what the devices report between two ticks into one Input.
 *
 * A press and its release can both fall between two ticks, so presses are latched. */
#ifndef APP_DEVICES_H
#define APP_DEVICES_H

#include "save/bindings.h"

typedef struct {
    bool down;
    bool tapped; /* went down since the last tick */
} Switch;

typedef struct {
    bool connected;
    Switch buttons[PAD_BUTTON_COUNT];
    Point stick;
    int identity;
    int seat; /* the player whose it is, when there are two */
} Pad;

/* What is remembered of a seat whose controller has dropped out. */
typedef struct {
    bool is_empty;
    int identity, pad;
} Vacancy;

typedef enum {
    USING_MOUSE,
    USING_KEYS,
    USING_PAD,
    USING_FINGERS
} DeviceInUse;

/* Starts as {0}. */
typedef struct {
    Switch keys[KEY_COUNT];
    Switch mouse_buttons[MOUSE_BUTTON_COUNT];
    int wheel;
    Point pointer;
    Point clicked_at;
    bool pointing; /* the mouse has moved since anyone last steered */
    Pad pads[MAX_PADS];
    Vacancy vacancies[MAX_PLAYERS];
    DeviceInUse in_use; /* what was touched last, which the prompts speak of */
    int pad_in_use;
    bool alt_down;
} Devices;

/* Keeps track of where the mouse is and which device is in use, on any screen. */
void devices_notice(Devices *devices, DeviceEvent event);

/* Passes a press or a release on to the game. */
void devices_press(Devices *devices, DeviceEvent event);

/* So that a press made on one screen does not act on the next. What is held stays held. */
void devices_forget_taps(Devices *devices);

/* Between games. A single controller is the second player's; more are dealt out in turn. Until the
 * next deal each keeps its seat, and one that is plugged in goes where it is most needed. */
void devices_deal_seats(Devices *devices);
bool devices_have_empty_seat(const Devices *devices);

/* One player has every device. Of two, the first has the mouse and the first keys, and the second
 * has the other keys. Each has the controllers in their seat. */
Input devices_take_input(Devices *devices, const Bindings *bindings, bool two_players);

#endif
