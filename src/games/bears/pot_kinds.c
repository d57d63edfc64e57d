#include "games/bears/pot_kinds.h"

#include "games/bears/tuning.h"

const KindOfPot POT_KINDS[POT_KIND_COUNT] = {
    [POT_HONEY] = {"Honey",
                   'h',
                   {"bears/pot", 4, 1, 64, 64},
                   .range = 1.0f,
                   .pull = 1.0f,
                   .haste = HUNGRY_HASTE,
                   .is_edible = true},
    [POT_PEPPER] = {"Pepper",
                    'p',
                    {"bears/pepper", 4, 1, 64, 64},
                    .range = 1.0f,
                    .pull = 2.0f,
                    .haste = 1.6f,
                    .repels = true},
    [POT_JAM] = {"Jam",
                 'j',
                 {"bears/jam", 4, 1, 64, 64},
                 .range = 0.4f,
                 .stick_ticks = 4 * TICKS_PER_SECOND},
    [POT_CLOCK] = {"Clock",
                   'c',
                   {"bears/clock", 4, 1, 64, 64},
                   .range = 1.0f,
                   .pull = 1.0f,
                   .haste = HUNGRY_HASTE,
                   .delay_ticks = 2 * TICKS_PER_SECOND},
};

PotKind pot_kind_of_letter(char letter)
{
    PotKind kind = 0;
    while (kind < POT_KIND_COUNT && POT_KINDS[kind].letter != letter) {
        kind++;
    }
    return kind;
}
