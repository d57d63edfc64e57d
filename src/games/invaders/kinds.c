#include "games/invaders/kinds.h"

const ToyTraits TOY_KINDS[TOY_KIND_COUNT] = {
    [TOY_ROBOT] = {"Robot", {"invaders/robot", 2, 1, TOY_WIDTH, TOY_HEIGHT}, 10, SHOT_DART},
    [TOY_MOUSE] = {"Mouse", {"invaders/mouse", 2, 1, TOY_WIDTH, TOY_HEIGHT}, 20, SHOT_SPRING},
    [TOY_DUCK] = {"Duck", {"invaders/duck", 2, 1, TOY_WIDTH, TOY_HEIGHT}, 30, SHOT_MARBLE},
    [TOY_BOMB] = {"Bomb", {"invaders/bomb", 2, 1, TOY_WIDTH, TOY_HEIGHT}, 10, SHOT_DART},
};

const ShotTraits SHOT_KINDS[SHOT_KIND_COUNT] = {
    [SHOT_CORK] = {"Cork", {"invaders/cork", 1, 1, 10, 18}, .speed = 15.0f, .crater_radius = 9},
    [SHOT_DART] = {"Dart", {"invaders/dart", 2, 1, 14, 28}, .speed = 5.0f, .crater_radius = 9},
    [SHOT_SPRING] = {"Spring",
                     {"invaders/spring", 2, 1, 14, 28},
                     .speed = 3.8f,
                     .crater_radius = 11,
                     .max_drift = 1.4f},
    [SHOT_MARBLE] = {"Marble",
                     {"invaders/marble", 2, 1, 14, 28},
                     .speed = 3.2f,
                     .crater_radius = 16,
                     .stops_corks = true},
    [SHOT_COG] = {"Cog", {"invaders/cog", 4, 1, 24, 24}, .speed = 3.5f, .crater_radius = 26},
};

static const Picture PICKUP_PICTURE = {"invaders/pickups", PICKUP_KIND_COUNT - 1, 1, 36, 36};

static const DropKind PICKUP_KINDS[PICKUP_KIND_COUNT] = {
    [PICKUP_SPREAD] = {"Spread", &PICKUP_PICTURE, 0, .ticks = WEAPON_TICKS},
    [PICKUP_PIERCING] = {"Piercing", &PICKUP_PICTURE, 1, .ticks = WEAPON_TICKS},
    [PICKUP_BOUNCING] = {"Bouncing", &PICKUP_PICTURE, 2, .ticks = WEAPON_TICKS},
    [PICKUP_QUICK] = {"Quick fire", &PICKUP_PICTURE, 3, .ticks = WEAPON_TICKS},
    [PICKUP_BRICKS] = {"Bricks", &PICKUP_PICTURE, .frame = 4},
    [PICKUP_UMBRELLA] = {"Umbrella", &PICKUP_PICTURE, 5, .ticks = UNTIL_USED},
    [PICKUP_KEY] = {"Toys stopped", &PICKUP_PICTURE, 6, .ticks = KEY_TICKS},
    [PICKUP_HEART] = {"Heart", &PICKUP_PICTURE, .frame = 7},
};

const DropKinds PICKUPS = {PICKUP_KINDS, PICKUP_KIND_COUNT};
