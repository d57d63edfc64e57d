/* What the keyboard, mouse, fingers, controllers and window report, with no SDL in it.
 *
 * `platform` makes these and `app` reads them, so a test can work the menus with no window. */
#ifndef HOST_DEVICE_H
#define HOST_DEVICE_H

#include "collide/box.h"

/* A key is its position on the keyboard, whatever is printed on it, numbered as USB does.
 * These are named as on a US keyboard; any other key is just its number. */
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_H = 11,
    KEY_I = 12,
    KEY_K = 14,
    KEY_L = 15,
    KEY_M = 16,
    KEY_N = 17,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_V = 25,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Y = 28,
    KEY_Z = 29,
    KEY_1 = 30,
    KEY_2 = 31,
    KEY_3 = 32,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_MINUS = 45,
    KEY_EQUALS = 46,
    KEY_COMMA = 54,
    KEY_PERIOD = 55,
    KEY_F3 = 60,
    KEY_F11 = 68,
    KEY_F12 = 69,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_ALT = 226,
    KEY_RIGHT_SHIFT = 229,
    KEY_RIGHT_ALT = 230,
    KEY_RIGHT_LOGO = 231, /* the last on an ordinary keyboard */
    KEY_COUNT = 512,
} Key;

typedef enum {
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_BUTTON_COUNT,
} MouseButton;

/* Named as on an Xbox controller. Other makes have the same buttons in the same places. */
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_STICK, /* pressed in */
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT,
    PAD_NO_BUTTON = PAD_BUTTON_COUNT,
} PadButton;

enum {
    MAX_PADS = 4,
    MAX_FINGERS = 10,
    TYPED_SIZE = 32,
};

typedef enum {
    DEVICE_KEY,
    DEVICE_TEXT,
    DEVICE_MOUSE_MOVE,
    DEVICE_MOUSE_BUTTON,
    DEVICE_MOUSE_WHEEL,
    DEVICE_PAD_BUTTON,
    DEVICE_PAD_STICK,
    DEVICE_PAD_ADDED, /* `code` is the same each time that one controller is plugged in */
    DEVICE_PAD_REMOVED,
    DEVICE_JOYSTICK_ADDED, /* for these three, `code` says which joystick: see joystick.h */
    DEVICE_JOYSTICK_REMOVED,
    DEVICE_JOYSTICK_PRESS, /* `text` says which control */
    DEVICE_DROP,           /* of a file or of some text, on the window */
    DEVICE_FOCUS_LOST,
    DEVICE_QUIT,
    DEVICE_FINGER_DOWN, /* `code` says which finger; `position` may be beside the canvas */
    DEVICE_FINGER_MOVE,
    DEVICE_FINGER_UP,
} DeviceEventKind;

typedef struct {
    DeviceEventKind kind;
    int code;        /* the Key, MouseButton or PadButton; for the wheel, 1 up or -1 down */
    Key key_pressed; /* its position, once `app` has made `code` what the key acts as */
    bool down;       /* pressed, and not released */
    bool repeat;     /* sent again because the key is still down */
    bool with_ctrl;  /* for a key; Cmd counts too. See host_shortcut */
    bool with_shift;
    bool by_finger;        /* for an event of the mouse's that `app` made from a touch */
    Point position;        /* of the mouse on the canvas, or of the left stick from -100 to 100 */
    int pad;               /* which controller, below MAX_PADS */
    char text[TYPED_SIZE]; /* what was typed, in UTF-8 */

    /* A drop has one of these two, which lasts until the next event. */
    const char *dropped_path; /* for the Host's `outside` */
    const char *dropped_text;
} DeviceEvent;

/* A key, or a button of the mouse or of a controller, has gone down or up. */
bool is_button_event(DeviceEvent event);

/* Whether that key, or that button of any controller, has gone down. */
bool is_press_of(DeviceEvent event, Key key, PadButton button);

/* Either Enter, or Space: the keys that choose in a menu. */
bool key_chooses(Key key);

#endif
