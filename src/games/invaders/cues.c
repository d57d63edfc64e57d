#include "games/invaders/cues.h"

static const Picture BRICK = {"invaders/brick", 4, 1, 16, 16};
/* Smaller than the cog that hurts, so that the two are not confused. */
static const Picture SCRAP = {"invaders/cog", 4, 1, 14, 14};

const EventKind INVADERS_FIRE = {.name = "fire", .sound = "cork"};
const EventKind INVADERS_POP = {.name = "pop",
                                .is_collision = true,
                                .sound = "toy_hit",
                                .sprays = {{&SCRAP, 3, 6.0f, 0}, {&PICTURE_SPARKLE, 1, 4.0f, 0}}};
const EventKind INVADERS_BLAST = {.name = "explosion",
                                  .sound = "burst",
                                  .rises = true,
                                  .sprays = {{&PICTURE_SPARK, 10, 10.0f, 0}},
                                  .shake = 5.0f};
const EventKind INVADERS_CHIP = {
    .name = "chip", .is_collision = true, .sound = "brick", .sprays = {{&BRICK, 4, 5.0f, 0}}};
const EventKind INVADERS_CLASH = {.name = "clash",
                                  .is_collision = true,
                                  .sound = "shot_clash",
                                  .sprays = {{&PICTURE_SPARK, 6, 6.0f, 0}}};
const EventKind INVADERS_MISS = {.name = "miss", .sprays = {{&PICTURE_SPARK, 2, 3.0f, 0}}};
const EventKind INVADERS_BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
const EventKind INVADERS_SHARPER = {.name = "multiplier_up",
                                    .sound = "chime",
                                    .rises = true,
                                    .sprays = {{&PICTURE_SPARKLE, 5, 5.0f, 0}}};
const EventKind INVADERS_BLUNTER = {.name = "multiplier_down", .sound = "dropped"};
const EventKind INVADERS_SHELTERED = {.name = "sheltered",
                                      .is_collision = true,
                                      .sound = "rip",
                                      .caption = "Saved!",
                                      .sprays = {{&PICTURE_SPARK, 12, 8.0f, COLOR_SKY}},
                                      .shake = 3.0f};
/* What is held is named beside the field, where the words hide no shots. */
const EventKind INVADERS_PICKUPS[PICKUP_KIND_COUNT] = {
    [PICKUP_SPREAD] = {"spread", true, "star", .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, 0}}},
    [PICKUP_PIERCING] = {"piercing", true, "star", .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, 0}}},
    [PICKUP_BOUNCING] = {"bouncing", true, "boing", .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, 0}}},
    [PICKUP_QUICK] = {"quick_fire", true, "star", .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, 0}}},
    [PICKUP_BRICKS] = {"bricks", true, "quota", .caption = "Castles mended!"},
    [PICKUP_UMBRELLA] = {"umbrella", true, "whoosh", .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, 0}}},
    [PICKUP_KEY] = {"key", true, "clank", .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, 0}}},
    [PICKUP_HEART] = {"heart", true, "extra_life", .caption = "Extra life!"},
};
const EventKind INVADERS_GIANT_WARNING = {.name = "boss_warning", .sound = "warning"};
const EventKind INVADERS_GIANT_SPLASH = {.name = "boss_splash",
                                         .sprays = {{&PICTURE_STUFFING, 5, 7.0f, 0}}};
const EventKind INVADERS_GIANT_THUD = {.name = "boss_thud", .sound = "thud", .shake = 4.0f};
const EventKind INVADERS_GIANT_BEAM = {.name = "boss_beam", .sound = "whoosh", .shake = 3.0f};
const EventKind INVADERS_GIANT_CHIP = {.name = "boss_chip",
                                       .is_collision = true,
                                       .sound = "brick",
                                       .sprays = {{&PICTURE_STUFFING, 2, 4.0f, 0}}};
const EventKind INVADERS_GIANT_CLANK = {.name = "boss_clank",
                                        .is_collision = true,
                                        .sound = "clank",
                                        .sprays = {{&PICTURE_SPARK, 4, 5.0f, 0}}};
const EventKind INVADERS_GIANT_CUT = {
    .name = "boss_cut", .sound = "rip", .sprays = {{&PICTURE_STUFFING, 8, 6.0f, 0}}};
const EventKind INVADERS_GIANT_DISARMED = {.name = "boss_disarmed",
                                           .sound = "bonus",
                                           .caption = "Gun down!",
                                           .sprays = {{&SCRAP, 6, 7.0f, 0}},
                                           .shake = 4.0f};
const EventKind INVADERS_GIANT_WOUND = {.name = "boss_wound",
                                        .is_collision = true,
                                        .sound = "toy_hit",
                                        .rises = true,
                                        .sprays = {{&PICTURE_SPARKLE, 4, 7.0f, 0}},
                                        .shake = 2.0f};
const EventKind INVADERS_GIANT_PHASE = {
    .name = "boss_phase",
    .is_collision = true,
    .sound = "growl",
    .sprays = {{&PICTURE_SPARKLE, 16, 11.0f, 0}, {&SCRAP, 8, 9.0f, 0}},
    .shake = 9.0f,
    .slow_ticks = 10};
const EventKind INVADERS_GIANT_BEATEN = {
    .name = "boss_beaten",
    .is_collision = true,
    .sound = "quota",
    .sprays = {{&PICTURE_SPARKLE, 40, 16.0f, 0}, {&SCRAP, 16, 13.0f, 0}},
    .shake = 12.0f,
    .slow_ticks = 24};
const EventKind INVADERS_FLYER = {.name = "flyer", .sound = "flyer"};
const EventKind INVADERS_FLYER_HIT = {
    .name = "flyer_hit",
    .is_collision = true,
    .sound = "bonus",
    .sprays = {{&PICTURE_SPARKLE, 14, 9.0f, 0}, {&SCRAP, 6, 7.0f, 0}},
    .shake = 3.0f};
const EventKind INVADERS_HURT = {.name = "hurt",
                                 .is_collision = true,
                                 .sound = "hurt",
                                 .sprays = {{&PICTURE_STUFFING, 10, 7.0f, 0}},
                                 .shake = 8.0f};
const EventKind INVADERS_LANDED = {.name = "landed", .sound = "thud", .shake = 10.0f};
const EventKind INVADERS_LIFE = {.name = "life",
                                 .sound = "chime",
                                 .caption = "Extra life!",
                                 .sprays = {{&PICTURE_SPARKLE, 10, 7.0f, 0}}};
const EventKind INVADERS_RESCUE = {.name = "rescue",
                                   .sound = "chime",
                                   .caption = "Rescued!",
                                   .sprays = {{&PICTURE_SPARKLE, 12, 7.0f, 0}}};
const EventKind INVADERS_GET_UP = {.name = "get_up", .sound = "thud", .caption = "One life spent"};
const EventKind INVADERS_WAVE = {.name = "wave", .sound = "wave"};
const EventKind INVADERS_RESERVES = {
    .name = "reserves", .sound = "wave", .caption = "Here come the reserves!"};
const EventKind INVADERS_CLEAR = {.name = "clear",
                                  .sound = "bonus",
                                  .caption = "Wave cleared!",
                                  .sprays = {{&PICTURE_SPARKLE, 24, 12.0f, 0}},
                                  .slow_ticks = 8};
const EventKind INVADERS_BEATS[BEAT_NOTES] = {
    {.name = "march", .sound = "march_1"},
    {.name = "march", .sound = "march_2"},
    {.name = "march", .sound = "march_3"},
    {.name = "march", .sound = "march_4"},
};
