#include "checker/isolation.h"

#include <io.h>
#include <stdio.h>
#include <windows.h>

char *isolation_fenced_field(size_t size)
{
    char *all = VirtualAlloc(NULL, 3 * size, MEM_RESERVE, PAGE_NOACCESS);
    return VirtualAlloc(all + size, size, MEM_COMMIT, PAGE_READWRITE);
}

void isolation_forget_output(void)
{
    const int output = _fileno(stdout);
    if (_tell(output) > 0 && _chsize(output, 0) == 0) {
        _lseek(output, 0, SEEK_SET);
    }
}
