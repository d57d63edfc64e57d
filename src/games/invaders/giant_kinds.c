#include "games/invaders/giant_kinds.h"

/* Cry, pattern, lane width, gun, ticks of warning. */
static const Attack PUFF = {"Puff!", "1", 150, FROM_THE_SPOT, .warning_ticks = 70};
static const Attack LEFT_EAR = {"Fluff!", "1.1.1", 110, 0, .warning_ticks = 75};
static const Attack RIGHT_EAR = {"More fluff!", ".1", 120, 1, 75, .repeats = true};
static const Attack SNEEZE = {"Ah... ah... choo!", "11.", 110, FROM_THE_SPOT, 85, .repeats = true};

static const Attack SPLASH = {"Splash!", ".1", 110, FROM_THE_SPOT, 65, .repeats = true};
static const Attack LEFT_TAP = {"Cold tap!", "1", 240, 0, 75, .is_beam = true};
static const Attack RIGHT_TAP = {"Hot tap!", "1.1.1", 120, 1, 70, .is_beam = true};
static const Attack RIPPLE = {"Ripples!", ".32123.", 100, FROM_THE_SPOT, 70, .beat_ticks = 36};
static const Attack SHOWER = {"Shower!",       "11.",          100, FROM_THE_SPOT, 75,
                              .repeats = true, .is_beam = true};

static const Attack SPARKS = {"Sparks!", "11.", 100, FROM_THE_SPOT, 70, .repeats = true};
static const Attack LEFT_WING = {"Stage left!", "321", 100, 0, 74, .beat_ticks = 14};
static const Attack RIGHT_WING = {"Stage right!", "2.1.2", 110, 1, 58, .beat_ticks = 20};
static const Attack SPOTLIGHTS = {"Spotlights!",   ".1",           100, FROM_THE_SPOT, 58,
                                  .repeats = true, .is_beam = true};
static const Attack CURTAIN = {"Curtain!",      "111.",         100, FROM_THE_SPOT, 82,
                               .repeats = true, .is_beam = true};
static const Attack ENCORE = {"Encore!", "21", 130, FROM_THE_SPOT, 62, 48, .repeats = true};

static const Attack COAL = {"Coal!", "11.", 95, FROM_THE_SPOT, 64, .repeats = true};
static const Attack FREIGHT = {"Freight!", "1111.", 85, 0, 90, .repeats = true};
static const Attack SLEEPERS = {"Clickety-clack!", "21", 120, 1, 56, 42, .repeats = true};
static const Attack STEAM = {"Steam!",        "11.",          90, FROM_THE_SPOT, 62,
                             .repeats = true, .is_beam = true};
static const Attack EXPRESS = {"Mind the gap!", "4321.", 84, FROM_THE_SPOT, 88, 10,
                               .repeats = true};

static const Attack STARFALL = {"Starfall!", "21", 110, FROM_THE_SPOT, 50, 36, .repeats = true};
static const Attack COMET = {"Comet!", "11.", 80, 0, 54, .repeats = true};
static const Attack MOONBEAMS = {"Moonbeams!", ".1", 80, 1, 46, .repeats = true, .is_beam = true};
static const Attack ORBIT = {"Orbit!", "312", 100, 2, 50, 32, .repeats = true};
static const Attack METEORS = {"Meteors!", "111.", 76, 3, 68, .repeats = true};
static const Attack TIDE = {"High tide!",    "21",           110, FROM_THE_SPOT, 50, 58,
                            .repeats = true, .is_beam = true};
static const Attack ECLIPSE = {"Eclipse!",      "1111.",        76, FROM_THE_SPOT, 80,
                               .repeats = true, .is_beam = true};

/* A phase is its spot, pace, rest and attacks. */
const GiantTraits GIANT_KINDS[GIANT_KIND_COUNT] = {
    [GIANT_NONE] = {.id = "none"},
    [GIANT_BUNNY] = {"bunny",
                     "The Dust Bunny",
                     {"invaders/giant_bunny", 1, 1, GIANT_WIDTH, GIANT_HEIGHT},
                     COLOR_MIST,
                     .sway = {150, 16},
                     .bobs = 6,
                     .gun_count = 2,
                     .guns = {{40, 150}, {408, 150}},
                     .health = {2, {24, 28}},
                     .phases = {{{160, 140}, 0.36f, 70, {&PUFF, &LEFT_EAR, &RIGHT_EAR}},
                                {{288, 140}, 0.46f, 55, {&SNEEZE, &RIGHT_EAR, &PUFF, &LEFT_EAR}}}},
    [GIANT_OCTOPUS] =
        {"octopus",
         "Captain Suds",
         {"invaders/giant_octopus", 1, 1, GIANT_WIDTH, GIANT_HEIGHT},
         COLOR_SKY,
         .sway = {170, 44},
         .bobs = 3,
         .gun_count = 2,
         .guns = {{34, 128}, {414, 128}},
         .health = {3, {18, 20, 22}},
         .phases = {{{284, 132}, 0.38f, 60, {&SPLASH, &LEFT_TAP, &RIGHT_TAP}},
                    {{164, 132}, 0.44f, 55, {&RIPPLE, &RIGHT_TAP, &SPLASH, &LEFT_TAP}},
                    {{224, 36}, 0.5f, 50, {&SHOWER, &LEFT_TAP, &RIPPLE, &RIGHT_TAP}}}},
    [GIANT_DRAGON] =
        {"dragon",
         "The Puppet Dragon",
         {"invaders/giant_dragon", 1, 1, GIANT_WIDTH, GIANT_HEIGHT},
         COLOR_AMBER,
         .sway = {190, 50},
         .bobs = 2,
         .gun_count = 2,
         .guns = {{30, 136}, {418, 136}},
         .health = {3, {20, 22, 24}},
         .phases = {{{224, 164}, 0.42f, 50, {&SPARKS, &LEFT_WING, &RIGHT_WING}},
                    {{166, 78}, 0.48f, 45, {&SPOTLIGHTS, &LEFT_WING, &ENCORE, &RIGHT_WING}},
                    {{282, 78}, 0.54f, 40, {&CURTAIN, &ENCORE, &SPOTLIGHTS, &RIGHT_WING}}}},
    [GIANT_ENGINE] = {"engine",
                      "The Night Express",
                      {"invaders/giant_engine", 1, 1, GIANT_WIDTH, GIANT_HEIGHT},
                      COLOR_CREAM,
                      .sway = {210, 4},
                      .bobs = 24,
                      .gun_count = 2,
                      .guns = {{40, 186}, {408, 186}},
                      .health = {3, {16, 18, 18}},
                      .phases = {{{156, 86}, 0.44f, 45, {&COAL, &FREIGHT, &SLEEPERS}},
                                 {{292, 86}, 0.52f, 40, {&STEAM, &SLEEPERS, &COAL, &FREIGHT}},
                                 {{224, 38}, 0.6f, 35, {&EXPRESS, &SLEEPERS, &STEAM, &FREIGHT}}}},
    [GIANT_MOON] = {"moon",
                    "The Man in the Moon",
                    {"invaders/giant_moon", 1, 1, GIANT_WIDTH, GIANT_HEIGHT},
                    COLOR_HONEY,
                    .sway = {210, 56},
                    .bobs = 4,
                    .gun_count = 4,
                    .guns = {{30, 96}, {418, 96}, {84, 184}, {364, 184}},
                    .health = {3, {18, 18, 20}},
                    .phases = {{{162, 136}, 0.5f, 32, {&STARFALL, &COMET, &MOONBEAMS, &METEORS}},
                               {{286, 136}, 0.6f, 26, {&TIDE, &ORBIT, &STARFALL, &COMET}},
                               {{224, 46}, 0.7f, 20, {&ECLIPSE, &ORBIT, &STARFALL, &METEORS}}}},
};
