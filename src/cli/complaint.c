#include "cli/complaint.h"

#include <stdarg.h>
#include <stdio.h>

void complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("bumper-bears: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    fflush(stderr);
    va_end(values);
}
