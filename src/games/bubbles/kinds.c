#include "games/bubbles/kinds.h"

#include <assert.h>

_Static_assert(sizeof BUBBLE_LETTERS == BUBBLE_VALUES + 1, "every value needs a letter");

const BubbleTraits BUBBLE_KINDS[BUBBLE_KIND_COUNT] = {
    [BUBBLE_KIND_PLAIN] = {"Bubble", "Three or more of a colour pop.", 1, .can_be_dealt = true},
    [BUBBLE_KIND_ICE] = {"Ice", "It cannot match until a shot or a pop beside it cracks the ice.",
                         .sample = FIRST_ICE},
    [BUBBLE_KIND_BOMB] = {"Bomb", "A shot or a pop beside it blasts everything that it touches.",
                          BUBBLE_BOMB, .can_be_dealt = true},
    [BUBBLE_KIND_RAINBOW] = {"Rainbow", "It counts as any colour, and joins patches together.",
                             BUBBLE_RAINBOW, .can_be_dealt = true},
    [BUBBLE_KIND_STONE] = {"Stone", "It never pops. Cut it loose, or leave it on the ceiling.",
                           BUBBLE_STONE, .is_lasting = true},
    [BUBBLE_KIND_PAINT] = {"Paint pot", "Hit it, and it splashes your colour on its neighbours.",
                           .sample = BUBBLE_PAINT},
    [BUBBLE_KIND_BALLOON] = {"Balloon", "It holds up all that hangs from it, until you hit it.",
                             .sample = BUBBLE_BALLOON},
    [BUBBLE_KIND_PEG] = {"Peg", "Shots bounce off it, and nothing sticks to it.", BUBBLE_PEG,
                         .is_lasting = true},
};

BubbleKind bubble_kind(BubbleColor color)
{
    assert(color < BUBBLE_VALUES && "no cell can hold this");
    if (color >= BUBBLE_BOMB) {
        return (BubbleKind)(BUBBLE_KIND_BOMB + color - BUBBLE_BOMB);
    }
    return color >= FIRST_ICE ? BUBBLE_KIND_ICE : BUBBLE_KIND_PLAIN;
}

const BubbleTraits *bubble_traits(BubbleColor color)
{
    return &BUBBLE_KINDS[bubble_kind(color)];
}

BubbleColor bubble_thawed(BubbleColor color)
{
    return bubble_kind(color) == BUBBLE_KIND_ICE ? (BubbleColor)(color - BUBBLE_COLORS) : color;
}
