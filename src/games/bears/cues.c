#include "games/bears/cues.h"

static const Picture HONEY_DROP = {"effects/drop", 4, 1, 24, 24};
static const Picture HELMET = {"bears/helmet", 1, 1, 40, 40};
static const Picture SCRAP = {"effects/scrap", 4, 1, 24, 24};

const EventKind BEARS_BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
const EventKind BEARS_BUMP = {.name = "bump", .is_collision = true, .sound = "bounce"};
const EventKind BEARS_POT = {.name = "pot", .sound = "pot", .sprays = {{&HONEY_DROP, 7, 4.5f, 0}}};
const EventKind BEARS_PEPPER = {
    .name = "pepper", .sound = "sizzle", .sprays = {{&PICTURE_STUFFING, 8, 7.0f, COLOR_FUR}}};
const EventKind BEARS_JAM = {
    .name = "jam", .sound = "splat", .sprays = {{&HONEY_DROP, 9, 5.0f, COLOR_BERRY}}};
const EventKind BEARS_WIND_UP = {
    .name = "wind_up", .sound = "cork", .sprays = {{&HONEY_DROP, 5, 4.5f, 0}}};
const EventKind BEARS_CHOOSE = {.name = "choose", .sound = "swap"};
const EventKind BEARS_STICK = {.name = "stick", .sound = "stick"};
const EventKind BEARS_TICK_TOCK = {.name = "tick_tock", .sound = "tick"};
const EventKind BEARS_RING = {
    .name = "ring", .sound = "china", .sprays = {{&PICTURE_SPARKLE, 8, 8.0f, 0}}};
const EventKind BEARS_LIGHT = {
    .name = "light", .sound = "fuse", .sprays = {{&PICTURE_SPARK, 6, 4.0f, 0}}};
const EventKind BEARS_FIZZLE = {
    .name = "fizzle",
    .sound = "sizzle",
    .caption = "Out of reach!",
    .sprays = {{&PICTURE_STUFFING, 9, 3.5f, COLOR_DUSK}, {&HONEY_DROP, 5, 3.0f, 0}}};
const EventKind BEARS_TOO_SOON = {
    .name = "too_soon", .sound = "ui_deny", .caption = "Let the chain grow!"};
const EventKind BEARS_FEED = {
    .name = "feed", .sound = "cork", .sprays = {{&HONEY_DROP, 6, 5.0f, 0}}};
const EventKind BEARS_FUSE_HOP = {
    .name = "fuse_hop", .sound = "pop", .sprays = {{&PICTURE_SPARK, 6, 5.0f, 0}}};
const EventKind BEARS_STEAL = {.name = "steal",
                               .sound = "zest",
                               .caption = "Stolen!",
                               .sprays = {{&PICTURE_SPARKLE, 18, 12.0f, 0}},
                               .shake = 5.0f,
                               .slow_ticks = 10};
const EventKind BEARS_EXPLOSION = {
    .name = "explosion",
    .is_collision = true,
    .sound = "burst",
    .sprays = {{&PICTURE_STUFFING, 5, 9.0f, 0},
               {&PICTURE_BUTTON, 2, 11.0f, 0},
               {&PICTURE_SPARKLE, 2, 10.0f, 0}},
    .shake = 2.2f,
};
const EventKind BEARS_CATCH = {.name = "catch", .sound = "chime", .rises = true};
const EventKind BEARS_EXTRA_POT = {.name = "extra_pot",
                                   .sound = "bonus",
                                   .caption = "Extra pot!",
                                   .sprays = {{&HONEY_DROP, 10, 7.0f, 0}}};
const EventKind BEARS_QUOTA = {.name = "quota",
                               .sound = "quota",
                               .caption = "Quota!",
                               .sprays = {{&PICTURE_SPARKLE, 18, 12.0f, 0}},
                               .slow_ticks = 10};
const EventKind BEARS_STAR = {.name = "star",
                              .sound = "star",
                              .caption = "Star!",
                              .sprays = {{&PICTURE_SPARKLE, 12, 10.0f, 0}}};
const EventKind BEARS_BUMPER = {.name = "bumper", .is_collision = true, .sound = "boing"};
const EventKind BEARS_CHIP = {.name = "chip", .sound = "rip", .sprays = {{&SCRAP, 8, 8.0f, 0}}};
const EventKind BEARS_DOOR_OPEN = {.name = "door_open", .sound = "pop"};
const EventKind BEARS_DOOR_SHUT = {.name = "door_shut", .sound = "thud"};
const EventKind BEARS_HELMET = {.name = "helmet",
                                .is_collision = true,
                                .sound = "clank",
                                .sprays = {{&HELMET, 1, 12.0f, 0}, {&PICTURE_SPARK, 4, 6.0f, 0}}};
const EventKind BEARS_WAKE = {
    .name = "wake", .sound = "squeak", .sprays = {{&PICTURE_SPARKLE, 2, 3.0f, 0}}};
const EventKind BEARS_LAUNCH = {.name = "launch", .sound = "whoosh"};
const EventKind BEARS_SPLIT = {.name = "split", .sound = "squeak"};
const EventKind BEARS_CUB = {.name = "cub",
                             .is_collision = true,
                             .sound = "oops",
                             .caption = "Oh no, a Cub!",
                             .sprays = {{&PICTURE_STUFFING, 10, 5.0f, COLOR_SKY}},
                             .slow_ticks = 6};
const EventKind BEARS_POT_EATEN = {.name = "pot_eaten",
                                   .is_collision = true,
                                   .sound = "gulp",
                                   .caption = "Gulp!",
                                   .sprays = {{&HONEY_DROP, 12, 7.0f, 0}},
                                   .shake = 4.0f};
const EventKind BEARS_BOSS_WARNING = {.name = "boss_warning", .sound = "warning"};
const EventKind BEARS_BOSS_THROW = {
    .name = "boss_throw", .sound = "cork", .sprays = {{&PICTURE_SPARKLE, 8, 8.0f, 0}}};
const EventKind BEARS_BOSS_BLOW = {.name = "boss_blow",
                                   .sound = "whoosh",
                                   .sprays = {{&PICTURE_STUFFING, 24, 16.0f, COLOR_SKY}},
                                   .shake = 4.0f};
const EventKind BEARS_BOSS_GULP = {.name = "boss_gulp", .sound = "growl"};
const EventKind BEARS_BOSS_HIT = {
    .name = "boss_hit",
    .is_collision = true,
    .sound = "toy_hit",
    .sprays = {{&PICTURE_SPARKLE, 16, 12.0f, 0}, {&HONEY_DROP, 8, 7.0f, 0}},
    .shake = 8.0f,
    .slow_ticks = 10};
const EventKind BEARS_BOSS_PHASE = {.name = "boss_phase", .sound = "wave"};
const EventKind BEARS_BOSS_BEATEN = {
    .name = "boss_beaten",
    .sound = "quota",
    .caption = "Beaten!",
    .sprays = {{&PICTURE_SPARKLE, 40, 16.0f, 0}, {&PICTURE_BUTTON, 12, 13.0f, 0}},
    .shake = 12.0f,
    .slow_ticks = 24};
const EventKind BEARS_ARRIVAL = {.name = "arrival", .sprays = {{&PICTURE_SPARK, 2, 3.0f, 0}}};
const EventKind BEARS_REFILL = {
    .name = "refill", .sound = "ui_select", .sprays = {{&HONEY_DROP, 3, 3.0f, 0}}};
const EventKind BEARS_COUNTDOWN = {.name = "countdown", .sound = "tick"};
const EventKind BEARS_TIME_UP = {.name = "time_up", .sound = "quota", .caption = "Time!"};
