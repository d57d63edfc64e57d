#include "games/invaders/trophies.h"

#include "core/array.h"
#include "games/invaders/campaign.h"
#include "games/invaders/cues.h"
#include "games/invaders/draw.h"
#include "games/invaders/kinds.h"

static const Trophy TROPHIES[] = {
    {"high-flyer", "High Flyer", "Hit the flyer. Open a gap in the ranks, and fire ahead of it.",
     PRIZE_ROSETTE, &INVADERS_FLYER_PICTURE, 0, .feat = {.event = &INVADERS_FLYER_HIT}},
    {"parry", "Parry", "Shoot down three shots in one wave. A cork stops what it meets.",
     PRIZE_SILVER, &TOY_KINDS[TOY_ROBOT].picture, 0,
     .feat = {&INVADERS_CLASH, .times = 3, .since = &INVADERS_WAVE}},
    {"dominoes", "Dominoes", "Chain three bombs. Each sets off its neighbours, corners included.",
     PRIZE_SILVER, &TOY_KINDS[TOY_BOMB].picture, 0, .feat = {&INVADERS_BLAST, .count = 3}},
    {"not-a-scratch", "Not a Scratch",
     "Clear two waves without being hit. Fire, then duck behind a castle.", PRIZE_GOLD,
     &INVADERS_BEAR_PICTURE, 0, .feat = {&INVADERS_CLEAR, .times = 2, .without = &INVADERS_HURT}},
    {"sharpshooter", "Sharpshooter",
     "Raise the multiplier to five, and win three stars. Fire only when lined up.", PRIZE_SILVER,
     &SHOT_KINDS[SHOT_CORK].picture, 0,
     .feat = {&INVADERS_SHARPER, .count = 4, .stars = MAX_STARS}},
    {"rainy-day", "Rainy Day",
     "Let an umbrella take a hit for you. Pop the toy that wears one, and catch it.", PRIZE_ROSETTE,
     &INVADERS_PICKUP_PICTURE, 5, .feat = {.event = &INVADERS_SHELTERED}},
    {"pinball", "Pinball",
     "Bounce corks 20 times in one wave. Catch a ball, and aim into the thick of it.",
     PRIZE_ROSETTE, &INVADERS_PICKUP_PICTURE, 2,
     .feat = {&INVADERS_BOUNCE, .times = 20, .since = &INVADERS_WAVE}},
    {"disarming", "Disarming",
     "Cut two guns off one boss. Chip right through where a limb is thin.", PRIZE_SILVER,
     &GIANT_KINDS[GIANT_OCTOPUS].picture, 0,
     .feat = {&INVADERS_GIANT_DISARMED, .times = 2, .since = &INVADERS_WAVE}},
    {"light-feet", "Light Feet",
     "Beat a boss with three stars. Leave the marked lanes first, and shoot second.", PRIZE_GOLD,
     &GIANT_KINDS[GIANT_DRAGON].picture, 0, .feat = {&INVADERS_GIANT_BEATEN, .stars = MAX_STARS}},
    {"helping-paw", "Helping Paw",
     "With two players, stand by a fallen friend until it is back on its feet.", PRIZE_ROSETTE,
     &INVADERS_FRIEND_PICTURE, POSE_CHEERING, .feat = {&INVADERS_RESCUE, .players = 2}},
    {"night-watch", "Night Watch",
     "Beat two bosses in one game of Endless. The wave after a boss hides a heart.", PRIZE_GOLD,
     &INVADERS_PICKUP_PICTURE, 7, .feat = {&INVADERS_GIANT_BEATEN, .times = 2, .mode = "endless"}},
    {"over-the-moon", "Over the Moon",
     "Win the last wave of the campaign. Keep digging at the same hole.", PRIZE_GOLD,
     &GIANT_KINDS[GIANT_MOON].picture, 0, .haul = {.level = CAMPAIGN_WAVES}},
};

const Trophies INVADERS_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
