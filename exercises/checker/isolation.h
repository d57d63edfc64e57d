/* What a trial asks of the system. exercises/windows has these for Windows. */
#ifndef CHECKER_ISOLATION_H
#define CHECKER_ISOLATION_H

#include <stddef.h>

/* Memory of this size, with as much forbidden memory on each side. */
char *isolation_fenced_field(size_t size);

/* Output goes to a file, which should hold only what the latest call printed. */
void isolation_forget_output(void);

#endif
