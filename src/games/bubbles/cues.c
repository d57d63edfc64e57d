#include "games/bubbles/cues.h"

static const Picture DROPLET = {"bubbles/droplet", 4, 1, 24, 24};

const EventKind BUBBLES_SHOOT = {.name = "shoot", .sound = "shoot"};
const EventKind BUBBLES_SWAP = {.name = "swap", .sound = "swap"};
const EventKind BUBBLES_BOUNCE = {
    .name = "bounce", .is_collision = true, .sound = "bounce", .sprays = {{&DROPLET, 2, 3.0f, 0}}};
const EventKind BUBBLES_STICK = {.name = "stick", .is_collision = true, .sound = "stick"};
const EventKind BUBBLES_POP = {
    .name = "pop", .sound = "pop", .rises = true, .sprays = {{&DROPLET, 5, 7.0f, 0}}};
const EventKind BUBBLES_MATCH = {.name = "match"};
const EventKind BUBBLES_FALL = {
    .name = "fall", .sound = "fall", .sprays = {{&PICTURE_SPARKLE, 6, 7.0f, 0}}, .shake = 2.0f};
const EventKind BUBBLES_WARNING = {.name = "warning", .sound = "warning"};
const EventKind BUBBLES_DROP = {.name = "drop", .sound = "thud", .shake = 7.0f};
const EventKind BUBBLES_SENT = {.name = "sent", .sound = "whoosh"};
const EventKind BUBBLES_HURRY = {.name = "hurry", .sound = "tick"};
const EventKind BUBBLES_CLEAR = {.name = "clear",
                                 .sound = "bonus",
                                 .caption = "All clear!",
                                 .sprays = {{&PICTURE_SPARKLE, 24, 12.0f, 0}},
                                 .slow_ticks = 8};
const EventKind BUBBLES_OVERFLOW = {
    .name = "overflow", .sound = "oops", .caption = "Over the line!", .shake = 6.0f};

Color bubbles_tint(int color)
{
    static const Color tints[] = {COLOR_WHITE, COLOR_BERRY, COLOR_AMBER, 0xffe05aff, COLOR_MINT,
                                  COLOR_SKY,   0xb583eeff,  COLOR_CREAM, 0x9893b0ff};
    return tints[color];
}
