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

void hash_ints(Hash *hash, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash_int(hash, values[i]);
    }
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

/* Written out so that it is the same on any machine; compilers turn it into one load. */
static uint64_t word_at(const uint8_t *byte)
{
    return (uint64_t)byte[0] | (uint64_t)byte[1] << 8 | (uint64_t)byte[2] << 16 |
           (uint64_t)byte[3] << 24 | (uint64_t)byte[4] << 32 | (uint64_t)byte[5] << 40 |
           (uint64_t)byte[6] << 48 | (uint64_t)byte[7] << 56;
}

void hash_bytes(Hash *hash, const void *bytes, size_t size)
{
    const uint8_t *const byte = bytes;
    size_t done = 0;
    for (; size - done >= sizeof(uint64_t); done += sizeof(uint64_t)) {
        hash_word(hash, word_at(byte + done));
    }
    for (; done < size; done++) {
        hash_word(hash, byte[done]);
    }
    hash_word(hash, size);
}
