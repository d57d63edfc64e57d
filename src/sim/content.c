#include "sim/content.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

Text content_find(const char *path_format, ...)
{
    char path[128];
    va_list values;
    va_start(values, path_format);
    vsnprintf(path, sizeof path, path_format, values);
    va_end(values);
    for (int i = 0; i < CONTENT_FILE_COUNT; i++) {
        if (strcmp(CONTENT_FILES[i].path, path) == 0) {
            return CONTENT_FILES[i].text;
        }
    }
    return (Text){0};
}

static Text mask_file(const char *picture_name)
{
    return content_find("assets/masks/%s.txt", picture_name);
}

/* It needs at least one whole row. */
bool content_has_mask(const char *picture_name)
{
    const Text file = mask_file(picture_name);
    return file.bytes != NULL && strcspn(file.bytes, "\r\n") > 0 &&
           strchr(file.bytes, '\n') != NULL;
}

/* A mask file is rows of '#' for solid and '.' for clear. */
Mask *content_mask(const char *picture_name, int width, int height)
{
    assert(content_has_mask(picture_name) && "this picture has no file in assets/masks");
    const Text file = mask_file(picture_name);
    const int columns = (int)strcspn(file.bytes, "\r\n");
    const int line_size = (int)strcspn(file.bytes, "\n") + 1;
    const int rows = (int)file.size / line_size;

    uint8_t *const alpha = memory_new((size_t)width * (size_t)height, 1);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            /* The character under the middle of this pixel. */
            const int column = (2 * x + 1) * columns / (2 * width);
            const int row = (2 * y + 1) * rows / (2 * height);
            alpha[y * width + x] = file.bytes[row * line_size + column] == '#' ? UINT8_MAX : 0;
        }
    }
    Mask *const mask = memory_or_exit(mask_from_alpha(alpha, width, height));
    free(alpha);
    return mask;
}
