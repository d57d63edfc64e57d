#include "games/bubbles/trophies.h"

#include "core/array.h"
#include "games/bubbles/chapters.h"
#include "games/bubbles/cues.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/rival.h"

static const Trophy TROPHIES[] = {
    {"bank-shot", "Bank Shot",
     "Make a match off a wall. A bounce reaches what a straight shot cannot.", PRIZE_ROSETTE,
     &BUBBLES_BUBBLE_PICTURE, 1,
     .feat = {&BUBBLES_MATCH, .after = &BUBBLES_BOUNCE, .since = &BUBBLES_SHOOT}},
    {"bubble-bath", "Bubble Bath", "Pop eight with one shot. Join two patches of the same kind.",
     PRIZE_SILVER, &BUBBLES_BUBBLE_PICTURE, 2, .feat = {&BUBBLES_MATCH, .count = 8}},
    {"avalanche", "Avalanche", "Drop ten with one shot. Aim for what they hang from.", PRIZE_GOLD,
     &BUBBLES_BUBBLE_PICTURE, 3, .feat = {&BUBBLES_FALL, .count = 10}},
    {"sore-rival", "Sore Rival",
     "Win a Duel. Every bubble that you drop is sent to the other side.", PRIZE_GOLD,
     &BUBBLES_BEAR_PICTURES[1], 0, .feat = {.is_won = true, .mode = "duel"}},
    {"depth-charge", "Depth Charge",
     "Set off three bombs with one shot. Each lights those that it touches.", PRIZE_SILVER,
     &BUBBLES_BUBBLE_PICTURE, BUBBLE_BOMB - 1,
     .feat = {&BUBBLES_BLAST, .times = 3, .since = &BUBBLES_STICK}},
    {"icebreaker", "Icebreaker",
     "Crack four ices with one shot. A pop cracks all the ice along its edge.", PRIZE_SILVER,
     &BUBBLES_BUBBLE_PICTURE, FIRST_ICE - 1,
     .feat = {&BUBBLES_CRACK, .times = 4, .is_at_once = true}},
    {"fresh-paint", "Fresh Paint",
     "Pop six with a shot that spills a paint pot. Any colour will do.", PRIZE_ROSETTE,
     &BUBBLES_BUBBLE_PICTURE, BUBBLE_PAINT - 1,
     .feat = {&BUBBLES_MATCH, .count = 6, .after = &BUBBLES_SPLASH, .since = &BUBBLES_SHOOT}},
    {"off-the-peg", "Off the Peg", "Make a match off a peg. Graze it to bend a shot only a little.",
     PRIZE_SILVER, &BUBBLES_BUBBLE_PICTURE, BUBBLE_PEG - 1,
     .feat = {&BUBBLES_MATCH, .after = &BUBBLES_PING, .since = &BUBBLES_SHOOT}},
    {"top-rung", "Top Rung",
     "Beat the last rival on the Ladder. Big drops bury her; small pops do not.", PRIZE_GOLD,
     &RIVAL_PICTURES[RIVAL_DUCHESS], 0,
     .feat = {.is_won = true, .level = RIVAL_COUNT - RIVAL_DILLY, .mode = "ladder"}},
    {"last-bubble", "Last Bubble",
     "Win the last puzzle. Look at both bubbles before you fire either.", PRIZE_GOLD,
     &BUBBLES_BUBBLE_PICTURE, BUBBLE_RAINBOW - 1, .haul = {.level = PUZZLE_COUNT}},
};

const Trophies BUBBLES_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
