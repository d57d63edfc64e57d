#include "games/bears/trophies.h"

#include "core/array.h"
#include "games/bears/cues.h"
#include "games/bears/draw.h"
#include "games/bears/kinds.h"

static const Trophy TROPHIES[] = {
    {"chain-reaction", "Chain Reaction",
     "Make a chain of 8. Hold the pot until the bears have gathered, then let go.", PRIZE_ROSETTE,
     &PICTURE_BEAR, FACE_CHEERING, .feat = {&BEARS_CATCH, .count = 8}},
    {"second-helping", "Second Helping",
     "Win a pot back. One long chain earns what two short ones never do.", PRIZE_ROSETTE,
     &BEARS_POT_PICTURE, 0, .feat = {&BEARS_EXTRA_POT}},
    {"group-hug", "Group Hug",
     "Catch four bears in the same instant. Pack them tightly before you light one.", PRIZE_SILVER,
     &PICTURE_BEAR, FACE_HUNGRY, .feat = {&BEARS_CATCH, .times = 4, .is_at_once = true}},
    {"wildfire", "Wildfire", "Make a chain of 30. Let go while stragglers are still running in.",
     PRIZE_GOLD, &PICTURE_EXPLOSION, 3, .feat = {&BEARS_CATCH, .count = 30}},
    {"one-pot-wonder", "One-Pot Wonder",
     "Earn three stars with a single pot. Watch the room first, and pick your moment.", PRIZE_GOLD,
     &BEARS_POT_PICTURE, 0, .feat = {.stars = MAX_STARS, .without = &BEARS_POT, .allowed = 1}},
    {"hats-off", "Hats Off",
     "Knock off three helmets in one chain. The next blast catches the knights.", PRIZE_ROSETTE,
     &BEAR_KINDS[BEAR_KNIGHT].picture, FACE_BUMPED,
     .feat = {&BEARS_HELMET, .times = 3, .since = &BEARS_LIGHT}},
    {"fireworks", "Fireworks",
     "Launch three rockets in one chain. Each flies the way its arrow points.", PRIZE_SILVER,
     &BEAR_KINDS[BEAR_ROCKET].picture, FACE_HAPPY,
     .feat = {&BEARS_LAUNCH, .times = 3, .since = &BEARS_LIGHT}},
    {"family-reunion", "Family Reunion",
     "Split three nesting bears in one chain. The little ones keep it going.", PRIZE_SILVER,
     &BEAR_KINDS[BEAR_NESTING].picture, FACE_HAPPY,
     .feat = {&BEARS_SPLIT, .times = 3, .since = &BEARS_LIGHT}},
    {"rush-hour", "Rush Hour",
     "Make a chain of 20 in Rush. Let the room fill up before you light it.", PRIZE_SILVER,
     &PICTURE_BEAR, FACE_ALARMED, .feat = {&BEARS_CATCH, .count = 20, .mode = "rush"}},
    {"star-bear", "Star Bear",
     "Earn 100 stars in Story. Play on past the quota for the second and third.", PRIZE_GOLD,
     &PICTURE_STAR, 1, .haul = {.stars = 100}},
};

const Trophies BEARS_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
