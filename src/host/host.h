/* What `app` needs to ask the machine and have answered at once.
 *
 * `platform` supplies the real functions, and tests supply pretend ones. */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include <stddef.h>
#include <stdint.h>

#include "core/date.h"
#include "host/browser.h"
#include "host/device.h"
#include "host/disk.h"
#include "host/joystick.h"
#include "host/task.h"

/* What the key at this position is called on a US keyboard, or "". Two may share a name. */
typedef const char *(*PositionNamer)(Key key);

typedef struct {
    void *context; /* handed to each function that takes one */

    /* What is printed on the key at this position, in the player's layout. */
    void (*key_name)(void *context, Key key, char *name, size_t capacity);

    /* The US key that means what the key at this position means in the player's layout. KEY_NONE
     * if there is none. */
    Key (*key_meaning)(void *context, Key position);

    PositionNamer position_name;

    /* Whether one of the fonts has every letter of this text. */
    bool (*can_draw)(void *context, const char *text);

    /* What is printed on this button of this controller. */
    const char *(*pad_button_name)(void *context, int pad, PadButton button);

    /* What is plugged in at this place, below MAX_JOYSTICKS. */
    Joystick (*joystick)(void *context, int joystick);

    /* Makes a controller of every joystick of that model, until the game ends. */
    void (*map_joystick)(void *context, const Mapping *mapping);

    Date (*today)(void *context);
    uint32_t (*fresh_seed)(void *context);

    /* `text` starts empty, stays so if the clipboard has none, and is the caller's to free. */
    void (*get_clipboard)(void *context, TextBuffer *text);
    bool (*set_clipboard)(void *context, const char *text);

    bool never_quits; /* as a web page, which would be left blank */

    Disk disk;
    TaskStarter start_task; /* if it is NULL, the store saves within the frame */

    /* The rest of the machine, for a file that the player names and for other games' levels. Names
     * are paths, and "~/" is the home folder. It only reads, lists and writes, with no lock. */
    Disk outside;

    const Browser *browser; /* NULL anywhere else */
} Host;

/* The letter of a press such as Ctrl+Z, wherever the player's layout has it. Else KEY_NONE. */
Key host_shortcut(const Host *host, DeviceEvent event);

#endif
