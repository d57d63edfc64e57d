/* Child processes with limits on time, memory and output, which leave nothing running.
 *
 * The limits contain mistakes. They are no defence against code that sets out to escape them. */
#ifndef CHECKER_LIMITED_H
#define CHECKER_LIMITED_H

#include <sys/types.h>

enum {
    KILOBYTE = 1024,
    MEGABYTE = 1024 * KILOBYTE,
    STACK_BYTES = 8 * MEGABYTE
};

typedef struct {
    int seconds;
    int memory_bytes;
    int file_bytes;
} Limits;

typedef enum {
    ENDING_SUCCESS,
    ENDING_FAILURE,
    ENDING_SIGNAL,
    ENDING_OUT_OF_TIME
} Ending;

/* As fork. The child has no input, and all that it prints replaces the file `output`. */
pid_t limited_fork(Limits limits, const char *output);

/* Waits for the child, and then ends it and all that it started. */
Ending limited_wait(pid_t child, int seconds);

/* Both of those, for a command whose words end with NULL. */
Ending limited_run(const char *const *command, Limits limits, const char *output);

#endif
