#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void system_start(void)
{
}

bool system_has_terminal(void)
{
    return isatty(STDERR_FILENO) != 0;
}

const char *system_video_drivers(void)
{
#ifdef __linux__
    /* Wayland cannot work without this folder, and complains on stderr if it is tried. */
    const char *const folder = getenv("XDG_RUNTIME_DIR");
    return folder == NULL || folder[0] != '/' ? "x11,kmsdrm" : NULL;
#else
    return NULL;
#endif
}

bool system_may_have_gpu(void)
{
#ifdef __linux__
    return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
           access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}

static bool holds_full_path(const char *variable)
{
    const char *const value = getenv(variable);
    return value != NULL && value[0] == '/';
}

bool system_find_home(void)
{
    if (holds_full_path("XDG_DATA_HOME")) {
        return true;
    }
    /* An empty or relative one is meant to be ignored, but SDL would use it. */
    unsetenv("XDG_DATA_HOME");
    return holds_full_path("HOME");
}

const char *system_home(void)
{
    return holds_full_path("HOME") ? getenv("HOME") : NULL;
}

static FileKind kind_of(mode_t mode)
{
    if (S_ISREG(mode)) {
        return FILE_ORDINARY;
    }
    if (S_ISDIR(mode)) {
        return FILE_FOLDER;
    }
    if (S_ISFIFO(mode)) {
        return FILE_PIPE;
    }
    return S_ISCHR(mode) ? FILE_DEVICE : FILE_OTHER;
}

static bool is_open_as(int handle, const struct stat *file)
{
    struct stat status;
    return fstat(handle, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

static uint64_t changed_ns(const struct stat *status)
{
    const uint64_t whole_seconds_ns = (uint64_t)status->st_mtime * NS_PER_SECOND;
#ifdef __linux__
    return whole_seconds_ns + (uint64_t)status->st_mtim.tv_nsec;
#else
    return whole_seconds_ns;
#endif
}

int system_look_at(const char *path, FileFacts *facts)
{
    *facts = (FileFacts){.kind = FILE_MISSING};
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? 0 : errno;
    }
    const bool anyone_may_write = (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0;
    *facts = (FileFacts){.kind = kind_of(status.st_mode),
                         .device = status.st_dev,
                         .number = status.st_ino,
                         .size = (uint64_t)status.st_size,
                         .changed_ns = changed_ns(&status),
                         .is_read_only = !anyone_may_write || access(path, W_OK) != 0,
                         .is_stdout = is_open_as(STDOUT_FILENO, &status),
                         .is_stderr = is_open_as(STDERR_FILENO, &status)};
    return 0;
}

int system_follow_links(TextBuffer *path)
{
    const int most_links = 40;
    for (int links = 0; links < most_links; links++) {
        char target[PATH_MAX];
        const ssize_t size = readlink(path->bytes, target, sizeof target);
        if (size <= 0) {
            return 0;
        }
        /* A relative link starts from the folder that it is in. */
        const char *const slash = strrchr(path->bytes, '/');
        path->size = target[0] == '/' || slash == NULL ? 0 : (size_t)(slash - path->bytes) + 1;
        text_append(path, (Text){target, (size_t)size});
    }
    return ELOOP;
}

static void only_interrupt(int signal_number)
{
    (void)signal_number;
}

/* Opening a named pipe lasts until its other end is opened too, so an alarm cuts it short. */
int system_open(const char *path, const char *mode, FILE **file)
{
    FileFacts facts;
    if (system_look_at(path, &facts) != 0 || facts.kind != FILE_PIPE) {
        *file = fopen(path, mode);
        return *file != NULL ? 0 : errno;
    }
    struct sigaction before;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = only_interrupt}, &before);
    alarm(PIPE_PATIENCE_SECONDS);
    *file = fopen(path, mode);
    const int error = *file != NULL ? 0 : errno;
    alarm(0);
    sigaction(SIGALRM, &before, NULL);
    return error == EINTR ? ENXIO : error;
}

void system_copy_permissions(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) == 0) {
        chmod(to, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

static int write_all(int file, Text rest)
{
    while (rest.size > 0) {
        const ssize_t written = write(file, rest.bytes, rest.size);
        if (written >= 0) {
            rest = (Text){rest.bytes + written, rest.size - (size_t)written};
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return fsync(file) == 0 ? 0 : errno;
}

int system_write_synced(const char *path, Text contents)
{
    signal(SIGXFSZ, SIG_IGN); /* or a limit on the size of files would end the game */
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    const int error = write_all(file, contents);
    return close(file) != 0 && error == 0 ? errno : error;
}

int system_replace(const char *from, const char *to, const char *folder)
{
    if (rename(from, to) != 0) {
        return errno;
    }
    /* Some file systems cannot sync a folder. The new file is in place all the same. */
    const int handle = open(folder, O_RDONLY | O_CLOEXEC);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
    return 0;
}

int system_open_lock_file(const char *path)
{
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

/* Any other failure is a file system with no locks, where saving beats not saving. */
int system_lock_byte(int lock, int place, bool take)
{
    struct flock byte = {
        .l_type = take ? F_WRLCK : F_UNLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
    return fcntl(lock, F_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES) ? EAGAIN : 0;
}

static void pass_on_hangup(int number)
{
    (void)number;
    raise(SIGTERM);
}

void system_quit_on_hangup(void)
{
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN) { /* as nohup asks */
        action.sa_handler = pass_on_hangup;
        sigaction(SIGHUP, &action, NULL);
    }
}

void system_unlock(int lock)
{
    close(lock);
}

/* Once it has seen a backdrop freed, glibc would put the next ones among the small blocks,
 * where the holes that they leave still count as the game's. */
void system_return_large_blocks(void)
{
#ifdef __GLIBC__
    const int large_bytes = 1024 * 1024;
    mallopt(M_MMAP_THRESHOLD, large_bytes);
    mallopt(M_TRIM_THRESHOLD, 4 * large_bytes);
    mallopt(M_ARENA_MAX, 1); /* or each thread keeps spare memory of its own */
#endif
}
