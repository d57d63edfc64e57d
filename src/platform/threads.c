#include "platform/threads.h"

#include <SDL.h>

static int run_task(void *data)
{
    Task *const task = data;
    task->run(task->data);
    task->is_done = true;
    return 0;
}

static void start_task(Task *task)
{
    task->is_done = false;
    SDL_Thread *const thread = SDL_CreateThread(run_task, "task", task);
    if (thread == NULL) {
        run_task(task); /* a hitch is better than a lost game */
    }
    SDL_DetachThread(thread);
}

TaskStarter threads_starter(void)
{
    return start_task;
}
