#include "games/bubbles/trophies.h"

#include "core/array.h"
#include "games/bubbles/cues.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/tuning.h"

static const Trophy TROPHIES[] = {
    {"bank-shot", "Bank Shot",
     "Make a match off a wall. A bounce reaches what a straight shot cannot.", PRIZE_ROSETTE,
     &BUBBLES_BUBBLE_PICTURE, 1,
     .feat = {&BUBBLES_MATCH, .after = &BUBBLES_BOUNCE, .since = &BUBBLES_SHOOT}},
    {"bubble-bath", "Bubble Bath", "Pop eight with one shot. Join two patches of the same kind.",
     PRIZE_SILVER, &BUBBLES_BUBBLE_PICTURE, 2, .feat = {&BUBBLES_MATCH, .points = 8 * POP_POINTS}},
    {"avalanche", "Avalanche", "Drop ten with one shot. Aim for what they hang from.", PRIZE_GOLD,
     &BUBBLES_BUBBLE_PICTURE, 3, .feat = {&BUBBLES_FALL, .points = POP_POINTS << 10}},
    {"sore-rival", "Sore Rival",
     "Win a Duel. Every bubble that you drop is sent to the other side.", PRIZE_GOLD,
     &BUBBLES_BEAR_PICTURES[1], 0, .feat = {.is_won = true, .mode = "duel"}},
};

const Trophies BUBBLES_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
