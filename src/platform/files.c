#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool refuse(const char *path, int error, Problem *problem)
{
    return problem_set(problem, 0, "%s: %s", path, strerror(error));
}

bool file_read_stream(FILE *file, size_t max_size, TextBuffer *contents, Problem *problem)
{
    char block[16 * 1024];
    size_t size = 0;
    do {
        size = fread(block, 1, sizeof block, file);
        text_append(contents, (Text){block, size});
    } while (size == sizeof block && contents->size <= max_size);
    const int error = ferror(file) ? errno : 0;
    if (error == 0 && contents->size <= max_size) {
        return true;
    }
    text_free(contents);
    if (error != 0) {
        return problem_set(problem, 0, "%s", strerror(error));
    }
    return problem_set(problem, 0, "larger than the limit of %d KiB", (int)(max_size / 1024));
}

bool file_read(const char *path, size_t max_size, TextBuffer *contents, Problem *problem)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return refuse(path, errno, problem);
    }
    const bool read = file_read_stream(file, max_size, contents, problem);
    fclose(file);
    return read || problem_in_file(problem, path);
}

bool file_write(const char *path, Text contents, Problem *problem)
{
    FILE *const file = fopen(path, "wb");
    if (file == NULL) {
        return refuse(path, errno, problem);
    }
    const bool written = fwrite(contents.bytes, 1, contents.size, file) == contents.size;
    return (fclose(file) == 0 && written) || refuse(path, errno, problem);
}
