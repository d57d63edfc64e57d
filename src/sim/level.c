#include "sim/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void *levels_add(Levels *levels, size_t level_size)
{
    assert((levels->count == 0 || levels->level_size == level_size) && "levels of two games");
    const size_t index = (size_t)levels->count++;
    levels->level_size = level_size;
    levels->items = memory_grow(levels->items, &levels->capacity, index + 1, level_size);
    return memset((char *)levels->items + index * level_size, 0, level_size);
}

const void *levels_at(const Levels *levels, int index)
{
    assert(index >= 0 && index < levels->count && "there is no such level");
    return (const char *)levels->items + (size_t)index * levels->level_size;
}

Levels levels_copy(const Levels *levels)
{
    Levels copy = {0};
    for (int i = 0; i < levels->count; i++) {
        memcpy(levels_add(&copy, levels->level_size), levels_at(levels, i), levels->level_size);
    }
    return copy;
}

void levels_free(Levels *levels)
{
    free(levels->items);
    *levels = (Levels){0};
}
