/* Memory for things whose size is known only as the game runs. Release it with free().
 *
 * Every size is limited well below what a machine has, so running out ends the program. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stddef.h>

/* Filled with zeros. */
void *memory_new(size_t count, size_t item_size);

/* Returns `items`, moved if need be to hold `needed` of them. The new part is not zeroed. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
