#include "sim/look.h"

#include <string.h>

#include "core/array.h"
#include "draw/panel.h"

static Text wording_for(const Look *look, const char *hint)
{
    static const char divider[] = "{by touch}";
    const char *const found = strstr(hint, divider);
    if (found == NULL) {
        return text_of(hint);
    }
    return look->by_touch ? text_of(found + strlen(divider)) : (Text){hint, (size_t)(found - hint)};
}

void look_fill_prompts(char *text, size_t capacity, const Look *look, const char *hint)
{
    const char *const prompts[][2] = {
        {"{action}", look->button_names[BUTTON_ACTION]},
        {"{second}", look->button_names[BUTTON_SECOND]},
        {"{more}", look->button_names[BUTTON_MORE]},
        {"{less}", look->button_names[BUTTON_LESS]},
        {"{move}", look->move_name},
    };
    const Text wording = wording_for(look, hint);
    hint = wording.bytes;
    size_t size = 0;
    while (hint < wording.bytes + wording.size && size + 1 < capacity) {
        text[size] = *hint;
        size_t read = 1;
        size_t written = 1;
        for (int i = 0; i < COUNT_OF(prompts); i++) {
            if (strncmp(hint, prompts[i][0], strlen(prompts[i][0])) == 0) {
                text_copy(text + size, capacity - size, prompts[i][1]);
                read = strlen(prompts[i][0]);
                written = strlen(text + size);
            }
        }
        hint += read;
        size += written;
    }
    text[size] = '\0';
}

const Picture *look_paw(const Look *look)
{
    return look->paw != NULL ? look->paw : &PICTURE_PAW;
}

bool look_wants_advice(const Look *look)
{
    return !look->stopped && !look->watching;
}

void look_draw_hint(DrawList *list, const Look *look, const char *hint)
{
    char text[320];
    look_fill_prompts(text, sizeof text, look, hint);
    if (text[0] != '\0' && look_wants_advice(look)) {
        panel_advice(list, CANVAS_HEIGHT - (look->xray ? 72.0f : 24.0f), text);
    }
}
