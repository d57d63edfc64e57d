#include "games/invaders/toy_cues.h"

const EventKind TOYS_WOBBLE = {.name = "wobble", .sound = "toy_flutter"};
const EventKind TOYS_DIVE = {.name = "dive", .sound = "toy_dive"};
const EventKind TOYS_CRASH = {
    .name = "crash", .sound = "rip", .sprays = {{&PICTURE_STUFFING, 5, 5.0f, 0}}, .shake = 2.0f};
const EventKind TOYS_CRACK = {.name = "crack",
                              .is_collision = true,
                              .sound = "toy_crack",
                              .sprays = {{&PICTURE_SPARK, 6, 5.0f, COLOR_ROSE}}};
const EventKind TOYS_BLOCK = {.name = "block",
                              .is_collision = true,
                              .sound = "clank",
                              .sprays = {{&PICTURE_SPARK, 4, 5.0f, 0}}};
const EventKind TOYS_DISARMED = {.name = "disarmed",
                                 .is_collision = true,
                                 .sound = "china",
                                 .sprays = {{&PICTURE_SPARK, 12, 8.0f, COLOR_SKY}}};
const EventKind TOYS_HOP = {.name = "hop", .sound = "toy_croak"};
const EventKind TOYS_KNOCK = {.name = "knock",
                              .is_collision = true,
                              .sound = "toy_knock",
                              .sprays = {{&PICTURE_SPARK, 2, 3.0f, 0}}};
const EventKind TOYS_SPRING = {.name = "spring", .sprays = {{&PICTURE_SPARKLE, 2, 3.0f, 0}}};
const EventKind TOYS_HAMMER = {.name = "hammer", .sound = "toy_hammer"};
const EventKind TOYS_MENDED = {
    .name = "mended", .sound = "squeak", .sprays = {{&PICTURE_SPARKLE, 6, 4.0f, COLOR_MINT}}};
const EventKind TOYS_AIM = {.name = "aim", .sound = "toy_drum_roll"};
const EventKind TOYS_BANG = {.name = "bang", .sound = "toy_cap_gun"};
const EventKind TOYS_REBOUND = {.name = "rebound",
                                .is_collision = true,
                                .sound = "boing",
                                .sprays = {{&PICTURE_SPARK, 5, 6.0f, COLOR_BERRY}}};
const EventKind TOYS_WHIRR = {.name = "whirr", .sound = "toy_whirr"};
