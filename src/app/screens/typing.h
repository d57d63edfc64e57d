/* Asks the player for a line of text, on a screen of its own, and hands it back. */
#ifndef APP_SCREENS_TYPING_H
#define APP_SCREENS_TYPING_H

#include "app/navigation.h"

/* Its words are copied, so they need not last. */
typedef struct {
    const char *title;
    const char *help; /* may be NULL */
    const char *text; /* to start from */
    size_t capacity;  /* the answer fits an array of this size, which is at most TYPED_LINE_SIZE */
    bool is_selected; /* typing replaces the text, as suits "Untitled" */
    bool is_number;   /* the screen offers only digits */

    /* Called once the screen that asked is in front again, unless the player cancels. The text is
     * printable UTF-8 with no spaces at its ends, and may be empty. */
    void (*answer)(App *app, int value, const char *text);
    int value;
} Question;

void typing_ask(App *app, Question question);

#endif
