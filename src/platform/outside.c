#include "platform/outside.h"

#include <errno.h>
#include <string.h>

#include "platform/files.h"
#include "platform/replacement.h"
#include "platform/system.h"

/* The caller frees it. */
static TextBuffer path_of(const char *name)
{
    TextBuffer path = {0};
    const char *const home = system_home();
    if (home != NULL && strncmp(name, "~/", 2) == 0) {
        text_printf(&path, "%s%s", home, name + 1);
    } else {
        text_printf(&path, "%s", name);
    }
    return path;
}

static DiskResult read_file(void *context, const char *name, size_t max_size, TextBuffer *contents,
                            Problem *problem)
{
    (void)context;
    TextBuffer path = path_of(name);
    const DiskResult result = file_read_ordinary(path.bytes, max_size, contents, problem);
    text_free(&path);
    return result;
}

static void list_files(void *context, const char *folder, FileVisitor visit, void *target)
{
    (void)context;
    TextBuffer path = path_of(folder);
    file_list(path.bytes, visit, target);
    text_free(&path);
}

static bool write_file(void *context, const char *name, Text contents, Problem *problem)
{
    (void)context;
    TextBuffer path = path_of(name);
    FileFacts facts;
    int error = system_look_at(path.bytes, &facts);
    if (error == 0) {
        /* Renaming over a read-only file would work, against its owner's wishes. */
        error =
            facts.is_read_only ? EACCES : replacement_write(path.bytes, TEMPORARY_UNUSED, contents);
    }
    text_free(&path);
    return error == 0 || problem_set(problem, 0, "%s", strerror(error));
}

Disk outside_disk(void)
{
    return (Disk){.read = read_file, .list = list_files, .write = write_file};
}
