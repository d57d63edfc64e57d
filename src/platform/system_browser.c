/* system.h in a browser. Files are in the page's own memory, where there are no links, pipes,
 * permissions or other processes. */
#include <errno.h>
#include <sys/stat.h>

#include "platform/page.h"
#include "platform/system.h"

void system_start(void)
{
}

bool system_has_terminal(void)
{
    return true; /* the page shows what is written to stderr */
}

const char *system_video_drivers(void)
{
    return NULL;
}

bool system_may_have_gpu(void)
{
    return page_has_gpu();
}

bool system_find_home(void)
{
    return true;
}

const char *system_home(void)
{
    return NULL;
}

int system_look_at(const char *path, FileFacts *facts)
{
    *facts = (FileFacts){.kind = FILE_MISSING};
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? 0 : errno;
    }
    const FileKind unless_ordinary = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
    *facts = (FileFacts){.kind = S_ISREG(status.st_mode) ? FILE_ORDINARY : unless_ordinary,
                         .number = status.st_ino,
                         .size = (uint64_t)status.st_size,
                         .changed_ns = (uint64_t)status.st_mtim.tv_sec * NS_PER_SECOND +
                                       (uint64_t)status.st_mtim.tv_nsec};
    return 0;
}

int system_follow_links(TextBuffer *path)
{
    (void)path;
    return 0;
}

int system_open(const char *path, const char *mode, FILE **file)
{
    *file = fopen(path, mode);
    return *file != NULL ? 0 : errno;
}

void system_copy_permissions(const char *from, const char *to)
{
    (void)from;
    (void)to;
}

int system_write_synced(const char *path, Text contents)
{
    FILE *const file = fopen(path, "wbx");
    if (file == NULL) {
        return errno;
    }
    const int error = system_write_stream(file, contents);
    fclose(file);
    return error;
}

int system_replace(const char *from, const char *to, const char *folder)
{
    (void)folder;
    return rename(from, to) == 0 ? 0 : errno;
}

void system_unlock(int lock)
{
    (void)lock;
}

int system_open_lock_file(const char *path)
{
    (void)path;
    return 0;
}

int system_lock_byte(int lock, int place, bool take)
{
    (void)lock;
    (void)place;
    (void)take;
    return 0;
}

void system_quit_on_hangup(void)
{
}

void system_return_large_blocks(void)
{
}
