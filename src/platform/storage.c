#include "platform/storage.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "platform/files.h"
#include "platform/system.h"

enum {
    PATH_SIZE = 4096,
    MAX_SCREENSHOTS_A_DAY = 9999,
};

/* Only the holder of the lock writes, so one name will do, and leftovers cannot pile up. */
static const char TEMPORARY_NAME[] = "saving.tmp";

static bool check(int error, Problem *problem)
{
    return error == 0 || problem_set(problem, 0, "%s", strerror(error));
}

static bool find_path(const char *name, char path[PATH_SIZE], Problem *problem)
{
    if (!system_find_home()) {
        return problem_set(problem, 0, "there is no home folder");
    }
    char *const folder = SDL_GetPrefPath(NULL, "bumper-bears");
    if (folder == NULL) {
        return problem_set(problem, 0, "%s", SDL_GetError());
    }
    const int size = snprintf(path, PATH_SIZE, "%s%s", folder, name);
    SDL_free(folder);
    return check(size < PATH_SIZE ? 0 : ENAMETOOLONG, problem);
}

/* Makes the folder that the file of this name goes in, and gives its path. */
static bool make_folder_for(const char *name, char folder[PATH_SIZE], Problem *problem)
{
    char folder_name[PATH_SIZE] = "";
    const char *const slash = strrchr(name, '/');
    if (slash != NULL) {
        text_copy(folder_name, (size_t)(slash - name) + 1, name);
    }
    return find_path(folder_name, folder, problem) && check(system_make_folder(folder), problem);
}

static DiskResult read_file(void *context, const char *name, size_t max_size, TextBuffer *contents,
                            Problem *problem)
{
    (void)context;
    char path[PATH_SIZE];
    if (!find_path(name, path, problem)) {
        return DISK_MISSING;
    }
    if (system_is_special_file(path)) {
        problem_set(problem, 0, "this is not an ordinary file");
        return DISK_UNREADABLE;
    }
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        const int error = errno;
        check(error, problem);
        return error == ENOENT || error == ENOTDIR ? DISK_MISSING : DISK_UNREADABLE;
    }
    const bool read = file_read_stream(file, max_size, contents, problem);
    fclose(file);
    return read ? DISK_READ : DISK_UNREADABLE;
}

static bool write_file(void *context, const char *name, Text contents, Problem *problem)
{
    (void)context;
    char folder[PATH_SIZE];
    char temporary[PATH_SIZE];
    char path[PATH_SIZE];
    if (!make_folder_for(name, folder, problem) || !find_path(TEMPORARY_NAME, temporary, problem) ||
        !find_path(name, path, problem)) {
        return false;
    }
    remove(temporary); /* left by a copy that was killed */
    const bool written = check(system_write_synced(temporary, contents), problem) &&
                         check(system_replace(temporary, path, folder), problem);
    if (!written) {
        remove(temporary);
    }
    return written;
}

static void remove_file(void *context, const char *name)
{
    (void)context;
    char path[PATH_SIZE];
    Problem unused;
    if (find_path(name, path, &unused)) {
        remove(path);
    }
}

static LockResult lock(void *context, Problem *problem)
{
    Storage *const storage = context;
    char path[PATH_SIZE];
    if (!find_path("lock", path, problem)) {
        return LOCK_FAILED;
    }
    const int error = system_try_lock(path, &storage->lock);
    if (error == EAGAIN) {
        problem_set(problem, 0, "another copy of the game is using the files");
        return LOCK_BUSY;
    }
    return check(error, problem) || problem_in_file(problem, path) ? LOCK_TAKEN : LOCK_FAILED;
}

static void unlock(void *context)
{
    const Storage *const storage = context;
    system_unlock(storage->lock);
}

Disk storage_disk(Storage *storage)
{
    return (Disk){.context = storage,
                  .read = read_file,
                  .lock = lock,
                  .unlock = unlock,
                  .write = write_file,
                  .remove = remove_file};
}

bool storage_claim_screenshot(Date today, TextBuffer *path, Problem *problem)
{
    char folder[PATH_SIZE];
    if (!make_folder_for("screenshots/", folder, problem)) {
        return false;
    }
    char date[DATE_TEXT_SIZE];
    date_to_text(today, date);
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MAX_SCREENSHOTS_A_DAY; number++) {
        text_free(path);
        text_printf(path, "%s/%s-%03d.png", folder, date, number);
        error = system_write_synced(path->bytes, text_of(""));
    }
    return check(error, problem);
}
