/* What a web page does in place of folders. It answers in its own time: a file or some text
 * arrives later as a DEVICE_DROP, and anything else as news. */
#ifndef HOST_BROWSER_H
#define HOST_BROWSER_H

#include "core/problem.h"

typedef struct {
    void (*download)(const char *name, Text contents);
    void (*pick_file)(void);
    void (*ask_for_clipboard)(void);

    /* Puts on the clipboard a link that opens the game with this pack. */
    void (*copy_link)(Text pack);

    /* Takes the oldest sentence that the player should be told. False if there is none. */
    bool (*take_news)(Problem *news, bool *is_trouble);
} Browser;

#endif
