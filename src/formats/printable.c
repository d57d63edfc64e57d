#include "formats/printable.h"

#include <utf8proc.h>

bool text_is_printable(const char *string)
{
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)string;
    while (*at != '\0') {
        if (*at >= ' ' && *at <= '~') {
            at++; /* no need to ask, and a replay has millions */
            continue;
        }
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(at, -1, &character);
        if (size < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
        at += size;
    }
    return true;
}
