#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/hash.h"
#include "platform/replacement.h"
#include "platform/system.h"

bool file_check(const char *path, int error, Problem *problem)
{
    return error == 0 || problem_set(problem, 0, "%s: %s", path, strerror(error));
}

/* A problem gives only the cause. */
static bool read_stream(FILE *file, size_t max_size, TextBuffer *contents, Problem *problem)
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
    const bool read = read_stream(file, max_size, contents, problem);
    fclose(file);
    return read || problem_in_file(problem, path);
}

DiskResult file_read_ordinary(const char *path, size_t max_size, TextBuffer *contents,
                              Problem *problem)
{
    if (system_is_special_file(path)) {
        problem_set(problem, 0, "this is not an ordinary file");
        return DISK_UNREADABLE;
    }
    FILE *file = NULL;
    const int error = system_open(path, "rb", &file);
    if (error != 0) {
        problem_set(problem, 0, "%s", strerror(error));
        return error == ENOENT || error == ENOTDIR ? DISK_MISSING : DISK_UNREADABLE;
    }
    const bool read = read_stream(file, max_size, contents, problem);
    fclose(file);
    return read ? DISK_READ : DISK_UNREADABLE;
}

typedef struct {
    const char *folder;
    FileVisitor visit;
    void *target;
} Listing;

static void visit_if_ordinary(void *target, const char *name)
{
    const Listing *const listing = target;
    TextBuffer path = {0};
    text_printf(&path, "%s/%s", listing->folder, name);
    FileFacts facts;
    if (system_look_at(path.bytes, &facts) == 0 && facts.kind == FILE_ORDINARY) {
        Hash stamp = HASH_START;
        hash_word(&stamp, facts.changed_ns);
        hash_word(&stamp, facts.number);
        hash_word(&stamp, facts.size);
        listing->visit(listing->target, (ListedFile){name, facts.size, stamp});
    }
    text_free(&path);
}

void file_list(const char *folder, FileVisitor visit, void *target)
{
    system_list_folder(folder, visit_if_ordinary, &(Listing){folder, visit, target});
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
    const bool is_one_place = place_find(a, &first) == 0 && place_find(b, &second) == 0 &&
                              strcmp(first.name, second.name) == 0 &&
                              is_one_existing_file(first.folder.bytes, second.folder.bytes);
    place_free(&first);
    place_free(&second);
    return is_one_place || is_one_existing_file(a, b);
}

bool file_can_write(const char *path, Problem *problem)
{
    Replacement trial;
    const int error = replacement_prepare(&trial, path, TEMPORARY_UNUSED, text_of("\n"));
    replacement_close(&trial);
    return file_check(path, error, problem);
}

bool file_write(const char *path, Text contents, Problem *problem)
{
    return file_check(path, replacement_write(path, TEMPORARY_UNUSED, contents), problem);
}
