#include "support/check.h"

#include <math.h>
#include <stdio.h>

void check_near(const char *what, float actual, float expected, float tolerance)
{
    const bool near = fabsf(actual - expected) <= tolerance;
    if (!near) {
        fail_msg("%s: got %g, expected %g", what, (double)actual, (double)expected);
    }
}

void check_vec2_near(const char *what, Vec2 actual, Vec2 expected, float tolerance)
{
    check_near(what, actual.x, expected.x, tolerance);
    check_near(what, actual.y, expected.y, tolerance);
}

TextBuffer check_read_file(const char *path)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("%s is missing", path);
    }
    TextBuffer text = {0};
    char block[4096];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, file)) > 0;) {
        text_append(&text, (Text){block, size});
    }
    fclose(file);
    return text;
}
