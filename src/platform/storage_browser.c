/* The player's folder in a browser. web/disk.js keeps it, and tells of any save that fails. */
#include <string.h>

#include "core/memory.h"
#include "platform/page_files.h"
#include "platform/storage.h"

void page_fill(TextBuffer *buffer, int size)
{
    if (size > 0) {
        const size_t capacity = (size_t)size + 1;
        *buffer = (TextBuffer){memory_new(capacity, 1), (size_t)size, capacity};
        page_take_bytes(buffer->bytes);
    }
}

static DiskResult read_file(void *context, const char *name, size_t max_size, TextBuffer *contents,
                            Problem *problem)
{
    (void)context;
    const int size = page_find_file(name);
    if (size < 0) {
        problem_set(problem, 0, "this browser does not have it");
        return DISK_MISSING;
    }
    if ((size_t)size > max_size) {
        problem_set(problem, 0, "larger than the limit of %zu bytes", max_size);
        return DISK_UNREADABLE;
    }
    page_fill(contents, size);
    return DISK_READ;
}

static void list_files(void *context, const char *folder, FileVisitor visit, void *target)
{
    (void)context;
    TextBuffer names = {0};
    page_fill(&names, page_list_files(folder));
    for (size_t at = 0; at < names.size; at += strlen(names.bytes + at) + 1) {
        const char *const whole = names.bytes + at;
        visit(target, (ListedFile){strrchr(whole, '/') + 1, (uint64_t)page_find_file(whole),
                                   (uint64_t)page_file_stamp(whole)});
    }
    text_free(&names);
}

/* No tab can write over another's file, so none need wait. */
static LockResult lock(void *context, Problem *problem)
{
    (void)context;
    (void)problem;
    return LOCK_TAKEN;
}

static void unlock(void *context)
{
    (void)context;
}

static bool write_file(void *context, const char *name, Text contents, Problem *problem)
{
    (void)context;
    (void)problem;
    page_write_file(name, contents.bytes, contents.size);
    return true;
}

static void remove_file(void *context, const char *name)
{
    (void)context;
    page_remove_file(name);
}

static bool claim(void *context, const char *name)
{
    (void)context;
    return page_claim(name);
}

static void release(void *context, const char *name)
{
    (void)context;
    page_release(name);
}

/* Every write goes on in the background here. */
static void write_later(void *context, const char *name, Composer compose, void *draft)
{
    (void)context;
    TextBuffer contents = {0};
    compose(draft, &contents);
    page_write_file(name, contents.bytes, contents.size);
    text_free(&contents);
}

static LaterState later_state(void *context, Problem *problem)
{
    (void)context;
    (void)problem;
    return LATER_DONE;
}

Disk storage_disk(Storage *storage)
{
    return (Disk){.context = storage,
                  .read = read_file,
                  .list = list_files,
                  .lock = lock,
                  .unlock = unlock,
                  .write = write_file,
                  .remove = remove_file,
                  .claim = claim,
                  .release = release,
                  .write_later = write_later,
                  .later_state = later_state};
}

bool storage_keep_screenshot(Date today, Text png, TextBuffer *path, Problem *problem)
{
    (void)problem;
    char date[DATE_TEXT_SIZE];
    date_to_text(today, date);
    text_printf(path, "bumper-bears-%s.png", date);
    page_download(path->bytes, png.bytes, png.size);
    return true;
}
