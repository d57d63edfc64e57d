#include "games/invaders/habits.h"

#include "core/array.h"
#include "games/invaders/tuning.h"

enum {
    WALK = BEAR_RIGHTMOST - BEAR_LEFTMOST,
    WALK_TICKS = 2 * WALK / BEAR_SPEED, /* there and back */
    CASTLES_WIDTH = (SHIELD_COUNT - 1) * SHIELD_PITCH,
    MIDDLE_WIDTH = WALK / 2,
};

static const Habit HABITS[] = {
    {"stand",
     {BEAR_LEFTMOST + WALK / 8, MUZZLE_Y, WALK * 3 / 4, 1},
     .spot_count = 11,
     .hold_ticks = {30, 90},
     .rest_ticks = {0, 6}},
    {"sweep",
     {BEAR_LEFTMOST, MUZZLE_Y, WALK, 1},
     .hold_ticks = {30, 90},
     .rest_ticks = {0, 6},
     .sway_width = {WALK / 2, WALK},
     .sway_ticks = {WALK_TICKS / 2, WALK_TICKS * 2}},
    {"shuffle",
     {FIELD_MIDDLE - MIDDLE_WIDTH / 2, MUZZLE_Y, MIDDLE_WIDTH, 1},
     .hold_ticks = {1, 40},
     .rest_ticks = {0, 20},
     .sway_width = {80, MIDDLE_WIDTH},
     .sway_ticks = {40, WALK_TICKS}},
    {"corner",
     {BEAR_LEFTMOST, MUZZLE_Y, WALK, 1},
     .spot_count = 2,
     .hold_ticks = {1, 90},
     .rest_ticks = {0, 20}},
    {"castle",
     {FIELD_MIDDLE - CASTLES_WIDTH / 2, MUZZLE_Y, CASTLES_WIDTH, 1},
     .spot_count = SHIELD_COUNT,
     .hold_ticks = {1, 90},
     .rest_ticks = {0, 20}},
};

const Yardstick INVADERS_YARDSTICK = {HABITS, COUNT_OF(HABITS), .mark_name = "score"};
