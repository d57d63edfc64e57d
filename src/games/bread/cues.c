#include "games/bread/cues.h"

static const Picture PIP = {"bread/pip", 4, 1, 16, 16};
static const Picture CRUMB = {"bread/crumb", 4, 1, 16, 16};

const EventKind BREAD_SERVE = {.name = "serve", .sound = "bat", .sprays = {{&CRUMB, 3, 3.0f, 0}}};
const EventKind BREAD_MUNCH = {.name = "munch",
                               .is_collision = true,
                               .sound = "munch",
                               .sprays = {{&PICTURE_SPARKLE, 4, 5.0f, 0}}};
const EventKind BREAD_YUCK = {.name = "yuck",
                              .is_collision = true,
                              .sound = "yuck",
                              .sprays = {{&CRUMB, 10, 6.0f, 0}},
                              .shake = 3.0f};
const EventKind BREAD_MORE_TIME = {.name = "more_time", .sound = "chime", .caption = "More time!"};
const EventKind BREAD_WIPED = {.name = "wiped", .sound = "whoosh", .caption = "Wiped clean"};
const EventKind BREAD_SPLIT = {
    .name = "split", .sound = "pop", .sprays = {{&CRUMB, 8, 5.0f, COLOR_HONEY}}};
const EventKind BREAD_STICK = {
    .name = "stick", .sound = "stick", .sprays = {{&CRUMB, 4, 3.0f, COLOR_BERRY}}};
const EventKind BREAD_NAPKIN = {.name = "napkin", .is_collision = true, .sound = "boing"};
const EventKind BREAD_PEA = {.name = "pea", .sound = "pea"};
const EventKind BREAD_SOFT = {
    .name = "soft", .is_collision = true, .sound = "squeak", .sprays = {{&CRUMB, 4, 2.0f, 0}}};
const EventKind BREAD_FIZZ = {.name = "fizz",
                              .sound = "fizz",
                              .sprays = {{&PICTURE_SPARKLE, 10, 7.0f, COLOR_AMBER}},
                              .shake = 2.0f};
const EventKind BREAD_RETURN = {
    .name = "return", .is_collision = true, .sound = "bat", .sprays = {{&CRUMB, 5, 4.0f, 0}}};
const EventKind BREAD_TOAST = {.name = "toast",
                               .sound = "whoosh",
                               .caption = "Toasted!",
                               .sprays = {{&PICTURE_SPARK, 8, 6.0f, 0}}};
const EventKind BREAD_WALL = {.name = "bounce", .is_collision = true, .sound = "bounce"};
const EventKind BREAD_CHINA = {.name = "china",
                               .is_collision = true,
                               .sound = "china",
                               .sprays = {{&PICTURE_SPARKLE, 2, 3.0f, 0}}};
const EventKind BREAD_BRUISE = {
    .name = "bruise", .is_collision = true, .sound = "tough", .sprays = {{&PIP, 3, 4.0f, 0}}};
const EventKind BREAD_SPLAT = {.name = "splat",
                               .is_collision = true,
                               .sound = "splat",
                               .rises = true,
                               .sprays = {{&PIP, 7, 6.0f, 0}},
                               .shake = 1.0f};
const EventKind BREAD_KNOCK = {
    .name = "knock", .is_collision = true, .sound = "cracker", .sprays = {{&CRUMB, 2, 3.0f, 0}}};
const EventKind BREAD_WOBBLE = {.name = "wobble",
                                .is_collision = true,
                                .sound = "jelly",
                                .sprays = {{&PICTURE_SPARKLE, 3, 4.0f, COLOR_SKY}}};
const EventKind BREAD_CRUNCH = {.name = "crunch",
                                .is_collision = true,
                                .sound = "crunch",
                                .sprays = {{&CRUMB, 10, 6.0f, 0}},
                                .shake = 2.0f};
const EventKind BREAD_BLAST = {.name = "blast",
                               .sound = "popcorn",
                               .sprays = {{&CRUMB, 8, 9.0f, 0}, {&PICTURE_SPARK, 4, 7.0f, 0}},
                               .shake = 3.0f};
const EventKind BREAD_HEAL = {
    .name = "heal", .sound = "sprout", .sprays = {{&PICTURE_SPARKLE, 3, 2.0f, COLOR_MINT}}};
const EventKind BREAD_RISE = {
    .name = "rise", .sound = "dough", .sprays = {{&CRUMB, 8, 5.0f, COLOR_CREAM}}};
const EventKind BREAD_STRAY = {.name = "stray",
                               .sound = "whoosh",
                               .caption = "Back to the bread",
                               .sprays = {{&PICTURE_SPARKLE, 8, 5.0f, 0}}};
const EventKind BREAD_GROWL = {.name = "growl", .sound = "growl"};
const EventKind BREAD_ZEST = {.name = "zest",
                              .is_collision = true,
                              .sound = "zest",
                              .sprays = {{&PICTURE_SPARKLE, 8, 6.0f, COLOR_AMBER}}};
const EventKind BREAD_NIP = {.name = "nip",
                             .is_collision = true,
                             .sound = "nip",
                             .sprays = {{&CRUMB, 10, 6.0f, 0}},
                             .shake = 3.0f};
const EventKind BREAD_SIZZLE = {
    .name = "sizzle", .sound = "sizzle", .sprays = {{&PICTURE_SPARK, 6, 4.0f, 0}}};
const EventKind BREAD_PEPPER_HIT = {.name = "pepper",
                                    .is_collision = true,
                                    .sound = "bonus",
                                    .sprays = {{&PICTURE_SPARK, 12, 7.0f, 0}}};
const EventKind BREAD_BURNT = {.name = "burnt",
                               .is_collision = true,
                               .sound = "dropped",
                               .caption = "Too hot!",
                               .sprays = {{&PICTURE_SPARK, 14, 8.0f, 0}, {&CRUMB, 14, 7.0f, 0}},
                               .shake = 7.0f};
const EventKind BREAD_DROPPED = {.name = "dropped",
                                 .sound = "dropped",
                                 .caption = "Dropped!",
                                 .sprays = {{&CRUMB, 12, 8.0f, COLOR_HONEY}},
                                 .shake = 5.0f};
const EventKind BREAD_LOAF = {.name = "loaf", .sound = "chime", .caption = "Catch me!"};
const EventKind BREAD_EXTRA_LIFE = {.name = "extra_life",
                                    .is_collision = true,
                                    .sound = "extra_life",
                                    .caption = "Extra life!",
                                    .sprays = {{&PICTURE_SPARKLE, 14, 7.0f, 0}}};
const EventKind BREAD_SPARE_LOAF = {.name = "spare_loaf",
                                    .is_collision = true,
                                    .sound = "bonus",
                                    .sprays = {{&PICTURE_SPARKLE, 14, 7.0f, 0}}};
const EventKind BREAD_CLEAR = {.name = "clear",
                               .sound = "bonus",
                               .caption = "All squashed!",
                               .sprays = {{&PICTURE_SPARKLE, 24, 12.0f, 0}},
                               .slow_ticks = 8};
const EventKind BREAD_LAYOUT = {.name = "layout", .sound = "wave"};

const EventKind BREAD_RAIDER_WARNS = {.name = "raider_warns", .sound = "warning"};
const EventKind BREAD_RAIDER_STRIKES = {.name = "raider_strikes", .sound = "toy_dive"};
const EventKind BREAD_RAIDER_BLOCKS = {.name = "raider_blocks",
                                       .is_collision = true,
                                       .sound = "clank",
                                       .sprays = {{&PICTURE_SPARKLE, 3, 4.0f, 0}}};
const EventKind BREAD_RAIDER_HURT = {.name = "raider_hurt",
                                     .is_collision = true,
                                     .sound = "thud",
                                     .sprays = {{&PICTURE_SPARK, 10, 7.0f, 0}},
                                     .shake = 3.0f};
const EventKind BREAD_RAIDER_ANGERED = {.name = "raider_angered",
                                        .sound = "growl",
                                        .caption = "Grrr!",
                                        .sprays = {{&PICTURE_SPARK, 20, 10.0f, 0}},
                                        .shake = 6.0f};
const EventKind BREAD_RAIDER_BEATEN = {.name = "raider_beaten",
                                       .sound = "bonus",
                                       .caption = "Shoo!",
                                       .sprays = {{&PICTURE_SPARKLE, 30, 13.0f, 0}},
                                       .shake = 9.0f,
                                       .slow_ticks = 12};
const EventKind BREAD_STRUCK = {.name = "struck",
                                .is_collision = true,
                                .sound = "dropped",
                                .caption = "Ouch!",
                                .sprays = {{&PICTURE_SPARK, 14, 8.0f, 0}},
                                .shake = 7.0f};
