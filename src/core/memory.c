#include "core/memory.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *memory_or_exit(void *memory)
{
    if (memory == NULL) {
        fputs("bumper-bears: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_new(size_t count, size_t item_size)
{
    return memory_or_exit(calloc(count > 0 ? count : 1, item_size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity) {
        return items;
    }
    /* Doubling keeps the total cost of growing in proportion to the final size. */
    *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
    assert(*capacity <= SIZE_MAX / item_size && "so many items have no size in bytes");
    return memory_or_exit(realloc(items, *capacity * item_size));
}
