/* Work that is done on another thread, so that no frame waits for it. */
#ifndef HOST_TASK_H
#define HOST_TASK_H

#include <stdatomic.h>
#include <stdbool.h>

/* From its start until it is done, only `run` may touch `data`. */
typedef struct {
    void (*run)(void *data);
    void *data;
    atomic_bool is_done;
} Task;

/* The task must stay where it is until it is done. */
typedef void (*TaskStarter)(Task *task);

#endif
