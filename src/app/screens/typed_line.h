/* One line of text as it is typed, or picked letter by letter from buttons on the screen.
 *
 * It only ever holds whole, printable characters that the game can draw. */
#ifndef APP_SCREENS_TYPED_LINE_H
#define APP_SCREENS_TYPED_LINE_H

#include "app/navigation.h"

enum {
    TYPED_LINE_SIZE = 256,
    LETTERS_PER_ROW = 13,
    LETTER_ROW_HEIGHT = 60,
};

typedef struct {
    char text[TYPED_LINE_SIZE];
    size_t capacity;  /* in bytes, with the zero at the end */
    int most_letters; /* 0 for as many as fit */
    size_t caret;
    bool is_selected; /* the next letter replaces it all */
} TypedLine;

/* Both return whether the line changed. */
bool typed_line_add(App *app, TypedLine *line, const char *text);
bool typed_line_rub_out(TypedLine *line);

/* One character to the left, or to the right. Selected text is left at that end. */
void typed_line_move_caret(TypedLine *line, int direction);

/* Acts on typing, pasting and Backspace, and returns whether the line changed. Typing gives the
 * focus to the menu's first item, so that Enter chooses that. */
bool typed_line_handle(App *app, TypedLine *line, DeviceEvent event);

/* Keys that work other menus are letters here. */
bool typed_line_takes_key(DeviceEvent event);

/* A button for each of these ASCII letters, which is handed to `pick`. */
void typed_line_add_buttons(Menu *menu, Point corner, const char *letters, Choice pick);

#endif
