#include "games/invaders/flood.h"

/* The usual fill visits one pixel at a time. A word holds 64, and a shift moves them all. */
static uint64_t spread_across(uint64_t wet, uint64_t solid)
{
    uint64_t before = 0;
    wet &= solid;
    while (wet != before) {
        before = wet;
        wet |= (wet << 1 | wet >> 1) & solid;
    }
    return wet;
}

/* Wets one word from the four around it. True if that changed it. */
static bool soak(const Mask *solid, MaskRows wet, int index)
{
    const int stride = (int)MASK_WORDS_PER_ROW(wet.width);
    const uint64_t before = wet.words[index];
    if (before == solid->words[index]) {
        return false;
    }
    const int row = index / stride;
    const int column = index % stride;
    const uint64_t above = row > 0 ? wet.words[index - stride] : 0;
    const uint64_t below = row + 1 < wet.height ? wet.words[index + stride] : 0;
    const uint64_t left = column > 0 ? wet.words[index - 1] >> (MASK_WORD_BITS - 1) : 0;
    const uint64_t right = column + 1 < stride ? wet.words[index + 1] << (MASK_WORD_BITS - 1) : 0;
    wet.words[index] = spread_across(before | above | below | left | right, solid->words[index]);
    return wet.words[index] != before;
}

/* Down and back up, until nothing changes. */
void flood_fill(const Mask *solid, MaskRows wet)
{
    const int count = (int)MASK_WORDS_PER_ROW(wet.width) * wet.height;
    for (int i = 0; i < count; i++) {
        wet.words[i] &= solid->words[i];
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < count; i++) {
            has_grown |= soak(solid, wet, i);
        }
        for (int i = count - 1; i >= 0; i--) {
            has_grown |= soak(solid, wet, i);
        }
    }
}
