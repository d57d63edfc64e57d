#include "games/bears/cues.h"

#include <stddef.h>

static const Picture HONEY_DROP = {"effects/drop", 4, 1, 24, 24};

const EventKind BEARS_BOUNCE = {.name = "bounce", .is_collision = true, .sound = "bounce"};
const EventKind BEARS_BUMP = {.name = "bump", .is_collision = true, .sound = "bounce"};
const EventKind BEARS_POT = {.name = "pot", .sound = "pot", .sprays = {{&HONEY_DROP, 7, 4.5f, 0}}};
const EventKind BEARS_LIGHT = {
    .name = "light", .sound = "fuse", .sprays = {{&PICTURE_SPARK, 6, 4.0f, 0}}};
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
