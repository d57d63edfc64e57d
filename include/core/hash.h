/* Boils a game's state down to one number, so that two runs can be compared.
 *
 * Add the fields one by one. The bytes of a whole struct would include its padding, which
 * differs between compilers. */
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include <stddef.h>
#include <stdint.h>

#include "core/vec2.h"

typedef uint64_t Hash;

#define HASH_START UINT64_C(0x42756d7065724265)

void hash_word(Hash *hash, uint64_t value);
void hash_int(Hash *hash, int value);
void hash_ints(Hash *hash, const int *values, int count);
void hash_float(Hash *hash, float value);
void hash_vec2(Hash *hash, Vec2 value);
void hash_bytes(Hash *hash, const void *bytes, size_t size);

#endif
