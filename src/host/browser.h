/* What a web page does in place of folders. It answers in its own time, with a delivery or news. */
#ifndef HOST_BROWSER_H
#define HOST_BROWSER_H

#include "core/problem.h"

typedef enum {
    DELIVERY_FILE, /* dropped or picked */
    DELIVERY_TEXT, /* dropped or pasted */
    DELIVERY_LINK, /* what was in the address that the player opened */
} DeliveryKind;

typedef struct {
    DeliveryKind kind;
    TextBuffer source; /* what to call it: a file's name, or "the clipboard" */
    TextBuffer contents;
} Delivery;

typedef struct {
    void (*download)(const char *name, Text contents);
    void (*pick_file)(void);
    void (*ask_for_clipboard)(void);

    /* Puts on the clipboard a link that opens the game with this pack. */
    void (*copy_link)(Text pack);

    /* Each takes the oldest, and is false if there is none. The caller frees a delivery's texts. */
    bool (*take_delivery)(Delivery *delivery);
    bool (*take_news)(Problem *news, bool *is_trouble);
} Browser;

#endif
