#include "platform/ruler.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/memory.h"
#include "platform/fonts.h"

enum {
    KEPT_ANSWERS = 128 /* more than any frame asks for */
};

typedef struct {
    Hash question;
    Point size;
} Answer;

typedef struct {
    Fonts fonts;
    bool tried_fonts, has_fonts;
    Answer answers[KEPT_ANSWERS];
    int oldest;
} FontRuler;

static bool can_measure(FontRuler *ruler, TextStyle style, const char *text)
{
    if (!ruler->tried_fonts) {
        Problem unused; /* the painter meets the same one, and reports it */
        ruler->has_fonts = fonts_open(&ruler->fonts, &unused);
        ruler->tried_fonts = true;
    }
    return ruler->has_fonts && fonts_have_arrived(&ruler->fonts, (int)style.font, text);
}

/* Leaves out the colours, so that text which fades is measured once. */
static Hash question_of(TextStyle style, const char *text)
{
    Hash hash = HASH_START;
    hash_vec2(&hash, (Vec2){style.size, style.width});
    hash_int(&hash, (int)style.font);
    hash_int(&hash, style.wraps);
    hash_int(&hash, style.outline != 0);
    hash_bytes(&hash, text, strlen(text));
    return hash;
}

static Point measure(void *context, TextStyle style, const char *text)
{
    FontRuler *const ruler = context;
    const Hash question = question_of(style, text);
    for (int i = 0; i < KEPT_ANSWERS; i++) {
        if (ruler->answers[i].question == question) {
            return ruler->answers[i].size;
        }
    }
    if (!can_measure(ruler, style, text)) {
        return (Point){0};
    }
    const Point size = fonts_measure(&ruler->fonts, text, style);
    ruler->answers[ruler->oldest] = (Answer){question, size};
    ruler->oldest = (ruler->oldest + 1) % KEPT_ANSWERS;
    return size;
}

Ruler ruler_create(void)
{
    return (Ruler){.context = memory_new(1, sizeof(FontRuler)), .measure = measure};
}

void ruler_free(Ruler ruler)
{
    FontRuler *const font_ruler = ruler.context;
    if (font_ruler->tried_fonts) {
        fonts_close(&font_ruler->fonts);
    }
    free(font_ruler);
}
