#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "platform/system.h"

enum {
    MAX_TEMPORARY_FILES = 1000
};

bool file_check(const char *path, int error, Problem *problem)
{
    return error == 0 || problem_set(problem, 0, "%s: %s", path, strerror(error));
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

static bool open_to_read(const char *path, FILE **file, Problem *problem)
{
    const int error = system_open(path, "rb", file);
    if (error == ENXIO) {
        return problem_set(problem, 0, "%s: nothing is writing to it", path);
    }
    return file_check(path, error, problem);
}

bool file_read(const char *path, size_t max_size, TextBuffer *contents, Problem *problem)
{
    FILE *file = NULL;
    if (!open_to_read(path, &file, problem)) {
        return false;
    }
    const bool read = file_read_stream(file, max_size, contents, problem);
    fclose(file);
    return read || problem_in_file(problem, path);
}

bool file_read_start(const char *path, TextBuffer *start, Problem *problem)
{
    FILE *file = NULL;
    if (!open_to_read(path, &file, problem)) {
        return false;
    }
    char block[FILE_START_SIZE];
    const size_t size = fread(block, 1, sizeof block, file);
    const int error = ferror(file) ? errno : 0;
    fclose(file);
    text_append(start, (Text){block, size});
    return file_check(path, error, problem);
}

/* Where a path leads, once its symbolic links are followed. */
typedef struct {
    TextBuffer path;
    TextBuffer folder; /* ends in a slash */
    const char *name;  /* the end of `path` */
} Place;

/* Free the place even if this fails. */
static int find_place(const char *path, Place *place)
{
    *place = (Place){0};
    text_printf(&place->path, "%s%s", path[0] == '/' ? "" : "./", path);
    const int error = system_follow_links(&place->path);
    place->name = strrchr(place->path.bytes, '/') + 1;
    text_append(&place->folder,
                (Text){place->path.bytes, (size_t)(place->name - place->path.bytes)});
    return error == 0 && place->name[0] == '\0' ? ENOENT : error;
}

static void free_place(Place *place)
{
    text_free(&place->path);
    text_free(&place->folder);
}

static bool is_one_existing_file(const char *a, const char *b)
{
    FileFacts first;
    FileFacts second;
    return system_look_at(a, &first) == 0 && system_look_at(b, &second) == 0 &&
           first.kind != FILE_MISSING && first.device == second.device &&
           first.number == second.number;
}

bool file_is_same(const char *a, const char *b)
{
    Place first = {0};
    Place second = {0};
    const bool is_one_place = find_place(a, &first) == 0 && find_place(b, &second) == 0 &&
                              strcmp(first.name, second.name) == 0 &&
                              is_one_existing_file(first.folder.bytes, second.folder.bytes);
    free_place(&first);
    free_place(&second);
    return is_one_place || is_one_existing_file(a, b);
}

/* Writes a file beside the place, under a name that no other has. A failure leaves none. */
static int write_temporary(const Place *place, Text contents, TextBuffer *temporary)
{
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MAX_TEMPORARY_FILES; number++) {
        text_free(temporary);
        text_printf(temporary, "%s.bumper-bears-%d.tmp", place->folder.bytes, number);
        error = system_write_synced(temporary->bytes, contents);
    }
    if (error != 0 && error != EEXIST) {
        remove(temporary->bytes);
    }
    return error;
}

bool file_can_write(const char *path, Problem *problem)
{
    Place place;
    TextBuffer temporary = {0};
    int error = find_place(path, &place);
    if (error == 0) {
        error = write_temporary(&place, text_of("\n"), &temporary);
    }
    if (error == 0) {
        remove(temporary.bytes);
    }
    text_free(&temporary);
    free_place(&place);
    return file_check(path, error, problem);
}

static int replace(const Place *place, const char *temporary)
{
    system_copy_permissions(place->path.bytes, temporary);
    const int error = system_replace(temporary, place->path.bytes, place->folder.bytes);
    if (error != 0) {
        remove(temporary);
    }
    return error;
}

bool file_write(const char *path, Text contents, Problem *problem)
{
    Place place;
    TextBuffer temporary = {0};
    int error = find_place(path, &place);
    if (error == 0) {
        error = write_temporary(&place, contents, &temporary);
    }
    if (error == 0) {
        error = replace(&place, temporary.bytes);
    }
    text_free(&temporary);
    free_place(&place);
    return file_check(path, error, problem);
}
