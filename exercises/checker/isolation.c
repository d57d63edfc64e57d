#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "checker/isolation.h"

#include <sys/mman.h>
#include <unistd.h>

char *isolation_fenced_field(size_t size)
{
    char *all = mmap(NULL, 3 * size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(all + size, size, PROT_READ | PROT_WRITE);
    return all + size;
}

void isolation_forget_output(void)
{
    if (lseek(STDOUT_FILENO, 0, SEEK_CUR) > 0 && ftruncate(STDOUT_FILENO, 0) == 0) {
        lseek(STDOUT_FILENO, 0, SEEK_SET);
    }
}
