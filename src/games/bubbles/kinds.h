/* What a cell of the board can hold, and how each kind of thing behaves. */
#ifndef GAMES_BUBBLES_KINDS_H
#define GAMES_BUBBLES_KINDS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BUBBLE_COLORS = 8
};

/* A colour from 1 to BUBBLE_COLORS, or one of the values below. */
typedef uint8_t BubbleColor;

enum {
    NO_BUBBLE = 0,
    FIRST_ICE = BUBBLE_COLORS + 1, /* each colour again, under ice */
    BUBBLE_BOMB = FIRST_ICE + BUBBLE_COLORS,
    BUBBLE_RAINBOW,
    BUBBLE_STONE,
    BUBBLE_PAINT,
    BUBBLE_BALLOON,
    BUBBLE_PEG,
    BUBBLE_VALUES,
};

/* Each value's letter, from NO_BUBBLE on. */
#define BUBBLE_LETTERS ".roygbpwk12345678*?s@^+"

/* From the bomb on, these are in the order of the values. */
typedef enum {
    BUBBLE_KIND_PLAIN,
    BUBBLE_KIND_ICE,
    BUBBLE_KIND_BOMB,
    BUBBLE_KIND_RAINBOW,
    BUBBLE_KIND_STONE,
    BUBBLE_KIND_PAINT,
    BUBBLE_KIND_BALLOON,
    BUBBLE_KIND_PEG,
    BUBBLE_KIND_COUNT,
} BubbleKind;

typedef struct {
    const char *name;
    const char *rule; /* in a line, for its introduction */
    BubbleColor sample;
    bool can_be_dealt;
    bool is_lasting; /* it never pops, so a board is clear without its going */
} BubbleTraits;

extern const BubbleTraits BUBBLE_KINDS[BUBBLE_KIND_COUNT];

BubbleKind bubble_kind(BubbleColor color);
const BubbleTraits *bubble_traits(BubbleColor color);

/* Anything but a free cell or a peg: shots stick to it. */
static inline bool bubble_is_sticky(BubbleColor color)
{
    return color != NO_BUBBLE && color != BUBBLE_PEG;
}

static inline bool bubble_is_plain(BubbleColor color)
{
    return color != NO_BUBBLE && color <= BUBBLE_COLORS;
}

/* The colour under the ice. Anything else comes back as it is. */
BubbleColor bubble_thawed(BubbleColor color);

#endif
