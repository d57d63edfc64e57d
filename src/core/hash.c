#include "core/hash.h"

#include <string.h>

/* Multiplying carries each bit upwards, and the shift brings the high bits back down. */
void hash_word(Hash *hash, uint64_t value)
{
    const uint64_t mixed = (*hash ^ value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    *hash = mixed ^ (mixed >> 29);
}

void hash_int(Hash *hash, int value)
{
    hash_word(hash, (uint32_t)value);
}

void hash_float(Hash *hash, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    hash_word(hash, bits);
}

void hash_vec2(Hash *hash, Vec2 value)
{
    hash_float(hash, value.x);
    hash_float(hash, value.y);
}

void hash_bytes(Hash *hash, const void *bytes, size_t size)
{
    const uint8_t *const byte = bytes;
    uint64_t word = 0;
    size_t done = 0;
    for (; size - done >= sizeof word; done += sizeof word) {
        memcpy(&word, byte + done, sizeof word);
        hash_word(hash, word);
    }
    for (; done < size; done++) {
        hash_word(hash, byte[done]);
    }
    hash_word(hash, size);
}
