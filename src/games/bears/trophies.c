#include "games/bears/trophies.h"

#include "core/array.h"
#include "games/bears/boss_kinds.h"
#include "games/bears/cues.h"
#include "games/bears/draw.h"
#include "games/bears/kinds.h"
#include "games/bears/pot_kinds.h"

enum {
    FINALE_LEVEL = 60
};

static const Trophy TROPHIES[] = {
    {"chain-reaction", "Chain Reaction",
     "Make a chain of 8. Hold the pot until the bears have gathered, then let go.", PRIZE_ROSETTE,
     &PICTURE_BEAR, FACE_CHEERING, .feat = {&BEARS_CATCH, .count = 8}},
    {"second-helping", "Second Helping",
     "Win a pot back. One long chain earns what two short ones never do.", PRIZE_ROSETTE,
     &BEARS_POT_PICTURE, 0, .feat = {.event = &BEARS_EXTRA_POT}},
    {"group-hug", "Group Hug",
     "Catch four bears in the same instant. Pack them tightly before you light one.", PRIZE_SILVER,
     &PICTURE_BEAR, FACE_HUNGRY, .feat = {&BEARS_CATCH, .times = 4, .is_at_once = true}},
    {"wildfire", "Wildfire", "Make a chain of 30. Let go while stragglers are still running in.",
     PRIZE_GOLD, &PICTURE_EXPLOSION, 3, .feat = {&BEARS_CATCH, .count = 30}},
    {"one-spark", "One Spark",
     "Earn two stars by lighting just one bear. Watch the room first, and pick your moment.",
     PRIZE_GOLD, &BEARS_POT_PICTURE, 0,
     .feat = {.stars = 2, .without = &BEARS_LIGHT, .allowed = 1}},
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
    {"hat-trick", "Hat Trick",
     "Pass the fuse on three times with no fizzle. Let go only with the hat in reach.",
     PRIZE_SILVER, &BEARS_HAT_PICTURE, 0,
     .feat = {&BEARS_FUSE_HOP, .times = 3, .after = &BEARS_LIGHT, .without = &BEARS_FIZZLE}},
    {"stoker", "Stoker",
     "Feed a chain: set a pot down beside it while it burns, and catch five more.", PRIZE_SILVER,
     &BEARS_POT_PICTURE, 1,
     .feat = {&BEARS_CATCH, .times = 5, .after = &BEARS_POT, .since = &BEARS_LIGHT}},
    {"sheepdog", "Sheepdog",
     "Herd bears with pepper, then make a chain of 12. Walls help to pen them in.", PRIZE_SILVER,
     &POT_KINDS[POT_PEPPER].picture, 0,
     .feat = {&BEARS_CATCH, .count = 12, .after = &BEARS_PEPPER}},
    {"traffic-jam", "Traffic Jam",
     "Stick six bears in one pot of jam. Set it down where they are about to pass.", PRIZE_ROSETTE,
     &POT_KINDS[POT_JAM].picture, 0, .feat = {&BEARS_STICK, .times = 6, .since = &BEARS_JAM}},
    {"wake-up-call", "Wake-Up Call",
     "Catch ten bears after a clock rings. It goes on luring once you let go.", PRIZE_SILVER,
     &POT_KINDS[POT_CLOCK].picture, 0,
     .feat = {&BEARS_CATCH, .times = 10, .after = &BEARS_RING, .since = &BEARS_LIGHT}},
    {"soft-spot", "Soft Spot",
     "Beat a boss. Gather bears by its weak spot, and light one when the way is open.",
     PRIZE_SILVER, &BOSS_KINDS[BOSS_JACK].picture, 0, .feat = {.event = &BEARS_BOSS_BEATEN}},
    {"giant-tamer", "Giant Tamer",
     "Beat a boss with three stars. Wait out its tricks, and waste no pots.", PRIZE_GOLD,
     &BOSS_KINDS[BOSS_KING].picture, 0, .feat = {&BEARS_BOSS_BEATEN, .stars = MAX_STARS}},
    {"lights-out", "Lights Out",
     "Win the finale, up on the rooftop. It takes every trick that you have learned.", PRIZE_GOLD,
     &BOSS_KINDS[BOSS_SANDMAN].picture, 0, .haul = {.level = FINALE_LEVEL}},
    {"honey-thief", "Honey Thief",
     "Steal a chain in Versus. Burst a bear against your rival's blasts.", PRIZE_SILVER,
     &PICTURE_PAW, 1, .feat = {&BEARS_STEAL, .mode = "versus"}},
    {"rush-hour", "Rush Hour",
     "Make a chain of 20 in Rush. Let the room fill up before you light it.", PRIZE_SILVER,
     &PICTURE_BEAR, FACE_ALARMED, .feat = {&BEARS_CATCH, .count = 20, .mode = "rush"}},
    {"star-bear", "Star Bear",
     "Earn 100 stars in Story. Play on past the quota for the second and third.", PRIZE_GOLD,
     &PICTURE_STAR, 1, .haul = {.stars = 100}},
};

const Trophies BEARS_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
