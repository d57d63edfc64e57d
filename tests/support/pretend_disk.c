#include "support/pretend_disk.h"

#include <string.h>

#include "core/hash.h"
#include "support/driver.h"

static PretendFile *find(PretendDisk *disk, const char *name)
{
    for (int i = 0; i < disk->count; i++) {
        if (strcmp(disk->files[i].name, name) == 0) {
            return &disk->files[i];
        }
    }
    return NULL;
}

const char *pretend_text(PretendDisk *disk, const char *name)
{
    const PretendFile *const file = find(disk, name);
    return file != NULL ? file->text.bytes : NULL;
}

void pretend_put(PretendDisk *disk, const char *name, Text contents)
{
    PretendFile *file = find(disk, name);
    if (file == NULL) {
        assert_true(disk->count < MAX_PRETEND_FILES);
        file = &disk->files[disk->count++];
        *file = (PretendFile){0};
        text_copy(file->name, sizeof file->name, name);
    }
    text_free(&file->text);
    text_append(&file->text, contents);
}

void pretend_free(PretendDisk *disk)
{
    while (disk->count > 0) {
        text_free(&disk->files[--disk->count].text);
    }
}

static char *find_claim(PretendDisk *disk, const char *name)
{
    for (int i = 0; i < MAX_PRETEND_CLAIMS; i++) {
        if (strcmp(disk->claims[i], name) == 0) {
            return disk->claims[i];
        }
    }
    return NULL;
}

static bool claim(void *context, const char *name)
{
    PretendDisk *const disk = context;
    if (find_claim(disk, name) != NULL) {
        return false;
    }
    text_copy(find_claim(disk, ""), sizeof disk->claims[0], name);
    return true;
}

static void release(void *context, const char *name)
{
    char *const held = find_claim(context, name);
    assert_non_null(held);
    text_copy(held, 1, "");
}

static DiskResult read_file(void *context, const char *name, size_t max_size, TextBuffer *contents,
                            Problem *problem)
{
    const PretendFile *const file = find(context, name);
    if (file == NULL || file->text.size > max_size) {
        problem_set(problem, 0, file == NULL ? "no such file" : "too large");
        return file == NULL ? DISK_MISSING : DISK_UNREADABLE;
    }
    text_append(contents, text_in(&file->text));
    return DISK_READ;
}

static void list_files(void *context, const char *folder, FileVisitor visit, void *target)
{
    const PretendDisk *const disk = context;
    const size_t size = strlen(folder);
    for (int i = 0; i < disk->count; i++) {
        const PretendFile *const file = &disk->files[i];
        if (strncmp(file->name, folder, size) == 0 && file->name[size] == '/') {
            Hash stamp = HASH_START;
            hash_bytes(&stamp, file->text.bytes, file->text.size);
            visit(target, (ListedFile){file->name + size + 1, file->text.size, stamp});
        }
    }
}

static bool write_freely(void *context, const char *name, Text contents, Problem *problem)
{
    PretendDisk *const disk = context;
    if (disk->refuses != NULL && strncmp(name, disk->refuses, strlen(disk->refuses)) == 0) {
        return problem_set(problem, 0, "the disk is full");
    }
    pretend_put(disk, name, contents);
    return true;
}

static bool write_file(void *context, const char *name, Text contents, Problem *problem)
{
    PretendDisk *const disk = context;
    assert_true(disk->is_locked || find_claim(disk, name) != NULL);
    return write_freely(disk, name, contents, problem);
}

static void remove_file(void *context, const char *name)
{
    PretendDisk *const disk = context;
    assert_true(disk->is_locked || find_claim(disk, name) != NULL);
    PretendFile *const file = find(disk, name);
    if (file != NULL) {
        text_free(&file->text);
        *file = disk->files[--disk->count];
    }
}

static void write_later(void *context, const char *name, Composer compose, void *draft)
{
    PretendDisk *const disk = context;
    TextBuffer contents = {0};
    Problem unused;
    compose(draft, &contents);
    disk->later_failed = !write_file(disk, name, text_in(&contents), &unused);
    text_free(&contents);
}

static LaterState later_state(void *context, Problem *problem)
{
    const PretendDisk *const disk = context;
    problem_set(problem, 0, "the disk is full");
    if (disk->is_later_busy) {
        return LATER_BUSY;
    }
    return disk->later_failed ? LATER_FAILED : LATER_DONE;
}

static LockResult lock(void *context, Problem *problem)
{
    PretendDisk *const disk = context;
    if (disk->is_locked) {
        problem_set(problem, 0, "locked");
        return LOCK_BUSY;
    }
    disk->is_locked = true;
    return LOCK_TAKEN;
}

static void unlock(void *context)
{
    PretendDisk *const disk = context;
    disk->is_locked = false;
}

static void get_clipboard(void *context, TextBuffer *text)
{
    const char *const held = pretend_text(context, PRETEND_CLIPBOARD);
    text_append(text, text_of(held != NULL ? held : ""));
}

static bool set_clipboard(void *context, const char *text)
{
    pretend_put(context, PRETEND_CLIPBOARD, text_of(text));
    return true;
}

Host pretend_host(PretendDisk *disk)
{
    Host host = driver_host();
    host.disk = (Disk){.context = disk,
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
    host.outside =
        (Disk){.context = disk, .read = read_file, .list = list_files, .write = write_freely};
    host.context = disk;
    host.get_clipboard = get_clipboard;
    host.set_clipboard = set_clipboard;
    return host;
}
