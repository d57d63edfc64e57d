#include "app/screens/typed_line.h"

#include <stdio.h>
#include <string.h>

#include "formats/printable.h"

static const Point LETTER_BUTTON = {48, 52};
static const int LETTER_PITCH = 54;

static int letters_in(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += !text_continues_a_character(*text);
    }
    return count;
}

bool typed_line_add(App *app, TypedLine *line, const char *text)
{
    const int before = line->is_selected ? 0 : (int)line->caret;
    const char *const after = line->is_selected ? "" : line->text + line->caret;
    if ((before == 0 && text[0] == ' ') || !text_is_printable(text)) {
        return false;
    }
    char longer[TYPED_LINE_SIZE];
    const int size = snprintf(longer, sizeof longer, "%.*s%s%s", before, line->text, text, after);
    if ((size_t)size >= line->capacity ||
        (line->most_letters > 0 && letters_in(longer) > line->most_letters)) {
        app_sound(app, "ui_deny");
        return false;
    }
    if (!app->host.can_draw(app->host.context, text)) {
        app_sound(app, "ui_deny");
        banner_show(&app->banner, "The game cannot draw that letter. Try another.", false);
        return false;
    }
    text_copy(line->text, sizeof line->text, longer);
    line->caret = (size_t)before + strlen(text);
    line->is_selected = false;
    return true;
}

void typed_line_move_caret(TypedLine *line, int direction)
{
    const size_t end = direction < 0 ? 0 : strlen(line->text);
    line->caret = line->is_selected ? end : line->caret;
    line->is_selected = false;
    while (line->caret != end) {
        line->caret = direction < 0 ? line->caret - 1 : line->caret + 1;
        if (!text_continues_a_character(line->text[line->caret])) {
            return;
        }
    }
}

bool typed_line_rub_out(TypedLine *line)
{
    const size_t end = line->caret;
    line->caret = line->is_selected ? 0 : line->caret;
    typed_line_move_caret(line, -1);
    memmove(line->text + line->caret, line->text + end, strlen(line->text + end) + 1);
    return line->caret != end;
}

/* Only the first line of what was copied. */
static bool paste(App *app, TypedLine *line)
{
    TextBuffer copied = app_read_clipboard(app);
    bool is_added = false;
    if (copied.size > 0) {
        copied.bytes[strcspn(copied.bytes, "\r\n")] = '\0';
        is_added = copied.bytes[0] != '\0' && typed_line_add(app, line, copied.bytes);
    }
    text_free(&copied);
    return is_added;
}

bool typed_line_handle(App *app, TypedLine *line, DeviceEvent event)
{
    if (event.kind == DEVICE_KEY && event.down && host_shortcut(&app->host, event) == KEY_V) {
        app->menu.focus = 0;
        return paste(app, line);
    }
    if (event.kind == DEVICE_TEXT) {
        app->menu.focus = 0;
        return typed_line_add(app, line, event.text);
    }
    return event.kind == DEVICE_KEY && event.down && event.code == KEY_BACKSPACE &&
           typed_line_rub_out(line);
}

bool typed_line_takes_key(DeviceEvent event)
{
    return event.kind == DEVICE_KEY && event.down &&
           (event.code < KEY_ENTER || event.code == KEY_SPACE); /* letters and digits come first */
}

void typed_line_add_buttons(Menu *menu, Point corner, const char *letters, Choice pick)
{
    for (int i = 0; letters[i] != '\0'; i++) {
        const Box box = {corner.x + i % LETTERS_PER_ROW * LETTER_PITCH,
                         corner.y + i / LETTERS_PER_ROW * LETTER_ROW_HEIGHT, LETTER_BUTTON.x,
                         LETTER_BUTTON.y};
        menu_add(menu, box, (const char[]){letters[i], '\0'}, pick, letters[i]);
    }
}
