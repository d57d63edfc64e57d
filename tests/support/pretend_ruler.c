#include "support/pretend_ruler.h"

static float share_of_size(char byte)
{
    if (text_continues_a_character(byte) || byte == '\n') {
        return 0.0f;
    }
    if (byte == 'W') {
        return 1.0f;
    }
    return byte == 'i' ? 0.25f : 0.5f;
}

static Point measure(void *context, TextStyle style, const char *text)
{
    (void)context;
    const float limit = style.width > 0.0f ? style.width : 1e6f;
    Vec2 size = {0.0f, style.size};
    float line = 0.0f;
    for (; *text != '\0'; text++) {
        const float width = style.size * share_of_size(*text);
        if (style.wraps && (*text == '\n' || line + width > limit)) {
            size.y += style.size;
            line = 0.0f;
        }
        line += width;
        size.x = max_float(size.x, min_float(line, limit));
    }
    return point_nearest(size);
}

const Ruler PRETEND_RULER = {.measure = measure};
