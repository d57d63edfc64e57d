#include "games/bears/novelties.h"

#include <assert.h>

#include "core/array.h"
#include "games/bears/draw.h"
#include "games/bears/draw_furniture.h"
#include "games/bears/draw_machines.h"

static const Novelty OTHERS[] = {
    {"Reach", "rule", &PICTURE_PAW,
     .rule = "Letting go lights only a bear inside the ring round your paw."},
    {"Fuse", "rule", &BEARS_HAT_PICTURE,
     .rule = "Only a bear in a hat can be lit. It has a cold, and ignores pots."},
    {"Feeding", "rule", &BEARS_POT_PICTURE,
     .rule = "Once a chain is long enough, set down a pot to pull bears in."},
    {"Pepper", "pot", &POT_KINDS[POT_PEPPER].picture,
     .rule = "Drives bears away. Choose a pot with {second}."},
    {"Jam", "pot", &POT_KINDS[POT_JAM].picture,
     .rule = "Holds bears still. Choose a pot with {second}."},
    {"Clock", "pot", &POT_KINDS[POT_CLOCK].picture,
     .rule = "Lures by itself. The bear that you light bursts when it rings."},
    {"Block", "toy", &BEARS_BLOCK_PICTURE, .rule = "Bears bounce off it, but blasts go over."},
    {"Bumper", "toy", &BEARS_BUMPER_PICTURE, .rule = "Kicks bears away, and breaks up a crowd."},
    {"Fort", "toy", &BEARS_FORT_PICTURE,
     .rule = "Blasts bite holes in it, and let out whoever is inside."},
    {"Belt", "toy", &BEARS_BELT_ICON, .rule = "Carries bears along, wherever they want to go."},
    {"Fan", "toy", &BEARS_FAN_ICON, .rule = "Blows the bears in its draught off course."},
    {"Door", "toy", &BEARS_DOOR_ICON, .rule = "Opens and shuts by the clock. Time your pot to it."},
    {"Slider", "toy", &BEARS_SLIDER_ICON, .rule = "Goes to and fro, shoving bears ahead of it."},
};
_Static_assert(BEAR_STARTING_KINDS + COUNT_OF(OTHERS) == NOVELTY_COUNT, "correct NOVELTY_COUNT");

Novelty novelty_at(int number)
{
    assert(number >= 0 && number < NOVELTY_COUNT);
    if (number >= BEAR_STARTING_KINDS) {
        return OTHERS[number - BEAR_STARTING_KINDS];
    }
    const KindOfBear *const kind = &BEAR_KINDS[number];
    return (Novelty){kind->name, "bear", &kind->picture, .rule = kind->rule};
}
