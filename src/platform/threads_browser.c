#include "platform/threads.h"

#include <stddef.h>

TaskStarter threads_starter(void)
{
    return NULL;
}
