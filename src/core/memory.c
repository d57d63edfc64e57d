#include "core/memory.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (memory == NULL) {
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t item_size)
{
    return or_abort(calloc(count > 0 ? count : 1, item_size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity) {
        return items;
    }
    /* Doubling keeps the total cost of growing in proportion to the final size. */
    *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
    assert(*capacity <= SIZE_MAX / item_size && "so many items have no size in bytes");
    return or_abort(realloc(items, *capacity * item_size));
}
