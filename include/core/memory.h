/* Memory for things whose size is known only as the game runs. Release it with free().
 *
 * Every size is limited well below what a machine has, so running out ends the program. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stddef.h>

/* Returns what another allocator gave. If that is NULL, says so and exits with status 1. */
void *memory_or_exit(void *memory);

/* Filled with zeros. */
void *memory_new(size_t count, size_t item_size);

/* Returns `items`, moved if need be to hold `needed` of them. The new part is not zeroed. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
