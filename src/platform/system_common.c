/* The parts of system.h that every system does in the same way. */
#include <errno.h>
#include <signal.h>

#include "platform/system.h"

bool system_is_special_file(const char *path)
{
    FileFacts facts;
    return system_look_at(path, &facts) == 0 && facts.kind != FILE_MISSING &&
           facts.kind != FILE_ORDINARY;
}

int system_write_stream(FILE *stream, Text contents)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    const bool written = fwrite(contents.bytes, 1, contents.size, stream) == contents.size;
    return written && fflush(stream) == 0 ? 0 : errno;
}

int system_try_lock(const char *path, int *lock)
{
    *lock = system_open_lock_file(path);
    if (*lock < 0) {
        return errno;
    }
    const int error = system_lock_byte(*lock, 0, true);
    if (error != 0) {
        system_unlock(*lock);
    }
    return error;
}
