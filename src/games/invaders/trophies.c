#include "games/invaders/trophies.h"

#include "core/array.h"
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
};

const Trophies INVADERS_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
