#include "platform/system.h"

#include <unistd.h>

bool system_has_terminal(void)
{
    return isatty(STDERR_FILENO) != 0;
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
