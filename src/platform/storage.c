#include "platform/storage.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/hash.h"
#include "platform/files.h"
#include "platform/replacement.h"
#include "platform/system.h"

enum {
    CLAIM_PLACES = 1 << 30,
    MAX_SCREENSHOTS_A_DAY = 9999,
};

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
    /* Players are shown these paths, so on Windows every slash should lean the same way. */
    const char separator = folder[strlen(folder) - 1];
    for (char *at = path; *at != '\0'; at++) {
        if (*at == '/') {
            *at = separator;
        }
    }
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
    return file_read_ordinary(path, max_size, contents, problem);
}

static void list_files(void *context, const char *folder, FileVisitor visit, void *target)
{
    (void)context;
    char path[PATH_SIZE];
    Problem unused;
    if (find_path(folder, path, &unused)) {
        file_list(path, visit, target);
    }
}

static bool locate(void *context, const char *name, TextBuffer *path)
{
    (void)context;
    char whole[PATH_SIZE];
    Problem unused;
    make_folder_for(name, whole, &unused);
    const bool found = find_path(name, whole, &unused);
    if (found) {
        text_append(path, text_of(whole));
    }
    return found;
}

static bool holds_lock(const Storage *storage)
{
    return storage->lock_holder == SDL_ThreadID();
}

/* The writer is the main thread's, and has only claimed files, which are never under the lock. */
static void call_off_later_write(Storage *storage, const char *path)
{
    if (!holds_lock(storage)) {
        writer_call_off(&storage->writer, path);
    }
}

static bool write_file(void *context, const char *name, Text contents, Problem *problem)
{
    Storage *const storage = context;
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!make_folder_for(name, folder, problem) || !find_path(name, path, problem)) {
        return false;
    }
    call_off_later_write(storage, path);
    const TemporaryName naming = holds_lock(storage) ? TEMPORARY_SHARED : TEMPORARY_OWN;
    return check(replacement_write(path, naming, contents), problem);
}

static void remove_file(void *context, const char *name)
{
    Storage *const storage = context;
    char path[PATH_SIZE];
    Problem unused;
    if (find_path(name, path, &unused)) {
        call_off_later_write(storage, path);
        remove(path);
    }
}

static void write_later(void *context, const char *name, Composer compose, void *draft)
{
    Storage *const storage = context;
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    Problem unused;
    errno = 0;
    if (make_folder_for(name, folder, &unused) && find_path(name, path, &unused)) {
        writer_start(&storage->writer, path, compose, draft);
    } else {
        storage->writer.error = errno != 0 ? errno : ENOENT;
    }
}

static LaterState later_state(void *context, Problem *problem)
{
    const Storage *const storage = context;
    if (writer_is_busy(&storage->writer)) {
        return LATER_BUSY;
    }
    return check(storage->writer.error, problem) ? LATER_DONE : LATER_FAILED;
}

/* A claim is a lock on one byte of an empty file, so claims leave no files of their own behind. */
static int claim_place(const char *name)
{
    Hash hash = HASH_START;
    hash_bytes(&hash, name, strlen(name));
    return (int)(hash % CLAIM_PLACES);
}

static void release(void *context, const char *name)
{
    Storage *const storage = context;
    if (storage->claims >= 0) {
        system_lock_byte(storage->claims, claim_place(name), false);
    }
    if (--storage->claim_count == 0 && storage->claims >= 0) {
        system_unlock(storage->claims);
    }
}

/* Where no lock can be made, playing beats not playing. */
static bool claim(void *context, const char *name)
{
    Storage *const storage = context;
    char path[PATH_SIZE];
    Problem unused;
    if (storage->claim_count++ == 0) {
        storage->claims = find_path("playing", path, &unused) ? system_open_lock_file(path) : -1;
    }
    if (storage->claims >= 0 && system_lock_byte(storage->claims, claim_place(name), true) != 0) {
        release(context, name);
        return false;
    }
    return true;
}

/* The system's lock keeps out other programs, but not this one's other threads. */
static int try_lock(Storage *storage, const char *path)
{
    unsigned long nobody = 0;
    if (!atomic_compare_exchange_strong(&storage->lock_holder, &nobody, SDL_ThreadID())) {
        return EAGAIN;
    }
    const int error = system_try_lock(path, &storage->lock);
    if (error != 0) {
        storage->lock_holder = 0;
    }
    return error;
}

static LockResult lock(void *context, Problem *problem)
{
    Storage *const storage = context;
    char path[PATH_SIZE];
    if (!find_path("lock", path, problem)) {
        return LOCK_FAILED;
    }
    const int error = try_lock(storage, path);
    if (error == EAGAIN) {
        problem_set(problem, 0, "another copy of the game is using the files");
        return LOCK_BUSY;
    }
    return check(error, problem) || problem_in_file(problem, path) ? LOCK_TAKEN : LOCK_FAILED;
}

static void unlock(void *context)
{
    Storage *const storage = context;
    system_unlock(storage->lock);
    storage->lock_holder = 0;
}

Disk storage_disk(Storage *storage)
{
    return (Disk){.context = storage,
                  .read = read_file,
                  .list = list_files,
                  .locate = locate,
                  .lock = lock,
                  .unlock = unlock,
                  .write = write_file,
                  .remove = remove_file,
                  .claim = claim,
                  .release = release,
                  .write_later = write_later,
                  .later_state = later_state};
}

/* Makes an empty file, so that no other copy of the game takes the name. */
static bool claim_screenshot(Date today, TextBuffer *path, Problem *problem)
{
    char folder[PATH_SIZE];
    if (!make_folder_for("screenshots/", folder, problem)) {
        return false;
    }
    char date[DATE_TEXT_SIZE];
    date_to_text(today, date);
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MAX_SCREENSHOTS_A_DAY; number++) {
        char name[PATH_SIZE];
        snprintf(name, sizeof name, "screenshots/%s-%03d.png", date, number);
        text_free(path);
        const bool found = locate(NULL, name, path);
        error = found ? system_write_synced(path->bytes, text_of("")) : ENAMETOOLONG;
    }
    return check(error, problem);
}

bool storage_keep_screenshot(Date today, Text png, TextBuffer *path, Problem *problem)
{
    if (!claim_screenshot(today, path, problem)) {
        return false;
    }
    const bool written = file_write(path->bytes, png, problem);
    if (!written) {
        remove(path->bytes);
    }
    return written;
}
