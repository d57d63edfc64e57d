#include "platform/system.h"

#include <stdlib.h>
#include <unistd.h>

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
